extension RandomProgram {
  /// A random use of the containers: its code, and the line that each step must print. A call has only the `try` and
  /// `await` that are due, so the compiler refuses too many effects as well as too few.
  final class Scenario {
    private(set) var expected: [String] = []
    private var statements: [String] = []
    private var containers: [Oracle.Container] = []
    private let program: RandomProgram
    private let oracle: Oracle
    private let dice: Dice

    init(_ program: RandomProgram) throws {
      self.program = program
      oracle = Oracle(program)
      dice = Dice(seed: ~program.seed)
      try addRoot()
      for scope in program.scopes.indices.dropFirst() { try addChild(scope) }
      for _ in 0..<20 { try addStep() }
      for index in containers.indices.reversed() { shutDown(index) }
    }

    var source: String {
      """
      @MainActor func run\(program.prefix)(_ journal: Journal) async throws {
        \(statements.joined(separator: "\n  "))
      }

      """
    }

    var freesEverything: Bool { oracle.canBeFreed }

    private func addStep() throws {
      // The newest container has been asked least.
      let index = dice.chance(50) ? containers.count - 1 : dice.number(0...containers.count - 1)
      switch dice.number(1...100) {
      case ...4: try addRoot()
      case ...10 where program.scopes.count > 1: try addChild(dice.number(1...program.scopes.count - 1))
      case 11...22 where !containers[index].wasShutDown: try addOverriding(index)
      case 23...28: shutDown(index)
      default: try ask(index)
      }
    }

    private func record(_ statement: String, printing outcome: String) {
      if oracle.stepIsConcurrent { statements.append("journal.beginConcurrentStep()") }
      statements.append(statement)
      expected.append(oracle.report(outcome))
    }

    private func addRoot() throws {
      let profile = dice.pick([.live] + program.bindings.flatMap(\.profiles)) ?? .live
      let container = Oracle.Container(scope: 0, profile: profile, tag: "input\(expected.count)", parent: nil)
      let arguments = program.input(of: 0, tag: container.tag) + (profile == .live ? [] : ["profile: .\(profile)"])
      let call = "\(program.scopes[0].name)(\(arguments.joined(separator: ", ")))"
      let throwing = oracle.eagerBindings(of: container).filter { program.bindings[$0].effects.isThrowing }
      if let failing = dice.pick(throwing) { failToCreate(call, at: program.bindings[failing]) }
      try addOverridden(container, call: call)
    }

    /// How much is built before the failure is open, but all of that must be cleaned up.
    private func failToCreate(_ call: String, at failing: Binding) {
      let effects = program.effects(ofCreating: 0)
      let withCleanups = program.bindings.filter { $0.cleanup != nil }.map(\.name)
      statements.append("journal.fail(\"\(failing.name)\")")
      record(
        "do { _ = \(effects.called)\(call) } catch { try await journal.seeUndoing(of: \(withCleanups)) }",
        printing: "undone")
    }

    private func addChild(_ scope: Int) throws {
      let parents = containers.indices.filter { containers[$0].scope == program.scopes[scope].parent }
      guard let index = dice.pick(parents) else { return }
      let parent = containers[index]
      let child = Oracle.Container(scope: scope, profile: parent.profile, tag: "input\(expected.count)", parent: parent)
      let input = program.input(of: scope, tag: child.tag).joined()
      try addOverridden(child, call: "c\(index).make\(program.scopes[scope].name)(\(input))")
    }

    private func addOverridden(_ container: Oracle.Container, call: String) throws {
      if dice.chance(40) { container.overrides = someOverrides(for: container) }
      try add(container, call: call + assigning(container.overrides))
    }

    private func addOverriding(_ index: Int) throws {
      let overrides = someOverrides(for: containers[index])
      let lineage = sequence(first: containers[index]) { $0.origin?.container }
      guard !overrides.isEmpty, !lineage.contains(where: \.wasShutDown) else { return }
      try add(
        oracle.overriding(containers[index], with: overrides), call: "c\(index).overriding" + assigning(overrides))
    }

    private func add(_ container: Oracle.Container, call: String) throws {
      try oracle.start(container)
      let effects = program.effects(ofCreating: container.scope)
      record("let c\(containers.count) = \(effects.called)\(call)\n  journal.report(\"created\")", printing: "created")
      containers.append(container)
    }

    private func someOverrides(for container: Oracle.Container) -> [Int: String] {
      let candidates = program.visibleAccessors(in: container.scope).filter { index in
        let accessor = program.accessors[index]
        if case .concrete(_, hasStandIn: false) = accessor.shape { return false }
        switch accessor.origin {
        case .bindings: return oracle.binding(behind: index, in: container) != nil
        case .members: return program.accessors.count { $0.shape == accessor.shape } == 1
        case .inputProperty: return true
        case .input, .container: return false
        }
      }
      var overrides: [Int: String] = [:]
      for index in dice.several(1...2, of: candidates) {
        overrides[index] = "fake\(expected.count).\(index)"
        if case .optional = program.accessors[index].shape, dice.chance(50) { overrides[index] = "nil" }
      }
      return overrides
    }

    private func assigning(_ overrides: [Int: String]) -> String {
      let assignments = overrides.sorted { $0.key < $1.key }.map { index, label in
        let accessor = program.accessors[index]
        let names = accessor.runtime.map(\.rawValue)
        let value = standIn(for: accessor.shape, label: label, parts: names.map { "Trace.of(\($0))" })
        let closure = "{ \(names.isEmpty ? "" : names.joined(separator: ", ") + " in ")\(value) }"
        return "$0.\(accessor.member) = \(accessor.isTransient ? closure : value)"
      }
      return assignments.isEmpty ? "" : " { \(assignments.joined(separator: "; ")) }"
    }

    private func standIn(for shape: Shape, label: String, parts: [String]) -> String {
      let arguments = "(trace: Trace(\"\(label)\", [\(parts.joined(separator: ", "))]))"
      let fake = program.prefix + "Fake" + arguments
      switch shape {
      case .concrete(let name, _), .optional(let name): return label == "nil" ? label : name + arguments
      case .existential: return fake
      case .text: return "\"\(label)\""
      case .collection(.array): return "[\(fake)]"
      case .collection(.dictionary): return "[\"only\": \(fake)]"
      }
    }

    private func ask(_ index: Int) throws {
      let container = containers[index]
      let present = program.visibleAccessors(in: container.scope).filter { accessor in
        Profile.allCases.contains { program.exists(accessor, profiles: [$0], flags: [program.flagIsSet]) }
      }
      let services = present.filter { [.bindings, .members].contains(program.accessors[$0].origin) }
      guard let accessor = dice.pick(dice.chance(90) ? services : present) else { return }
      let number = expected.count
      let effects = program.effects(ofAsking: accessor, flags: [program.flagIsSet])
      var call = effects.called + program.asking("c\(index)", for: accessor, number: number)
      if services.contains(accessor), program.isNonisolated(accessor) {
        call = "\(effects.called){ @Sendable ()\(effects.declared) -> Trace in \(call) }()"
      }
      var statement = "journal.see(\(call))"
      if let behind = oracle.binding(behind: accessor, in: container), program.bindings[behind].effects.isThrowing,
        !program.bindings[behind].isEager, dice.chance(40)
      {
        oracle.failing = behind
        statement =
          "journal.fail(\"\(program.bindings[behind].name)\")\n  do { \(statement) } catch { journal.report(\"threw\") }"
      }
      guard let value = try? oracle.value(of: accessor, in: container, given: { $0.text(number) }) else {
        return record(statement, printing: "threw")
      }
      record(statement, printing: oracle.describe(value))
      if dice.chance(70) { try callClosure(in: value) }
    }

    private func callClosure(in value: Oracle.Value) throws {
      guard let path = dice.pick(value.closurePaths), let call = path.reduce(value, { $0.parts[$1] }).call else {
        return
      }
      record("try await journal.callClosure(at: \(path))", printing: oracle.describe(try call()))
    }

    private func shutDown(_ index: Int) {
      let effects = program.effects(ofShuttingDown: containers[index].scope)
      let needs = [true, false].map { surely in
        let pairs = oracle.needs(in: containers[index], surely: surely).sorted { $0.key < $1.key }
        return "\"" + pairs.flatMap { user, needs in needs.map { user + ">" + $0 } }.joined(separator: " ") + "\""
      }
      statements.append("journal.expectCleanups(surely: \(needs[0]), perhaps: \(needs[1]))")
      let call = "\(effects.called)c\(index).shutdown(); journal.seeShutdown(throwing: nil)"
      record(
        effects.isThrowing ? "do { \(call) } catch { journal.seeShutdown(throwing: error) }" : call,
        printing: oracle.shutDown(containers[index]))
    }
  }
}

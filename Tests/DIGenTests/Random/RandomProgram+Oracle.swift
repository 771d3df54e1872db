extension RandomProgram {
  /// Plays the part of the generated containers, and says what the program must print.
  final class Oracle {
    /// The counterpart of the program's `Trace`.
    final class Value {
      let label: String
      let parts: [Value]
      var isInstance = false
      var number: Int?
      var call: (() throws -> Value)?

      init(_ label: String, _ parts: [Value] = []) {
        self.label = label
        self.parts = parts
      }

      /// The way to each closure that it holds.
      var closurePaths: [[Int]] {
        call != nil ? [[]] : parts.enumerated().flatMap { index, part in part.closurePaths.map { [index] + $0 } }
      }
    }

    final class Container {
      let scope: Int
      let profile: Profile
      let tag: String
      let parent: Container?
      /// The label of each stand-in, by accessor.
      var overrides: [Int: String] = [:]
      /// For one from `overriding`: where it came from, and the bindings that it doesn't share.
      var origin: (container: Container, rebuilt: Set<Int>)?
      var instances: [Int: Value] = [:]
      var uncleaned: [Int] = []
      var wasShutDown = false

      init(scope: Int, profile: Profile, tag: String, parent: Container?) {
        self.scope = scope
        self.profile = profile
        self.tag = tag
        self.parent = parent
      }
    }

    struct Failure: Error {}

    let program: RandomProgram
    /// The binding that throws in this step.
    var failing: Int?
    /// This step has run an async `init`, whose eager bindings may finish in any order.
    private(set) var stepIsConcurrent = false
    private var containers: [Container] = []
    private var built: [String] = []
    private var numbered = 0

    init(_ program: RandomProgram) { self.program = program }

    /// An instance that holds a generated closure keeps its own container alive.
    var canBeFreed: Bool { containers.allSatisfy { $0.instances.values.allSatisfy(\.closurePaths.isEmpty) } }

    func binding(behind accessor: Int, in container: Container) -> Int? {
      program.binding(behind: accessor, profile: container.profile, flag: program.flagIsSet)
    }

    /// The eager bindings that its `init` builds.
    func eagerBindings(of container: Container) -> [Int] {
      let offered = program.accessors.indices.filter {
        program.accessors[$0].scope == container.scope && container.overrides[$0] == nil
      }
      return offered.compactMap { binding(behind: $0, in: container) }.filter { program.bindings[$0].isEager }
    }

    func start(_ container: Container) throws {
      containers.append(container)
      if program.effects(ofCreating: container.scope).isAsync { stepIsConcurrent = true }
      for binding in eagerBindings(of: container) { _ = try shared(binding, in: container) }
    }

    func overriding(_ base: Container, with overrides: [Int: String]) -> Container {
      var (changed, rebuilt) = (Set(overrides.keys), Set<Int>())
      // Each round follows every edge once, and no path is longer than this.
      for _ in program.accessors.indices {
        for (index, accessor) in program.accessors.enumerated()
        where accessor.scope == base.scope || accessor.origin == .members {
          let behind = binding(behind: index, in: base)
          if let behind, program.bindings[behind].depends(on: changed) { rebuilt.insert(behind) }
          let isAffected =
            accessor.origin == .container || behind.map(rebuilt.contains) == true
            || !changed.isDisjoint(with: program.members(of: index))
          if isAffected, base.overrides[index] == nil { changed.insert(index) }
        }
      }
      let container = Container(scope: base.scope, profile: base.profile, tag: base.tag, parent: base.parent)
      container.overrides = base.overrides.merging(overrides) { $1 }
      container.origin = (base, rebuilt)
      return container
    }

    func value(of index: Int, in container: Container, given: (RuntimeValue) -> String) throws -> Value {
      let accessor = program.accessors[index]
      if let label = container.overrides[index] {
        if case .collection = accessor.shape { return Value("list", [Value(label)]) }
        let carriesValues = accessor.shape != .text && label != "nil"
        return Value(label, carriesValues ? accessor.runtime.map { Value(given($0)) } : [])
      }
      let overridesMember = program.members(of: index).contains { container.overrides[$0] != nil }
      if accessor.scope != container.scope, !overridesMember, let parent = container.parent {
        return try value(of: index, in: parent, given: given)
      }
      switch accessor.origin {
      case .input, .inputProperty: return Value(container.tag)
      case .container: return Value("container")
      case .members:
        let members = program.members(of: index).filter { binding(behind: $0, in: container) != nil }
        return Value("list", try members.map { try value(of: $0, in: container, given: given) })
      case .bindings:
        guard let binding = binding(behind: index, in: container) else { return Value("nil") }
        return try accessor.isTransient ? build(binding, in: container, given: given) : shared(binding, in: container)
      }
    }

    /// For each binding that has a cleanup, the others that it needs, closures included: for sure, or in some profile.
    func needs(in container: Container, surely: Bool) -> [String: [String]] {
      let own = program.bindings.indices.filter { program.bindings[$0].scope == container.scope }
      func direct(_ accessor: Int) -> [Int] {
        if surely, container.overrides[accessor] != nil { return [] }
        if program.accessors[accessor].origin == .container { return surely ? [] : own }
        let behind = own.filter {
          surely ? $0 == binding(behind: accessor, in: container) : program.bindings[$0].accessors.contains(accessor)
        }
        return behind + program.members(of: accessor).flatMap(direct)
      }
      return own.filter { program.bindings[$0].cleanup != nil }.reduce(into: [:]) { needs, start in
        var (seen, pending) = (Set<Int>(), [start])
        while let index = pending.popLast() {
          guard seen.insert(index).inserted else { continue }
          for parameter in program.bindings[index].parameters {
            switch parameter.source {
            case .value(let accessor), .owner(let accessor), .closure(_, let accessor): pending += direct(accessor)
            case .childFactory: pending += surely ? [] : own
            default: break
            }
          }
        }
        needs[program.bindings[start].name] = seen.subtracting([start]).map { program.bindings[$0].name }.sorted()
      }
    }

    func shutDown(_ container: Container) -> String {
      let cleaned = container.uncleaned.compactMap { container.instances[$0] }.map(name).sorted()
      let throwsError = container.uncleaned.contains { program.bindings[$0].cleanup?.fails == true }
      container.uncleaned = []
      container.wasShutDown = true
      container.instances = container.instances.filter { index, _ in
        program.bindings[index].isEager && program.effects(ofBuilding: [index]) != .none
      }
      return "cleaned \(cleaned) newest first" + (throwsError ? ", threw the first error" : "")
    }

    /// Ends a step.
    func report(_ outcome: String) -> String {
      defer { (built, failing, stepIsConcurrent) = ([], nil, false) }
      return "\(outcome), built \(built.sorted())"
    }

    /// An instance gets a number, and shows its parts, when it is first seen.
    func describe(_ value: Value) -> String {
      if value.number != nil { return name(value) }
      if value.isInstance {
        numbered += 1
        value.number = numbered
      }
      return name(value) + (value.parts.isEmpty ? "" : "(\(value.parts.map(describe).joined(separator: " ")))")
    }

    private func name(_ value: Value) -> String { value.label + (value.number.map { "#\($0)" } ?? "") }

    private func shared(_ binding: Int, in container: Container) throws -> Value {
      if let origin = container.origin, !origin.rebuilt.contains(binding) {
        return try shared(binding, in: origin.container)
      }
      if let instance = container.instances[binding] { return instance }
      let instance = try build(binding, in: container) { _ in "" }
      container.instances[binding] = instance
      if program.bindings[binding].cleanup != nil { container.uncleaned.append(binding) }
      return instance
    }

    private func build(_ index: Int, in container: Container, given: (RuntimeValue) -> String) throws -> Value {
      let binding = program.bindings[index]
      let parts = try binding.parameters.indices.map { try argument($0, of: binding, in: container, given: given) }
      if failing == index { throw Failure() }
      built.append(binding.name)
      if binding.returnsNil { return Value("nil") }
      if binding.product == .text { return Value(binding.name) }
      let instance = Value(binding.name, parts)
      instance.isInstance = true
      return instance
    }

    private func argument(
      _ position: Int, of binding: Binding, in container: Container, given: (RuntimeValue) -> String
    )
      throws -> Value
    {
      let closure = Value("closure")
      switch binding.parameters[position].source {
      case .value(let accessor), .owner(let accessor): return try value(of: accessor, in: container, given: given)
      case .runtime(let value): return Value(given(value))
      case .literal(let number), .plainDefault(let number): return Value("\(number)")
      case .keptDefault, .unbound: return Value("nil")
      case .closure(_, let accessor):
        closure.call = { try self.value(of: accessor, in: container) { $0.text(position) } }
      case .childFactory(_, let scope, let probe):
        closure.call = {
          let child = Container(scope: scope, profile: container.profile, tag: binding.name, parent: container)
          try self.start(child)
          return try self.value(of: probe, in: child) { $0.text(position) }
        }
      }
      return closure
    }
  }
}

extension RandomProgram.Binding {
  /// For `overriding`, where a child factory depends on everything.
  fileprivate func depends(on accessors: Set<Int>) -> Bool {
    parameters.contains { parameter in
      switch parameter.source {
      case .childFactory: true
      case .closure(_, let accessor): accessors.contains(accessor)
      default: parameter.need.map(accessors.contains) ?? false
      }
    }
  }
}

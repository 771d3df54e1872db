/// Prints how a container is made, varied and shut down, and the state behind that.
struct LifecycleEmitter {
  let plan: ContainerPlan
  let code: CodeEmitter

  private var names: HelperNames { code.plan.names }
  private var helper: String { code.plan.helperAccess.prefix }
  private var change: String { "(inout Overrides) -> \(code.standard("Void"))" }
  private var storageType: String { names[type: plan.hasCleanups ? .ledger : .storage] }
  private var hasInner: Bool { !plan.handover.isEmpty }
  private var isolationParameter: [String] { plan.initTakesIsolation ? [CodeEmitter.isolationParameter] : [] }

  /// What a container hands on to its children and to its variations: its profile, or its mocks.
  var setting: (label: String, name: String, type: String, usual: String) {
    plan.mocks.map { ("mocks", "mocks", $0.owner + ".Mocks", "Mocks()") }
      ?? ("profile", names[.profile], names[type: .profile], ".live")
  }

  func emit(into printer: inout Printer) {
    printer.lines("\n// MARK: - Lifecycle\n")
    if plan.parent == nil { emitInit(into: &printer) }
    emitOverriding(into: &printer)
    emitShutdown(into: &printer)
    if !plan.start.isEmpty { emitStart(into: &printer) }
    emitState(into: &printer)
  }

  func newStorage(changedBy change: String, over old: String? = nil, outside: Bool = false) -> String {
    let slots = outside ? plan.name + ".Slots" : "Slots"
    return
      "\(storageType)(\(slots)(), \(slots).lines, \(change)\(old.map { ", over: (\($0)\(names[.storage]), \($0)\(names[.graph]))" } ?? ""))"
  }

  /// The end of a method that returns a new container.
  func emitCreation(_ arguments: [String], as local: String, into printer: inout Printer) {
    let creation = "\(plan.name)(\(arguments.joined(separator: ", ")))"
    guard !plan.start.isEmpty else { return printer.line("return " + creation) }
    printer.line("let \(local) = \(creation)")
    printer.line("\(plan.initEffects.markers)\(local).\(names[.start])()")
    printer.line(hasInner ? "return \(plan.name)(around: \(local))" : "return " + local)
  }

  private func prefix(_ isolation: Isolation) -> String { isolation == plan.isolation ? "" : code.prefix(isolation) }

  /// The arguments that a second container takes over from `source`, which is empty or ends in a dot.
  private func inherited(from source: String) -> [String] {
    (plan.input == nil ? [] : [source + names[.input]])
      + (plan.parent == nil ? [] : ["parent: " + source + names[.parent]])
      + [setting.label + ": " + source + setting.name]
  }

  private func emitInit(into printer: inout Printer) {
    // The input's name must differ from those of the other parameters.
    let input = plan.input.map {
      [setting.label, "overrides", "isolation", "inner"].contains($0.name) ? "input" : Identifier.escaped($0.name)
    }
    let parameters =
      (plan.input.map { ["_ \(input ?? ""): \(code.text($0.type))"] } ?? []) + [
        "\(setting.label): \(setting.type) = \(setting.usual)"
      ]
      + isolationParameter + ["overrides: \(change) = { _ in }"]
    let arguments =
      ((input.map { [$0] } ?? []) + [
        "\(setting.label): \(setting.label)", "storage: " + newStorage(changedBy: "overrides"),
      ]).joined(
        separator: ", ")
    let start = prefix(plan.initIsolation) + (plan.input?.access ?? plan.access).prefix
    printer.block("\(start)convenience init(\(parameters.joined(separator: ", ")))\(plan.initEffects.specifiers) {") {
      printer in
      printer.line(hasInner ? "let inner = \(plan.name)(\(arguments))" : "self.init(\(arguments))")
      if !plan.start.isEmpty {
        printer.line("\(plan.initEffects.markers)\(hasInner ? "inner" : "self").\(names[.start])()")
      }
      if hasInner { printer.line("self.init(around: inner)") }
    }
  }

  private func emitOverriding(into printer: inout Printer) {
    let parameters = (isolationParameter + ["_ change: \(change)"]).joined(separator: ", ")
    printer.lines("\n/// A second container, which shares every instance that doesn't depend on what is overridden.")
    printer.block(
      "\(prefix(plan.initIsolation))\(plan.access.prefix)func overriding(\(parameters))\(plan.initEffects.specifiers) -> \(plan.name) {"
    ) { printer in
      let arguments =
        inherited(from: "") + ["storage: " + newStorage(changedBy: "change", over: "")]
        + (plan.holdsItself ? ["base: self"] : [])
      emitCreation(arguments, as: "container", into: &printer)
    }
  }

  private func emitShutdown(into printer: inout Printer) {
    let effects = plan.shutdownEffects
    let method = effects.contains(.async) ? "shutDownAsync" : "shutDown"
    let call =
      plan.hasCleanups
      ? "\(effects.markers)\(code.storage).\(method)(\(names[.graph]))" + (effects.contains(.throws) ? ".get()" : "")
      : "\(code.storage).release()"
    let opening = "\(prefix(plan.shutdownIsolation))\(plan.access.prefix)func shutdown()\(effects.specifiers) {"
    printer.lines(
      "\n/// \(plan.hasCleanups ? "Runs the cleanups of what was built, and releases" : "Releases") every instance. Asking again builds afresh."
    )
    guard hasInner else { return printer.line(opening + " \(call) }") }
    printer.block(opening) { printer in
      printer.line(
        "guard \(names[.isOuter]), let inner = \(names[.base]) else { \(effects.contains(.throws) || !plan.hasCleanups ? "return " + call : call + "; return") }"
      )
      printer.line("defer { \(names[.handOver])() }")
      printer.line("\(effects.markers)inner.shutdown()")
    }
    printer.blankLine()
    code.block("\(prefix(plan.shutdownIsolation))private func \(names[.handOver])() {", plan.handover, into: &printer)
  }

  private func emitStart(into printer: inout Printer) {
    let opening = "\(prefix(plan.initIsolation))\(helper)func \(names[.start])()\(plan.initEffects.specifiers) {"
    printer.blankLine()
    guard plan.initEffects.contains(.throws) else { return code.block(opening, plan.start, into: &printer) }
    printer.block(opening) { printer in
      code.block("do {", closing: "} catch {", givesValue: false, plan.start, into: &printer)
      printer.indented { $0.lines(undoing + "\nthrow error") }
      printer.line("}")
    }
  }

  private var undoing: String {
    let release = "\(names[.storage]).release(completely: true)"
    guard plan.hasCleanups else { return release }
    let isAsync =
      plan.shutdownEffects.contains(.async)
      || plan.shutdownIsolation == .mainActor && plan.initIsolation == .nonisolated
    let shutdown = "\(plan.shutdownEffects.contains(.throws) ? "try? " : "")\(isAsync ? "await " : "")self.shutdown()"
    guard isAsync, !plan.initEffects.contains(.async) else { return shutdown + "\n" + release }
    return """
      if \(names[.storage]).undo(\(names[.graph])) {
        \(release)
      } else {
        // This `init` can't wait, so the cleanups that are async finish after it has thrown.
        _Concurrency.Task { \(shutdown); self.\(release) }
      }
      """
  }

  private func emitState(into printer: inout Printer) {
    var fields: [(label: String, name: String, type: String, initial: String)] = [
      (setting.label, setting.name, setting.type, ""), ("storage", names[.storage], storageType, ""),
    ]
    if let parent = plan.parent { fields.insert(("parent", names[.parent], parent.name, ""), at: 0) }
    if plan.holdsItself { fields.append(("base", names[.base], plan.name + "?", " = nil")) }
    if hasInner { fields.append(("isOuter", names[.isOuter], code.standard("Bool"), " = false")) }
    printer.lines(
      "\n// MARK: - Storage\n\n\(plan.access.prefix)typealias Overrides = \(names[type: .overrides])<Slots>")
    if let input = plan.input {
      if let location = input.location { code.begin(location, in: &printer) }
      printer.line(
        "\(input.isNonisolated ? prefix(.nonisolated) : "")\(helper)let \(names[.input]): \(code.text(input.type))")
      code.endLocation(in: &printer)
    }
    if plan.mocks != nil { printer.line("\(prefix(.nonisolated))\(plan.access.prefix)let mocks: \(setting.type)") }
    printer.line(
      "\(helper)let " + fields.filter { $0.label != "mocks" }.map { "\($0.name): \($0.type)" }.joined(separator: ", ")
        + ", \(names[.slots]) = Slots()"
    )
    let parameters =
      (plan.input.map { ["_ input: " + code.text($0.type)] } ?? [])
      + fields.map { "\($0.label): \($0.type)\($0.initial)" }
    let assigned = (plan.input == nil ? [] : [(names[.input], "input")]) + fields.map { ($0.name, $0.label) }
    printer.blankLine()
    printer.block("\(helper)init(\(parameters.joined(separator: ", "))) {") {
      $0.line(
        "(\(assigned.map { "self." + $0.0 }.joined(separator: ", "))) = (\(assigned.map(\.1).joined(separator: ", ")))")
    }
    if hasInner {
      let arguments =
        inherited(from: "inner.") + [
          "storage: " + newStorage(changedBy: "{ _ in }", over: "inner."), "base: inner", "isOuter: true",
        ]
      printer.blankLine()
      printer.block("\(helper)convenience init(around inner: \(plan.name)) {") {
        $0.line("self.init(\(arguments.joined(separator: ", ")))")
      }
    }
    // With the main actor as the default isolation, a class would get an isolated `deinit`, which crashes the optimizer
    // for a target below iOS 18.4.
    printer.lines("\nnonisolated deinit {}\n")
    code.block(
      "\(prefix(.nonisolated))private var \(names[.graph]): \(names[type: .graph]) {", plan.graph, into: &printer)
  }
}

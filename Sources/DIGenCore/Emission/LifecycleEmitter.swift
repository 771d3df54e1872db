/// Prints how a container is made, varied and shut down.
struct LifecycleEmitter {
  let plan: ContainerPlan
  let code: CodeEmitter

  private var names: HelperNames { code.plan.names }
  private var helper: String { code.plan.helperAccess.prefix }
  private var change: String { "(inout Overrides) -> \(code.standard("Void"))" }
  private var storageType: String { names[type: .storage] }
  private var hasInner: Bool { !plan.handover.isEmpty }
  private var isolationParameter: [String] { plan.initTakesIsolation ? [CodeEmitter.isolationParameter] : [] }

  /// Stands in front of an expression that passes the container's input on.
  var inputMarker: String { plan.input?.isUnsafe == true ? "unsafe " : "" }

  /// What `init` takes to choose the bindings: a profile, or the mocks.
  var setting: (label: String, name: String, type: String, usual: String) {
    plan.mocks.map { ("mocks", "mocks", $0.owner + ".Mocks", "Mocks()") }
      ?? ("profile", names[.profile], names[type: .profile], ".live")
  }

  var keepsSetting: Bool { plan.mocks != nil || plan.keepsProfile }

  /// The argument that hands the setting on to a child or a variation. `source` is empty or ends in a dot.
  func settingArgument(from source: String) -> [String] {
    keepsSetting ? ["\(setting.label): \(source)\(setting.name)"] : []
  }

  func emit(into printer: inout Printer) {
    printer.lines("\n// MARK: - Lifecycle")
    if plan.parent == nil { emitInit(into: &printer) }
    emitOverriding(into: &printer)
    emitShutdown(into: &printer)
    if !plan.start.isEmpty { StartEmitter(lifecycle: self).emit(into: &printer) }
    StateEmitter(lifecycle: self).emit(into: &printer)
  }

  func newStorage(changedBy change: String, over old: String? = nil, outside: Bool = false) -> String {
    let slots = outside ? plan.name + ".Slots" : "Slots"
    let base = old.map { ", over: (\($0)\(names[.storage]), \($0)\(names[.graph]))" } ?? ""
    return "\(storageType)(\(slots)(), \(change)\(base))"
  }

  /// The arguments with which a parent makes this child.
  func childArguments(input: String?) -> [String] {
    var arguments = input.map { [Identifier.escaped($0)] } ?? []
    arguments.append("parent: self")
    arguments += settingArgument(from: "self.")
    arguments.append("storage: " + newStorage(changedBy: "overrides", outside: true))
    return arguments
  }

  func creation(_ arguments: [String]) -> String {
    "\(inputMarker)\(plan.name)(\(arguments.joined(separator: ", ")))"
  }

  /// What the user gets for a container whose eager bindings are built.
  func finished(_ local: String) -> String { hasInner ? "\(plan.name)(around: \(local))" : local }

  /// The end of a method that returns a new container.
  func emitCreation(_ arguments: [String], as local: String, into printer: inout Printer) {
    let creation = creation(arguments)
    guard !plan.start.isEmpty else { return printer.line(creation) }
    printer.line("let \(local) = \(creation)")
    printer.line("\(plan.initEffects.markers)\(local).\(names[.start])()")
    printer.line("return " + finished(local))
  }

  func prefix(_ isolation: Isolation) -> String { isolation == plan.isolation ? "" : code.prefix(isolation) }

  /// The arguments that a second container takes over from `source`, which is empty or ends in a dot.
  func inherited(from source: String) -> [String] {
    (plan.input == nil ? [] : [source + names[.input]])
      + (plan.parent == nil ? [] : ["parent: " + source + names[.parent]])
      + settingArgument(from: source)
  }

  private func emitInit(into printer: inout Printer) {
    // The input's name must differ from those of the other parameters.
    let taken =
      [setting.label, "overrides", "isolation", "inner"] + (plan.mocks == nil ? [] : ["fileID", "filePath", "line"])
    let input = plan.input.map { taken.contains($0.name) ? "input" : Identifier.escaped($0.name) }
    var choice = (parameters: "\(setting.label): \(setting.type) = \(setting.usual)", value: setting.label)
    if plan.mocks != nil {
      // A default argument can't hand the caller's line on to `Mocks`.
      choice.parameters = "mocks: \(setting.type)? = nil, \(code.siteParameters)"
      choice.value = "mocks ?? Mocks(fileID: fileID, filePath: filePath, line: line)"
    }
    let parameters =
      (plan.input.map { ["_ \(input ?? ""): \(code.text($0.type))"] } ?? []) + [choice.parameters]
      + isolationParameter + ["overrides: \(change) = { _ in }"]
    var passed = input.map { [$0] } ?? []
    if keepsSetting { passed.append("\(setting.label): \(choice.value)") }
    passed.append("storage: " + newStorage(changedBy: "overrides"))
    let arguments = passed.joined(separator: ", ")
    let start = prefix(plan.initIsolation) + (plan.input?.access ?? plan.access).prefix
    printer.line("/// To replace a binding, set it in the closure: `{ $0.name = fake }`.")
    printer.block("\(start)convenience init(\(parameters.joined(separator: ", ")))\(plan.initEffects.specifiers) {") {
      printer in
      printer.line(
        hasInner ? "let inner = \(inputMarker)\(plan.name)(\(arguments))" : "\(inputMarker)self.init(\(arguments))")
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

  /// The statement that releases the instances, and cleans nothing up.
  var release: String {
    code.plan.support.isPlain ? "\(code.storage).replaceSlots(with: Slots())" : "\(code.storage).release()"
  }

  private func emitShutdown(into printer: inout Printer) {
    let effects = plan.shutdownEffects
    let method = effects.contains(.async) ? "shutDownAsync" : "shutDown"
    let call =
      plan.hasCleanups
      ? "\(effects.markers)\(code.storage).\(method)(\(names[.graph]))" + (effects.contains(.throws) ? ".get()" : "")
      : release
    let opening = "\(prefix(plan.shutdownIsolation))\(plan.access.prefix)func shutdown()\(effects.specifiers) {"
    printer.lines(
      "\n/// \(plan.hasCleanups ? "Runs the cleanups of what was built, and releases" : "Releases") every instance. Asking again builds afresh."
    )
    guard hasInner else { return printer.line(opening + " \(call) }") }
    printer.block(opening) { printer in
      printer.line("if \(names[.isOuter]), let inner = \(names[.base]) { return \(effects.markers)inner.shutdown() }")
      printer.line("defer { \(names[.handOver])() }")
      printer.line(call)
    }
    printer.blankLine()
    code.block("\(prefix(.nonisolated))private func \(names[.handOver])() {", plan.handover, into: &printer)
  }

}

/// Prints a container's stored properties, and the initializers that only set them.
struct StateEmitter {
  /// A stored property, and the initializer's parameter for it.
  private struct Field {
    var label: String
    var name: String
    var type: String
    var defaultValue: String?

    var parameter: String { "\(label): \(type)" + (defaultValue.map { " = " + $0 } ?? "") }
  }

  let lifecycle: LifecycleEmitter

  private var plan: ContainerPlan { lifecycle.plan }
  private var code: CodeEmitter { lifecycle.code }
  private var names: HelperNames { code.plan.names }
  private var helper: String { code.plan.helperAccess.prefix }
  private var nonisolatedPrefix: String { lifecycle.prefix(.nonisolated) }

  /// All but the input, whose parameter has no label.
  private var fields: [Field] {
    let setting = lifecycle.setting
    var fields: [Field] = []
    if let parent = plan.parent { fields.append(Field(label: "parent", name: names[.parent], type: parent.name)) }
    if lifecycle.keepsSetting { fields.append(Field(label: setting.label, name: setting.name, type: setting.type)) }
    fields.append(Field(label: "storage", name: names[.storage], type: names[type: .storage] + "<Slots>"))
    if plan.holdsItself {
      fields.append(Field(label: "base", name: names[.base], type: plan.name + "?", defaultValue: "nil"))
    }
    if !plan.handover.isEmpty {
      fields.append(Field(label: "isOuter", name: names[.isOuter], type: code.standard("Bool"), defaultValue: "false"))
    }
    return fields
  }

  func emit(into printer: inout Printer) {
    printer.lines("\n// MARK: - Storage")
    printer.line("\(plan.access.prefix)typealias Overrides = \(names[type: .overrides])<Slots>")
    emitProperties(into: &printer)
    let graph = "\(nonisolatedPrefix)private var \(names[.graph]): \(code.standard("String")) {"
    code.block(graph, plan.graph, into: &printer)
    // The compiler shows this line to someone who calls the initializer.
    if let parent = plan.parent {
      printer.lines(
        "\n/// Not for your code: to make one, call `\(parent.factory)` on its parent. End it with `shutdown()`, or no cleanup runs."
      )
    }
    emitInit(into: &printer)
    if !plan.handover.isEmpty { emitOuterInit(into: &printer) }
    // With the main actor as the default isolation, a class would get an isolated `deinit`, which crashes the optimizer
    // for a target below iOS 18.4.
    printer.line("nonisolated deinit {}")
  }

  private func emitProperties(into printer: inout Printer) {
    if let input = plan.input {
      if let location = input.location { code.begin(location, in: &printer) }
      let isolation = input.isNonisolated ? nonisolatedPrefix : ""
      printer.line("\(isolation)\(helper)let \(names[.input]): \(code.text(input.type))")
      code.endLocation(in: &printer)
    }
    for field in fields {
      let modifiers = field.label == "mocks" ? nonisolatedPrefix + plan.access.prefix : helper
      printer.line("\(modifiers)let \(field.name): \(field.type)")
    }
  }

  private func emitInit(into printer: inout Printer) {
    var parameters = fields.map(\.parameter)
    var assignments = fields.map { "self.\($0.name) = \($0.label)" }
    if let input = plan.input {
      parameters.insert("_ input: " + code.text(input.type), at: 0)
      assignments.insert("\(lifecycle.inputMarker)self.\(names[.input]) = input", at: 0)
    }
    let opening = "\(helper)init(\(parameters.joined(separator: ", "))) {"
    if assignments.count == 1 { return printer.line("\(opening) \(assignments[0]) }") }
    printer.block(opening) { printer in
      for assignment in assignments { printer.line(assignment) }
    }
  }

  private func emitOuterInit(into printer: inout Printer) {
    let storage = lifecycle.newStorage(changedBy: "{ _ in }", over: "inner.")
    let arguments = lifecycle.inherited(from: "inner.") + ["storage: " + storage, "base: inner", "isOuter: true"]
    printer.blankLine()
    printer.block("\(helper)convenience init(around inner: \(plan.name)) {") {
      $0.line("\(lifecycle.inputMarker)self.init(\(arguments.joined(separator: ", ")))")
      $0.line("inner.\(names[.storage]).setOuter(\(names[.storage]))")
    }
  }
}

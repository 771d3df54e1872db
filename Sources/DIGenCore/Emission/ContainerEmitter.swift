/// Prints one container's class.
struct ContainerEmitter {
  let plan: ContainerPlan
  let names: HelperNames

  /// No access to a slot lasts while other code runs, so checks for overlapping ones would only cost time, in the
  /// compiler and in the app.
  private static let withoutAccessChecks = "@exclusivity(unchecked)"

  private var access: String { plan.access.prefix }
  private var change: String { "(inout Overrides) -> Swift.Void" }

  /// What `init`, `overriding` and the start of the eager bindings are marked with.
  private var initIsolation: String { plan.prefix(for: plan.initIsolation, names) }

  private var isolationParameter: [String] {
    plan.initIsolation == .nonisolated && plan.initEffects.contains(.async) ? [ContainerPlan.isolationParameter] : []
  }

  func emit(into printer: inout Printer) {
    printer.documentation(plan.documentation)
    if plan.isolation == .mainActor { printer.lines("#if swift(<6)\n  @preconcurrency\n#endif") }
    let conformance = plan.isolation == .mainActor ? "" : ": Swift.Sendable"
    printer.block("\(plan.isolation.prefix(names))\(access)final class \(plan.name)\(conformance) {") { printer in
      if plan.parentName == nil { emitInit(into: &printer) }
      for member in plan.members { printer.member(member, names: names) }
      emitOverriding(into: &printer)
      ShutdownEmitter(plan: plan, names: names).emit(into: &printer)
      emitState(into: &printer)
      emitSlots(into: &printer)
      emitNeeds(into: &printer)
      printer.plainDeinit()
    }
  }

  private func emitInit(into printer: inout Printer) {
    // The input's name must differ from those of the other parameters.
    let input = plan.input.map { ["profile", "overrides", "isolation"].contains($0.name) ? "input" : $0.name }
    let parameters =
      (plan.input.map { ["_ \(input ?? ""): \($0.type)"] } ?? []) + ["profile: \(names.profileType) = .live"]
      + isolationParameter
      + ["overrides: \(change) = { _ in }"]
    let arguments = (input.map { [$0] } ?? []) + ["profile: profile", "overrides: Overrides(overrides)", "base: nil"]
    let access = (plan.input?.access ?? plan.access).prefix
    printer.block(
      "\(initIsolation)\(access)convenience init(\(parameters.joined(separator: ", ")))\(plan.initEffects.specifiers) {"
    ) {
      $0.line("self.init(\(arguments.joined(separator: ", ")))")
      if !plan.start.isEmpty { $0.line("\(plan.initEffects.markers)self.\(names.start)()") }
    }
  }

  private func emitOverriding(into printer: inout Printer) {
    var arguments = plan.input == nil ? [] : ["self." + names.input]
    if plan.parentName != nil { arguments.append("parent: self." + names.parent) }
    arguments += ["profile: self." + names.profile, "overrides: overrides", "base: self"]
    let creation = "\(plan.name)(\(arguments.joined(separator: ", ")))"
    let parameters = (isolationParameter + ["_ change: \(change)"]).joined(separator: ", ")
    printer.blankLine()
    printer.line("/// A second container, which shares every instance that doesn't depend on what is overridden.")
    printer.block(
      "\(initIsolation)\(access)func overriding(\(parameters))\(plan.initEffects.specifiers) -> \(plan.name) {"
    ) { printer in
      printer.line("\(plan.needs.isEmpty ? "let" : "var") needs = \(names.needsType)<Slots>()")
      for part in plan.needs.indices {
        printer.line("Self.\(needsFunction(part))(to: &needs, in: self.\(names.profile))")
      }
      printer.line(
        "let overrides = self.\(names.overrides).\(names.adding)(Overrides(change), needs: needs, slots: Slots.init)")
      if plan.start.isEmpty { return printer.line("return " + creation) }
      printer.lines(
        "let container = \(creation)\n\(plan.initEffects.markers)container.\(names.start)()\nreturn container")
    }
  }

  private func emitState(into printer: inout Printer) {
    // Overrides never change after `init`, so any thread may read them.
    let unchecked = plan.isReadOffMainActor ? "nonisolated(unsafe) " : ""
    var parameters = ["profile: \(names.profileType)", "overrides: Overrides", "base: \(plan.name)?"]
    var assignments = [
      "self.\(names.profile) = profile", "self.\(names.overrides) = overrides", "self.\(names.base) = base",
    ]
    printer.blankLine()
    printer.line("// MARK: - State")
    printer.blankLine()
    if let parent = plan.parentName {
      printer.line("fileprivate let \(names.parent): \(parent)")
      parameters.insert("parent: \(parent)", at: 0)
      assignments.insert("self.\(names.parent) = parent", at: 0)
    }
    if let input = plan.input {
      let isolation = input.isNonisolated && plan.isolation == .mainActor ? "nonisolated " : ""
      let declaration = "\(isolation)private let \(names.input): \(input.type)"
      printer.statements([input.location.map { .located(declaration, $0) } ?? .line(declaration)])
      parameters.insert("_ input: \(input.type)", at: 0)
      assignments.insert("self.\(names.input) = input", at: 0)
    }
    assignments.append(
      "self.\(names.overridden) = overrides.\(names.assignments).isEmpty ? nil : overrides.\(names.applied)(to: Slots())"
    )
    printer.lines(
      """
      fileprivate let \(names.profile): \(names.profileType)
      \(unchecked)private let \(names.overrides): Overrides
      \(unchecked)private let \(names.overridden): Slots?
      /// The container that `overriding` made this one from.
      private let \(names.base): \(plan.name)?
      """)
    if plan.hasInlineStorage {
      printer.line("\(Self.withoutAccessChecks) private var \(names.built): Slots")
      assignments.append("self.\(names.built) = overrides.\(names.applied)(to: Slots())")
    }
    if plan.hasLedger { printer.line("private let \(names.ledger) = \(names.ledgerType)()") }
    printer.blankLine()
    printer.block("fileprivate init(\(parameters.joined(separator: ", "))) {") { printer in
      for assignment in assignments { printer.line(assignment) }
    }
    guard plan.hasInlineStorage || plan.hasLedger else { return }
    printer.blankLine()
    let isolation = plan.isReadOffMainActor && plan.isolation == .mainActor ? "nonisolated " : ""
    printer.block("\(isolation)private func \(names.shares)(_ slot: Swift.PartialKeyPath<Slots>) -> Swift.Bool {") {
      $0.line("!self.\(names.overrides).\(names.rebuilt).contains(slot)")
    }
  }

  private func emitSlots(into printer: inout Printer) {
    printer.blankLine()
    printer.line("\(access)typealias Overrides = \(names.overridesType)<Slots>")
    printer.blankLine()
    printer.line("/// A place for each binding's instance or override. Each is only ever read or assigned whole.")
    printer.block("nonisolated \(access)final class Slots {") { printer in
      for field in plan.fields {
        printer.only(if: field.condition) { printer in
          let declaration = "\(field.access.prefix)var \(field.name): \(field.type)?"
          guard let box = field.box else { return printer.line(Self.withoutAccessChecks + " " + declaration) }
          printer.line("fileprivate var \(box.field): \(box.base)?")
          for attribute in box.attributes { printer.line(attribute) }
          printer.block(declaration + " {") {
            $0.line("get { self.\(box.field).map { $0.value } }")
            $0.line("set { self.\(box.field) = newValue.map(\(box.holder).init) }")
          }
        }
      }
      printer.blankLine()
      printer.line("fileprivate init() {}")
      printer.plainDeinit()
    }
  }

  private func needsFunction(_ part: Int) -> String { names.addNeeds + (plan.needs.count > 1 ? "Part\(part + 1)" : "") }

  private func emitNeeds(into printer: inout Printer) {
    for (part, statements) in plan.needs.enumerated() {
      printer.blankLine()
      let parameters = "to needs: inout \(names.needsType)<Slots>, in profile: \(names.profileType)"
      printer.block("nonisolated private static func \(needsFunction(part))(\(parameters)) {") {
        $0.statements(statements)
      }
    }
  }
}

/// Prints a container's slots, and what a few of them need besides.
struct SlotsEmitter {
  let code: CodeEmitter

  func emitSlots(of plan: ContainerPlan, into printer: inout Printer) {
    printer.blankLine()
    let safety = plan.slots.contains(where: \.hasUnsafeType) ? "@safe " : ""
    printer.block("\(safety)nonisolated \(plan.access.prefix)final class Slots {") { printer in
      for slot in plan.slots {
        printer.only(if: slot.condition) { emit(slot, into: &$0) }
      }
      if plan.slots.contains(where: { carrier(of: $0) != nil }) { emitCarrierSupport(into: &printer) }
      printer.line("nonisolated deinit {}")
    }
  }

  /// A plain slot is a tuple, which needs no generic call.
  private func carrier(of slot: Slot) -> String? { code.plan.support.isPlain ? nil : slot.typeCarrier }

  private func emitCarrierSupport(into printer: inout Printer) {
    let names = code.plan.names
    printer.lines(
      """
      /// Stands for a type such as `Set<Row>`, where `Row` may be `Hashable` only on the main actor.
      nonisolated protocol _Carrier { associatedtype Value }
      private static func _empty<Carrier: _Carrier>(_: Carrier.Type, _ name: \(code.standard("String")), _ lifetime: \(names[type: .entry]).Lifetime = .shared) -> \(names[type: .slot])<Carrier.Value> {
        .init(name, lifetime)
      }
      """)
  }

  private func emit(_ slot: Slot, into printer: inout Printer) {
    let access = slot.box == nil ? slot.access.prefix : ""
    let type = "\(code.plan.names[type: .slot])<\(valueType(of: slot))>"
    let declaration = "\(access)var \(Identifier.escaped(slot.name)): \(type)"
    // The slot of a box has a safe type.
    let marker = slot.hasUnsafeType && slot.box == nil ? "unsafe " : ""
    guard let backing = slot.backingName else {
      let value = emptyValue(of: slot)
      if let carrier = carrier(of: slot) {
        printer.line(
          "nonisolated \(access)enum \(carrier): _Carrier { \(access)typealias Value = \(valueType(of: slot)) }")
      }
      return printer.line("\(declaration) = \(code.plan.support.isPlain ? "" : marker)\(value)")
    }
    printer.line("private var \(backing): Any?")
    printer.block("\(attributes(of: slot))\(declaration) {") {
      $0.line("get { \(marker)\(backing) as? \(type) ?? \(emptyValue(of: slot)) }")
      $0.line("set { \(backing) = \(marker)newValue }")
    }
  }

  private func valueType(of slot: Slot) -> String {
    let type = slot.box ?? code.text(slot.type)
    return slot.lifetime == .weak ? "\(code.plan.names[type: .weakTable])<\(type)>" : type
  }

  private func emptyValue(of slot: Slot) -> String {
    let label = Identifier.stringLiteral(slot.label)
    if code.plan.support.isPlain { return "(\(label), nil)" }
    let arguments = label + (slot.lifetime == .lasting ? ", .lasting" : "")
    return carrier(of: slot).map { "Slots._empty(\($0).self, \(arguments))" } ?? ".init(\(arguments))"
  }

  /// A property of the overrides' own outranks the one that a slot gives them.
  func emitOverrides(of plan: ContainerPlan, into printer: inout Printer) {
    let slots = plan.slots.filter(\.hasTypedOverride)
    guard !slots.isEmpty else { return }
    printer.blankLine()
    printer.block("nonisolated extension \(code.plan.names[type: .overrides]) where Slots == \(plan.name).Slots {") {
      printer in
      for slot in slots {
        let name = Identifier.escaped(slot.name)
        // It makes the compiler warn of an override that isn't Sendable, and never refuse one.
        let leniency = slot.sendableType == nil ? "" : "@preconcurrency "
        printer.only(if: slot.condition) { printer in
          printer.block(
            "\(attributes(of: slot))\(leniency)\(slot.access.prefix)var \(name): \(code.text(slot.sendableType ?? slot.type)) {"
          ) {
            $0.line(
              "@available(*, unavailable, message: \"an override can only be assigned\") get { \(code.qualified("fatalError"))() }"
            )
            $0.line(
              "set { \(slot.hasUnsafeType ? "unsafe " : "")self[dynamicMember: \\.\(name)] = \(code.text(slot.boxed(.name("newValue")))) }"
            )
          }
        }
      }
    }
  }

  func emitBox(of slot: Slot, into printer: inout Printer) {
    printer.blankLine()
    printer.only(if: slot.condition) {
      $0.line("/// Older systems can't use this value's type as a generic argument.")
      $0.line(
        "\(attributes(of: slot))\(slot.hasUnsafeType ? "@safe " : "")nonisolated struct \(slot.box ?? "") { let value: \(code.text(slot.type)) }"
      )
    }
  }

  private func attributes(of slot: Slot) -> String {
    slot.availability.isEmpty ? "" : slot.availability.attributes.map { $0 + " " }.joined()
  }
}

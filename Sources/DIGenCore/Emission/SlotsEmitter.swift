/// Prints a container's slots, and what a few of them need besides.
struct SlotsEmitter {
  let code: CodeEmitter

  func emitSlots(of plan: ContainerPlan, into printer: inout Printer) {
    printer.blankLine()
    printer.block("nonisolated \(plan.access.prefix)struct Slots: \(code.standard("Sendable")) {") { printer in
      printer.line("static let lines = #line..<Self.lastLine")
      let slotType = code.plan.names[type: .slot]
      for slot in plan.slots {
        let type = "\(slotType)<\(slot.box ?? code.text(slot.type))>"
        let value = ".init(\(Identifier.stringLiteral(slot.label))\(slot.outlastsShutdown ? ", stays: true" : ""))"
        let access = slot.box == nil ? slot.access.prefix : ""
        printer.only(if: slot.condition) {
          $0.line("\(attributes(of: slot))\(access)var \(Identifier.escaped(slot.name)): \(type) { \(value) }")
        }
      }
      printer.line("static let lastLine = #line")
    }
  }

  /// A property of the overrides' own outranks the one that a slot gives them.
  func emitOverrides(of plan: ContainerPlan, into printer: inout Printer) {
    let slots = plan.slots.filter { $0.isOverridable && ($0.box != nil || $0.sendableType != nil) }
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
            $0.line("set { self[dynamicMember: \\.\(name)] = \(code.text(slot.boxed(.name("newValue")))) }")
          }
        }
      }
    }
  }

  func emitBox(of slot: Slot, into printer: inout Printer) {
    printer.blankLine()
    printer.only(if: slot.condition) {
      $0.line("/// Older systems can't use this value's type as a generic argument.")
      $0.line("\(attributes(of: slot))nonisolated struct \(slot.box ?? "") { let value: \(code.text(slot.type)) }")
    }
  }

  private func attributes(of slot: Slot) -> String {
    slot.availability.isEmpty ? "" : slot.availability.attributes.map { $0 + " " }.joined()
  }
}

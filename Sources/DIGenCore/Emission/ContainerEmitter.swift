/// Prints one container's class: its bindings first, and its machinery last.
struct ContainerEmitter {
  let plan: ContainerPlan
  let module: ModulePlan
  let code: CodeEmitter

  func emit(into printer: inout Printer) {
    for line in Documentation.lines(for: plan) { printer.line("/// " + line) }
    if plan.isolation == .mainActor { printer.lines("#if swift(<6)\n  @preconcurrency\n#endif") }
    let conformance = plan.isolation == .mainActor ? "" : ": " + code.standard("Sendable")
    let slots = SlotsEmitter(code: code)
    let safety = plan.input?.isUnsafe == true ? "@safe " : ""
    printer.block(
      "\(safety)\(code.prefix(plan.isolation))\(plan.access.prefix)final class \(plan.name)\(conformance) {"
    ) {
      printer in
      for member in plan.members where member.part == nil { code.emit(member, in: plan, into: &printer) }
      printer.blankLine()
      for hint in plan.hints { emit(hint, into: &printer) }
      for hint in plan.templateHints { emit(hint, into: &printer) }
      if let mocks = plan.mocks, plan.parent == nil { emit(mocks, into: &printer) }
      LifecycleEmitter(plan: plan, code: code).emit(into: &printer)
      slots.emitSlots(of: plan, into: &printer)
    }
    slots.emitOverrides(of: plan, into: &printer)
  }

  private func emit(_ mocks: ContainerPlan.Mocks, into printer: inout Printer) {
    printer.lines("\n/// A queue of answers for a stub.")
    printer.line("\(plan.access.prefix)typealias Replies<Value> = \(module.names[type: .replies])<Value>")
    printer.lines(
      "\n/// The container's mocks. To stub them before an eager binding is built, pass one to `init(mocks:)`.")
    printer.block("nonisolated \(plan.access.prefix)final class Mocks: \(code.standard("Sendable")) {") { printer in
      for member in mocks.members {
        let attributes = member.availability.attributes.map { $0 + " " }.joined()
        let (name, type) = (Identifier.escaped(member.name), code.text(member.type))
        printer.only(if: member.condition) {
          $0.line(
            "\(attributes)\(member.access.prefix)var \(name): \(type) { _store.mock { .init({ _ in }, line: #line) } }")
        }
      }
      let (store, access) = (module.names[type: .mockStore], plan.access.prefix)
      if !mocks.members.contains(where: { $0.name == "spy" }) {
        printer.lines("\n/// Lists the calls of all the mocks, and resets them.")
        printer.line("\(access)var spy: \(store) { _store }")
      }
      printer.lines("\nprivate let _store: \(store)\n")
      printer.block("\(access)init(\(code.siteParameters)) {") {
        $0.line("_store = \(store)(.\(mocks.profile.name).at(\(code.callersSite)))")
      }
      printer.lines("\nnonisolated deinit {}")
    }
  }

  private func emit(_ hint: ContainerPlan.TemplateHint, into printer: inout Printer) {
    let name = Identifier.escaped(hint.name)
    let parameters = hint.labels?.map { ($0.map { Identifier.label($0) + " " } ?? "") + "_: Any" }
    let declaration = parameters.map { "func \(name)(\($0.joined(separator: ", "))) ->" } ?? "var \(name):"
    printer.line("@available(*, unavailable, message: \(Identifier.stringLiteral(hint.message)))")
    printer.line("\(declaration) Any { \(code.standard("fatalError"))() }")
    guard parameters == nil else { return }
    // Someone who guesses at a generic method must get the message too.
    printer.line("@available(*, unavailable, message: \(Identifier.stringLiteral(hint.message)))")
    printer.line("func \(name)<Value>(_: Any...) -> Value { \(code.standard("fatalError"))() }")
  }

  private func emit(_ hint: ContainerPlan.Hint, into printer: inout Printer) {
    let method = Identifier.escaped(hint.method) + "(" + hint.labels.map { ($0 ?? "_") + ":" }.joined() + ")"
    let name = Identifier.escaped(hint.name)
    printer.only(if: hint.condition) {
      $0.line(
        "@available(*, unavailable, message: \(Identifier.stringLiteral("call " + method))) \(hint.access.prefix)var \(name): \(code.text(hint.type)) { \(code.standard("fatalError"))() }"
      )
    }
  }
}

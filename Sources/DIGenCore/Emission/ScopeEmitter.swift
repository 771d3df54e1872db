/// Prints the `with…` methods, which make a child container and shut it down however their body ends.
struct ScopeEmitter {
  let factory: MemberPlan
  let child: ContainerPlan
  let code: CodeEmitter

  func emit(into printer: inout Printer) {
    guard let name = factory.scopedName else { return }
    if !factory.effects.union(child.shutdownEffects).contains(.async) { emit(name, isAsync: false, into: &printer) }
    emit(name, isAsync: true, into: &printer)
  }

  private func emit(_ name: String, isAsync: Bool, into printer: inout Printer) {
    let needsMainActor = child.shutdownIsolation == .mainActor
    let isOnMainActor = factory.isolation == .mainActor || child.isolation == .mainActor || needsMainActor && !isAsync
    let isolation =
      isOnMainActor ? code.prefix(.mainActor) : isAsync ? "nonisolated(nonsending) " : code.prefix(.nonisolated)
    let (async, wait) = isAsync ? (" async", "await ") : ("", "")
    let outcome = code.plan.outcomeName
    let input = factory.parameters?.first.map { "_ input: \(code.text($0.type)), " } ?? ""
    let parameters =
      "\(input)overrides: (inout \(child.name).Overrides) -> \(code.standard("Void")) = { _ in }, "
      + "_ body: \(isAsync ? isolation : "")(\(child.name))\(async) throws -> \(outcome)"
    let throwing = factory.effects.union(child.shutdownEffects).contains(.throws) ? "throws" : "rethrows"
    let waits = child.shutdownEffects.contains(.async) || needsMainActor && !isOnMainActor
    let shutdown = (waits ? "await " : "") + "child.shutdown()"
    let canFail = child.shutdownEffects.contains(.throws)
    let keeper = child.handover.isEmpty ? "child" : "(child.\(code.plan.names[.base]) ?? child)"
    let undoing =
      (child.passesFailure ? ["\(keeper).\(code.plan.names[.storage]).fail(with: error)"] : [])
      + [(canFail ? "try? " : "") + shutdown, "throw error"]
    printer.lines("\n/// Calls `body` with a new `\(child.name)`, and shuts that down however `body` ends.")
    for attribute in factory.availability.attributes { printer.line(attribute) }
    printer.block(
      "\(isolation)\(factory.access?.prefix ?? "")func \(name)<\(outcome)>(\(parameters))\(async) \(throwing) -> \(outcome) {"
    ) {
      $0.line(
        "let child = \(factory.effects.markers)\(Identifier.escaped(factory.name))(\(input.isEmpty ? "" : "input, ")overrides: overrides)"
      )
      $0.line("let outcome: \(outcome)")
      $0.line("do { outcome = try \(wait)body(child) } catch { \(undoing.joined(separator: "; ")) }")
      $0.line((canFail ? "try " : "") + shutdown)
      $0.line("return outcome")
    }
  }
}

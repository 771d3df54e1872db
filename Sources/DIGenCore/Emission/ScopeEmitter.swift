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
    let isAwaited = child.shutdownEffects.contains(.async) || needsMainActor && !isOnMainActor
    let canFail = child.shutdownEffects.contains(.throws)
    let isShielded = isAsync && child.hasCleanups
    var shutdown = (isAwaited ? "await " : "") + "child.shutdown()"
    if isShielded { shutdown = "await \(code.task) { \(canFail ? "try " : "")\(shutdown) }.value" }
    let keeper = child.handover.isEmpty ? "child" : "(child.\(code.plan.names[.base]) ?? child)"
    let undoing =
      (child.passesFailure ? ["\(keeper).\(code.plan.names[.storage]).fail(with: error)"] : [])
      + [(canFail ? "try? " : "") + shutdown, "throw error"]
    printer.lines("\n/// Calls `body` with a new `\(child.name)`, and shuts that down however `body` ends.")
    for attribute in factory.availability.attributes { printer.line(attribute) }
    printer.block(
      "\(isolation)\(factory.access?.prefix ?? "")func \(name)<\(outcome)>(\(parameters))\(async) \(throwing) -> \(outcome) {"
    ) {
      emitOpening(isAsync: isAsync, into: &$0)
      $0.line("let outcome: \(outcome)")
      if isShielded { $0.line("// The shutdown has a task of its own, so that its cleanups don't see a cancellation.") }
      $0.block("do { outcome = try \(wait)body(child) } catch {") { printer in
        for statement in undoing { printer.line(statement) }
      }
      $0.line((canFail ? "try " : "") + shutdown)
      $0.line("return outcome")
    }
  }

  private func emitOpening(isAsync: Bool, into printer: inout Printer) {
    let lifecycle = LifecycleEmitter(plan: child, code: code)
    let hasInput = child.input != nil
    guard isAsync, child.hasScopeStart else {
      let call = "\(Identifier.escaped(factory.name))(\(hasInput ? "input, " : "")overrides: overrides)"
      return printer.line("let child = \(factory.effects.markers)\(lifecycle.inputMarker)\(call)")
    }
    let local = child.handover.isEmpty ? "child" : "inner"
    printer.line("let \(local) = " + lifecycle.creation(lifecycle.childArguments(input: hasInput ? "input" : nil)))
    printer.line("try await \(local).\(code.plan.names[.startScope])()")
    if !child.handover.isEmpty { printer.line("let child = " + lifecycle.finished(local)) }
  }
}

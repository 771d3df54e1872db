/// Prints the methods that build a container's eager bindings, and that undo their work if one throws.
struct StartEmitter {
  let lifecycle: LifecycleEmitter

  private var plan: ContainerPlan { lifecycle.plan }
  private var code: CodeEmitter { lifecycle.code }
  private var names: HelperNames { code.plan.names }

  func emit(into printer: inout Printer) {
    let isolation = lifecycle.prefix(plan.initIsolation)
    emit(names[.start], isolation: isolation, effects: plan.initEffects, into: &printer)
    guard plan.hasScopeStart else { return }
    let callersIsolation = plan.initIsolation == .nonisolated ? "nonisolated(nonsending) " : isolation
    emit(names[.startScope], isolation: callersIsolation, effects: [.async, .throws], into: &printer)
  }

  private func emit(_ name: String, isolation: String, effects: Effects, into printer: inout Printer) {
    let opening = "\(isolation)\(code.plan.helperAccess.prefix)func \(name)()\(effects.specifiers) {"
    printer.blankLine()
    guard effects.contains(.throws) else { return code.block(opening, plan.start, into: &printer) }
    printer.block(opening) { printer in
      code.block("do {", closing: "} catch {", givesValue: false, plan.start, into: &printer)
      printer.indented { printer in
        emitUndoing(canWait: effects.contains(.async), into: &printer)
        printer.line("throw error")
      }
      printer.line("}")
    }
  }

  private func emitUndoing(canWait: Bool, into printer: inout Printer) {
    guard plan.hasCleanups else { return printer.lines(release()) }
    if plan.passesFailure { printer.line("\(names[.storage]).fail(with: error)") }
    let canFail = plan.shutdownEffects.contains(.throws)
    let shutdown = (canFail ? "try? " : "") + (plan.isShutdownAwaitedByInit ? "await " : "") + "self.shutdown()"
    if canWait {
      printer.line("// The shutdown has a task of its own, so that its cleanups don't see a cancellation.")
      printer.line("await \(code.task) { \(canFail ? "_ = " : "")\(shutdown) }.value")
      printer.lines(release())
    } else if plan.undoesWithoutWaiting {
      printer.block("if \(names[.storage]).undo(\(names[.graph])) {", closing: "} else {") { $0.lines(release()) }
      printer.indented { printer in
        printer.line("// This `init` can't wait, so the cleanups that are async finish after it has thrown.")
        printer.block("\(code.task) {") { $0.lines(shutdown + "\n" + release(from: "self.")) }
      }
      printer.line("}")
    } else {
      printer.line(shutdown)
      printer.lines(release())
    }
  }

  /// Nobody gets the container, so it lets go of the instances that would keep it alive. The others stay for as long as it
  /// does, since a task that was only cancelled may still call a generated closure.
  private func release(from receiver: String = "") -> String {
    var statements = [lifecycle.release]
    if !plan.handover.isEmpty { statements += ["\(names[.storage]).setOuter(nil)", "\(names[.handOver])()"] }
    return statements.map { receiver + $0 }.joined(separator: "\n")
  }
}

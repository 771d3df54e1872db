/// What can be wrong with the type of one generated closure, or of one requirement of a factory.
struct ClosureWording {
  let wiring: Wiring
  let binding: WiredBinding
  let parameter: Parameter
  /// What the closure gives.
  let target: WiredBinding
  /// Those of getting the target.
  let neededEffects: Effects

  func lacksEffects(_ requirement: Requirement) -> Diagnostic {
    let specifiers = requirement.effects.union(neededEffects).specifiers
    let spelling = requirement.kind == .property ? "{ get\(specifiers) }" : String(specifiers.dropFirst())
    return diagnostic(.missingBinding, "\(subject(requirement)) \(disallowsEffects)", fix: "make it '\(spelling)'")
  }

  func lacksEffects(_ function: SwiftType.Function) -> Diagnostic {
    var mended = function
    mended.effects.formUnion(neededEffects)
    if neededEffects.contains(.throws) { mended.thrownType = nil }
    return diagnostic(.missingBinding, "\(closureSubject) \(disallowsEffects)", fix: advice(toWrite: mended))
  }

  func cannotKeepArgument(_ function: SwiftType.Function) -> Diagnostic {
    var mended = function
    mended.parameters = (target.links.runtimeParameters ?? []).map { .init(type: $0.type, specifiers: $0.specifiers) }
    return diagnostic(
      .missingBinding, "\(closureSubject) takes an argument that '\(target.title)' couldn't keep",
      fix: advice(toWrite: mended))
  }

  func leavesMainActor(_ requirement: Requirement) -> Diagnostic {
    diagnostic(
      .isolationViolation, "\(subject(requirement)) \(crossesThreads)", fix: "mark it '@MainActor' \(otherWaysAcross)")
  }

  func leavesMainActor(_ function: SwiftType.Function) -> Diagnostic {
    var mended = function
    mended.attributes = ["MainActor"]
    return diagnostic(
      .isolationViolation, "\(closureSubject) \(crossesThreads)", fix: "\(advice(toWrite: mended)) \(otherWaysAcross)")
  }

  private var closureSubject: String { "the closure for parameter '\(parameter.title)' of '\(binding.title)'" }
  private var disallowsEffects: String {
    "doesn't allow that getting '\(target.title)' is '\(neededEffects.specifiers.dropFirst())'"
  }
  private var crossesThreads: String { "can be called on any thread, but '\(target.title)' is on the main actor" }
  private var otherWaysAcross: String { "or 'async', or give '\(target.title)' 'isolation: .nonisolated'" }

  private func subject(_ requirement: Requirement) -> String {
    "'\(requirement.title)' of the factory '\(binding.title)'"
  }

  private func advice(toWrite function: SwiftType.Function) -> String {
    let type = wiring.types.intern(.function(function))
    return "make its type '\(wiring.describe(type))'"
  }

  private func diagnostic(_ id: DiagnosticID, _ message: String, fix: String) -> Diagnostic {
    Diagnostic(id, message, at: parameter.location, notes: [.boundHere(target)], fix: fix)
  }
}

// What can be wrong with a wiring as a whole.
extension Diagnostic {
  static func cycle(_ steps: [CycleCheck.Step], when condition: Condition, in wiring: Wiring) -> Diagnostic {
    let names = (steps + steps.prefix(1)).map { name(of: $0.binding, in: wiring) }
    var message = "dependency cycle: " + names.joined(separator: " → ")
    if !condition.isAlways { message += " (when \(condition.text))" }
    let notes = steps.map { Note("'\($0.binding.title)' \(reason(for: $0))", at: $0.parameter.location) }
    let step = steps.first { $0.parameter.role == .argument } ?? steps[0]
    let breakable = step.parameter
    let effects = steps.reduce(into: Effects()) { $0.formUnion($1.binding.definition.callee?.effects ?? []) }
    let arrow = "()" + effects.specifiers + " -> "
    let isOffMainActor =
      step.binding.definition.isolation.initial == .nonisolated && step.binding.lifetime != .transient
    let closure = step.binding.declaration(
      of: breakable, asClosure: (isOffMainActor ? "@Sendable " : "") + arrow + wiring.describe(breakable.type))
    return Diagnostic(
      .cycle, message, at: breakable.location, notes: notes,
      fix: "remove one of these needs, or put it off with a closure that is called after 'init': '\(closure)'")
  }

  /// A provider's name alone doesn't say what it gives.
  private static func name(of binding: WiredBinding, in wiring: Wiring) -> String {
    let type = wiring.describe(binding.type)
    return type == binding.title ? type : "\(type) (from \(binding.title))"
  }

  private static func reason(for step: CycleCheck.Step) -> String {
    let target = step.target.title
    return switch step.parameter.role {
    case .argument: "needs '\(target)' for '\(step.parameter.title)'"
    case .receiver: "is a member of '\(target)'"
    case .mention: "names '\(target)' in 'using:'"
    case .requirement: "makes '\(target)'"
    case .element, .givenMembers: "holds '\(target)'"
    }
  }

  static func eagerWhereUnneeded(_ binding: WiredBinding, in profiles: [Profile]) -> Diagnostic {
    let names = profiles.map { "'\($0.name)'" }.joined(separator: ", ")
    return Diagnostic(
      .nearMiss,
      "'init' builds '\(binding.title)' even where nothing needs it (\(names)), because it is eager and async or throwing",
      at: binding.definition.askedAt?.location ?? binding.location, notes: [.boundHere(binding)],
      fix: "annotate a typealias of it: with 'profile:' to limit it, or without to keep it in every profile")
  }

  static func unorderedEagerBindings(_ eager: [WiredBinding]) -> Diagnostic {
    let titles = eager.map { "'\($0.title)'" }.joined(separator: ", ")
    return Diagnostic(
      .cycle,
      "the eager bindings \(titles) need each other in different profiles or configurations, "
        + "so 'init' has no one order for them",
      at: eager[0].location, notes: eager.dropFirst().map(Note.boundHere),
      fix: "remove 'eager:' from all but one of them")
  }

  static func restrictedEagerBinding(_ binding: WiredBinding, restriction: String) -> Diagnostic {
    Diagnostic(
      .invalidOption,
      "'\(binding.title)' is '@available(\(restriction))', so the container's 'init' can't always build it",
      at: binding.location, fix: "remove 'eager:', or put the binding in an '#if'")
  }

  static func needsMainActor(_ binding: WiredBinding, for parameter: Parameter, target: WiredBinding, type: String)
    -> Diagnostic
  {
    var fix = "give '\(binding.title)' 'isolation: .mainActor', or '\(target.title)' 'isolation: .nonisolated'"
    if parameter.role == .argument {
      fix += "; or take a closure: '\(binding.declaration(of: parameter, asClosure: "@MainActor () -> " + type))'"
      fix += ", with any run-time arguments and effects that '\(target.title)' has"
    }
    return Diagnostic(
      .isolationViolation, "'\(binding.title)' is nonisolated, but needs '\(target.title)', which is on the main actor",
      at: parameter.location, notes: [.boundHere(target)], fix: fix)
  }

  static func tooManyCalls(of binding: WiredBinding, conditions: Int) -> Diagnostic {
    Diagnostic(
      .limit,
      "\(conditions) unrelated conditions decide which arguments '\(binding.title)' gets, "
        + "and DIGen writes out at most \(VariantLimit.maximumSplits)",
      at: binding.location,
      fix: "make their default values 'nil' or literals, or bind what they need in every configuration")
  }

  static func unsettledSignature(of binding: WiredBinding) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration,
      "DIGen can't give '\(binding.title)' the same runtime parameters in every profile and configuration",
      at: binding.location, fix: "make each name in 'runtime:' a parameter of its own initializer or provider")
  }

  /// `omitted` is the argument that the container can't write. Without one, the overload ranks higher, by an attribute or by being `async`.
  static func losesToOverload(_ binding: WiredBinding, signature: String, omitting omitted: String?) -> Diagnostic {
    let overload = signature.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    var cause = "Swift prefers that one"
    var fix = "rename one of the two"
    if let omitted {
      cause = "the container can't write the default value of '\(omitted)'"
      fix = "give '\(omitted)' a value with 'using:' or a binding, or " + fix
    }
    return Diagnostic(
      .unsupportedDeclaration, "a call of '\(binding.title)' would reach its overload '\(overload)', because \(cause)",
      at: binding.location, fix: fix)
  }

  static func leftOut(_ invisible: InvisibleBinding, loss: LeftOutCheck.Loss, in wiring: Wiring) -> Diagnostic {
    let consequence =
      switch loss {
      case .unknown: ""
      case .member(let collection): " of '\(wiring.describe(collection))'"
      case .eagerStart: ", and so is never built"
      case .environment: ", and so isn't put into the environment"
      case .replacement(let replaced): ", and so doesn't replace '\(replaced.title)'"
      case .argument(let parameter, let binding):
        ", although parameter '\(parameter.title)' of '\(binding.title)' names it"
      }
    return Diagnostic(
      .leftOut, "'\(invisible.title)' is left out\(consequence), because \(invisible.obstacle.cause)",
      at: invisible.location,
      fix: invisible.obstacle.advice + "; to hide it on purpose, make it public with '@_spi(Hidden)'")
  }
}

extension Unavailability {
  static func reason(forCollection collection: WiredBinding, culprit: WiredBinding, fault: Diagnostic) -> String {
    let cause = culprit.id == collection.id ? "one of its members" : "'\(culprit.title)'"
    return "'\(collection.title)' would lack a member, because \(cause) can't be built here: \(fault.message). "
      + "To see that fault at its line, take the collection as a parameter."
  }
}

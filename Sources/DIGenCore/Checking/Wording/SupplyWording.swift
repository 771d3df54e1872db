// What keeps a container's modifier from supplying a view with what it reads.
extension Diagnostic {
  static func environmentWithEffects(_ accessor: String, effects: Effects, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(accessor)' is\(effects.specifiers), so a view's modifier can't put it into the environment",
      at: location, fix: "add 'eager: true', so that the container's 'init' builds it")
  }

  static func restrictedEnvironment(_ accessor: String, restriction: String, at location: SourceLocation) -> Diagnostic
  {
    Diagnostic(
      .invalidOption,
      "'\(accessor)' is '@available(\(restriction))', so the container's modifier can't always supply it",
      at: location, fix: "use an '#if' in the place of that attribute, or write 'environment: false'")
  }

  static func disagreeingEnvironments(_ option: EnvironmentOption, and other: EnvironmentOption, of accessor: String)
    -> Diagnostic
  {
    Diagnostic(
      .invalidOption, "'\(accessor)' can't be supplied by the container in one profile, and by hand in another",
      at: other.place.location, notes: [Note("this has 'environment: \(option.spelling)'", at: option.place.location)],
      fix: "remove one of the two; the other then holds in every profile")
  }

  static func environmentTakenTwice(
    _ key: EnvironmentKey, by option: EnvironmentOption, of accessor: WiredAccessor, and first: EnvironmentOption,
    of firstAccessor: WiredAccessor, in program: Program
  ) -> Diagnostic {
    var place = option.spelling
    if case .type(let type) = key { place = program.describe(type) }
    return Diagnostic(
      .duplicateBinding,
      "'\(accessor.memberName)' and '\(firstAccessor.memberName)' would both be the environment's '\(place)'",
      at: option.place.location,
      notes: [Note("'\(firstAccessor.memberName)' has the option here", at: first.place.location)],
      fix: "remove 'environment:' from one of them, or give each a key path of its own")
  }

  static func nestedKeyPaths(_ inner: EnvironmentOption, within outer: EnvironmentOption) -> Diagnostic {
    Diagnostic(
      .duplicateBinding, "'\(inner.spelling)' is a part of '\(outer.spelling)', which another binding sets as a whole",
      at: inner.place.location, notes: [Note("that binding has the option here", at: outer.place.location)],
      fix: "remove 'environment:' here, and let the provider of the whole take this binding as a parameter")
  }

  static func notInEnvironment(_ read: ViewRead, type: String, binding: WiredBinding, of accessor: WiredAccessor)
    -> Diagnostic
  {
    var fix =
      "add 'environment: true' to this annotation, or 'environment: false' if the app supplies '\(type)' by hand"
    if let option = accessor.environment.first(where: { $0.supply != .byType && $0.supply != .byHand }) {
      fix = "this has a key path, so read it with '@Environment(\(option.spelling))', or write 'environment: true' here"
    } else if binding.lifetime != .shared {
      fix = "add 'environment: false' to this annotation if the app supplies '\(type)' by hand, "
      fix += "or make the binding shared, with 'environment: true'"
    }
    return unsupplied(
      read, type: type, because: "the container's modifier doesn't supply it", fix: fix, at: binding.location)
  }

  static func leftOutOfEnvironment(_ read: ViewRead, type: String, _ binding: Definition) -> Diagnostic {
    var fix = "add '\(type)' to the container's 'roots:'"
    if !binding.offers.contains(where: { $0.environment?.supply == .byType }) {
      fix += " and 'environment: true' to this annotation, or 'environment: false' if the app supplies it by hand"
    }
    return unsupplied(read, type: type, because: "'roots:' leaves its binding out", fix: fix, at: binding.location)
  }

  static func leftOutOfKeyPath(_ read: ViewRead, option: EnvironmentOption, type: String, _ binding: Definition)
    -> Diagnostic
  {
    unsupplied(
      read, type: option.spelling, because: "'roots:' leaves its binding out, so the view gets the default",
      fix: "add '\(type)' to the container's 'roots:'", at: binding.location)
  }

  static func behindAnotherType(_ read: ViewRead, type: String, _ binding: Definition, in program: Program)
    -> Diagnostic
  {
    let bound = binding.offers.map { program.describe($0.type) }.joined(separator: ", ")
    let fix =
      "write 'as: [\(bound), \(type)], environment: true' here, or 'environment: false' if the app supplies it by hand"
    return unsupplied(read, type: type, because: "it is only bound as '\(bound)'", fix: fix, at: binding.location)
  }

  static func unseenInEnvironment(_ read: ViewRead, type: String, _ binding: InvisibleBinding) -> Diagnostic {
    let fix =
      "add 'environment: false' if it is supplied by hand; or add 'environment: true', and " + binding.obstacle.advice
    return unsupplied(read, type: type, because: binding.obstacle.cause, fix: fix, at: binding.location)
  }

  static func templateNotInEnvironment(_ read: ViewRead, type: String, template: Definition) -> Diagnostic {
    let fix =
      "write '// @Injectable(environment: true)' above a 'typealias' for '\(type)', "
      + "or 'environment: false' here if the app supplies it by hand"
    return unsupplied(read, type: type, because: "nothing asks its template for one", fix: fix, at: template.location)
  }

  private static func unsupplied(
    _ read: ViewRead, type: String, because cause: String, fix: String, at annotation: SourceLocation
  ) -> Diagnostic {
    Diagnostic(
      .notInEnvironment, "'\(read.title)' reads '\(type)' from the environment, but \(cause)", at: read.location,
      notes: [Note(fix, at: annotation)])
  }
}

extension Condition {
  static func inProfiles(_ profiles: [Profile]) -> Condition { anyOf(profiles.map { .atom(.profile($0)) }) }

  /// Every atom, as often as it occurs.
  var atoms: [Atom] {
    switch self {
    case .always, .never: []
    case .atom(let atom): [atom]
    case .not(let inner): inner.atoms
    case .all(let terms), .any(let terms): terms.flatMap(\.atoms)
    }
  }

  var mentionsProfile: Bool {
    switch self {
    case .atom(.profile): true
    case .always, .never, .atom: false
    case .not(let inner): inner.mentionsProfile
    case .all(let terms), .any(let terms): terms.contains { $0.mentionsProfile }
    }
  }

  /// With each atom that `value` knows replaced by its truth.
  func substituting(_ value: (Atom) -> Bool?) -> Condition {
    switch self {
    case .always, .never: self
    case .atom(let atom): value(atom).map { $0 ? .always : .never } ?? self
    case .not(let inner): !inner.substituting(value)
    case .all(let terms): .allOf(terms.map { $0.substituting(value) })
    case .any(let terms): .anyOf(terms.map { $0.substituting(value) })
    }
  }

  func assuming(_ atom: Atom, is truth: Bool) -> Condition { substituting { $0.truth(given: atom, is: truth) } }

  package func restricted(to profile: Profile) -> Condition { assuming(.profile(profile), is: true) }

  /// As it follows `#if`. A profile only appears in messages and reports.
  package var text: String {
    switch self {
    case .always: "true"
    case .never: "false"
    case .atom(.flag(let name)): name
    case .atom(.test(let function, let argument)): "\(function)(\(argument))"
    case .atom(.profile(let profile)): "profile(.\(profile.name))"
    case .not(let inner): "!" + inner.operandText
    case .all(let terms): terms.map(\.operandText).joined(separator: " && ")
    case .any(let terms): terms.map(\.operandText).joined(separator: " || ")
    }
  }

  private var operandText: String {
    switch self {
    case .all, .any: "(\(text))"
    default: text
    }
  }
}

extension Condition.Atom {
  /// The tests for which `truth` can know something.
  static let relatedTests: Set<String> = ["os", "arch", "_endian", "_pointerBitWidth", "_runtime", "swift", "compiler"]

  var isProfile: Bool { if case .profile = self { true } else { false } }

  /// What follows for this atom from knowing another: `os(iOS)` rules out `os(macOS)`, `swift(>=6)` gives `swift(>=5)`.
  func truth(given known: Condition.Atom, is truth: Bool) -> Bool? {
    if self == known { return truth }
    switch (self, known) {
    case (.profile, .profile):
      return truth ? false : nil
    case (.test(let function, let argument), .test(let knownFunction, let knownArgument))
    where function == knownFunction:
      switch function {
      case "os" where Set([argument, knownArgument]) == ["macOS", "OSX"]: return truth

      case "swift", "compiler": return Self.versionTruth(of: argument, given: knownArgument, is: truth)
      default: return truth && Self.relatedTests.contains(function) ? false : nil
      }
    default:
      return nil
    }
  }

  private static func versionTruth(of test: String, given known: String, is truth: Bool) -> Bool? {
    let (version, knownVersion) = (Version(test.drop { !$0.isNumber }), Version(known.drop { !$0.isNumber }))
    let isAtLeastKnown = known.hasPrefix(">") == truth
    guard isAtLeastKnown ? version <= knownVersion : version >= knownVersion else { return nil }
    return test.hasPrefix(">") == isAtLeastKnown
  }
}

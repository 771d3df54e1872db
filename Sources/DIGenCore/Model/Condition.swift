/// When something exists: a formula over `#if` tests and, in the graph, the container's profile.
///
/// Build one with `!`, `&&` and `||`, which keep it flat and fold constants.
package indirect enum Condition: Hashable, Sendable {
  case always
  case never
  case atom(Atom)
  case not(Condition)
  case all([Condition])
  case any([Condition])

  package enum Atom: Hashable, Sendable {
    /// `DEBUG`, or any other name set with `-D`.
    case flag(String)
    /// `os(iOS)`, `swift(>=6)`, `canImport(A, _version: 2)`. The argument has no spaces but one after `,` and `:`.
    case test(function: String, argument: String)
    case profile(Profile)
  }

  static prefix func ! (operand: Condition) -> Condition {
    switch operand {
    case .always: .never
    case .never: .always
    case .not(let inner): inner
    default: .not(operand)
    }
  }

  package static func && (left: Condition, right: Condition) -> Condition {
    if case .always = left { return right }
    if case .always = right { return left }
    if case .never = right { return .never }
    return allOf([left, right])
  }

  static func || (left: Condition, right: Condition) -> Condition {
    if case .never = left { return right }
    if case .never = right { return left }
    return anyOf([left, right])
  }

  static func allOf(_ terms: [Condition]) -> Condition {
    join(terms.flatMap(\.conjuncts), neutral: .always, as: Condition.all)
  }

  static func anyOf(_ terms: [Condition]) -> Condition {
    join(terms.flatMap(\.disjuncts), neutral: .never, as: Condition.any)
  }

  package var isAlways: Bool { if case .always = self { true } else { false } }
  var conjuncts: [Condition] { if case .all(let terms) = self { terms } else { [self] } }
  var disjuncts: [Condition] { if case .any(let terms) = self { terms } else { [self] } }

  private static func join(_ terms: [Condition], neutral: Condition, as make: ([Condition]) -> Condition) -> Condition {
    if terms.count == 1 { return terms[0] }
    var seen: Set<Condition> = [neutral]
    var kept: [Condition] = []
    for term in terms {
      if seen.contains(!term) { return !neutral }
      if seen.insert(term).inserted { kept.append(term) }
    }
    return kept.count > 1 ? make(kept) : kept.first ?? neutral
  }
}

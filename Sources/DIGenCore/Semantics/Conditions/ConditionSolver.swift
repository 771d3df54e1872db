/// Answers questions about conditions without listing configurations.
package final class ConditionSolver {
  private typealias Node = DecisionDiagram.Node

  /// Where any of several conditions holds. One question to it spares one for each of them.
  struct Union {
    fileprivate var node = DecisionDiagram.Node.never
  }

  /// Exactly one of these holds at a time.
  package let profiles: [Profile]
  private var diagram = DecisionDiagram()
  private var variables: [Condition.Atom: Node] = [:]
  /// The atoms that say something of each other: the same test with another argument.
  private var tests: [String: [Condition.Atom]] = [:]
  /// The assignments that are real: no two systems at once, and so on.
  private var real = Node.always
  private var variableCount = 0
  /// Long lists of terms, by where they are stored, since hashing one costs as much as solving it. Keeping the terms
  /// keeps their address from being used again.
  private var lists: [UnsafePointer<Condition>: (list: Condition, node: Node)] = [:]

  init(profiles: [Profile] = Profile.builtIn) { self.profiles = profiles }

  package func isPossible(_ condition: Condition) -> Bool {
    switch condition {
    case .always, .atom: true
    case .never: false
    default: isPossible(node(condition))
    }
  }

  func isPossible(_ left: Condition, and right: Condition) -> Bool {
    if left.isAlways { return isPossible(right) }
    return isPossible(and(node(left), node(right)))
  }

  func holds(_ condition: Condition, given premise: Condition) -> Bool {
    condition.isAlways || !isPossible(and(node(premise), not(node(condition))))
  }

  /// Adds a condition, and says whether it can hold together with one of the earlier ones.
  func overlaps(adding condition: Condition, to union: inout Union) -> Bool {
    let added = node(condition)
    defer { union.node = or(union.node, added) }
    return isPossible(and(union.node, added))
  }

  func excludeEachOther(_ conditions: [Condition]) -> Bool {
    var union = Union()
    return !conditions.contains { overlaps(adding: $0, to: &union) }
  }

  /// The profiles in their order, with all those that no condition mentions as one group: they can't be told apart.
  func profileGroups(for conditions: [Condition]) -> [[Profile]] {
    var mentioned: Set<Profile> = []
    for case .profile(let profile) in conditions.flatMap(\.atoms) { mentioned.insert(profile) }
    var (groups, rest) = ([[Profile]](), Int?.none)
    for profile in profiles {
      if mentioned.contains(profile) {
        groups.append([profile])
      } else if let rest {
        groups[rest].append(profile)
      } else {
        rest = groups.count
        groups.append([profile])
      }
    }
    return groups
  }

  /// Those in which it can hold, in their order.
  func profiles(where condition: Condition) -> [Profile] {
    let groups = profileGroups(for: [condition]).filter { isPossible(condition, and: .inProfiles([$0[0]])) }
    return groups.count == 1 ? groups[0] : profiles.filter(Set(groups.joined()).contains)
  }

  /// The configurations in which it holds for at least one profile.
  func inAnyProfile(_ condition: Condition) -> Condition {
    guard condition.mentionsProfile else { return condition }
    if condition.atoms.allSatisfy(\.isProfile) { return isPossible(condition) ? .always : .never }
    return .anyOf(profileGroups(for: [condition]).map { condition.restricted(to: $0[0]) })
  }

  /// A shorter condition that means the same wherever `premise` holds.
  package func simplified(_ condition: Condition, given premise: Condition = .always) -> Condition {
    condition.isAlways ? .always : simplified(condition, within: node(premise))
  }

  private func simplified(_ condition: Condition, within premise: Node) -> Condition {
    let function = node(condition)
    guard isPossible(and(premise, not(function))) else { return .always }
    guard isPossible(and(premise, function)) else { return .never }
    switch condition {
    case .not(let inner): return !simplified(inner, within: premise)
    case .all(let terms): return .allOf(simplified(terms, within: premise) { $0 })
    case .any(let terms): return .anyOf(simplified(terms, within: premise, mattering: not))
    default: return condition
    }
  }

  /// Each term only matters where the others leave the answer open, which `mattering` gives for one of them.
  private func simplified(_ terms: [Condition], within premise: Node, mattering: (Node) -> Node) -> [Condition] {
    var before = [premise]
    for term in terms { before.append(and(before[before.count - 1], mattering(node(term)))) }
    var terms = terms
    var after = Node.always
    for index in terms.indices.reversed() {
      terms[index] = simplified(terms[index], within: and(before[index], after))
      after = and(after, mattering(node(terms[index])))
    }
    return terms
  }

  private func isPossible(_ function: Node) -> Bool { and(function, real) != .never }
  private func and(_ left: Node, _ right: Node) -> Node { diagram.and(left, right) }
  private func or(_ left: Node, _ right: Node) -> Node { diagram.or(left, right) }
  private func not(_ operand: Node) -> Node { diagram.not(operand) }

  private func node(_ condition: Condition) -> Node {
    switch condition {
    case .always: .always
    case .never: .never
    case .atom(let atom): variables[atom] ?? add(atom)
    case .not(let inner): not(node(inner))
    case .all(let terms): node(condition, terms) { terms.reduce(.always) { and($0, node($1)) } }
    case .any(let terms): node(condition, terms) { terms.reduce(.never) { or($0, node($1)) } }
    }
  }

  private func node(_ list: Condition, _ terms: [Condition], solve: () -> Node) -> Node {
    guard terms.count > 4, let address = terms.withUnsafeBufferPointer(\.baseAddress) else { return solve() }
    if let known = lists[address], known.list.conjuncts.count == list.conjuncts.count { return known.node }
    let node = solve()
    lists[address] = (list, node)
    return node
  }

  private func add(_ atom: Condition.Atom) -> Node {
    switch atom {
    case .flag: return add(atom, relatedTo: [])
    case .test(let function, _):
      defer { if Condition.Atom.relatedTests.contains(function) { tests[function, default: []].append(atom) } }
      return add(atom, relatedTo: tests[function] ?? [])
    case .profile:
      // A profile is a number in binary, so that no two can hold at once, and a path through all of them is short.
      let bits = (0..<Int.bitWidth - (profiles.count - 1).leadingZeroBitCount).map { _ in newVariable() }
      var any = Node.never
      for (number, profile) in profiles.enumerated() {
        let code = bits.enumerated().reduce(Node.always) {
          and($0, number >> $1.offset & 1 == 1 ? $1.element : not($1.element))
        }
        variables[.profile(profile)] = code
        any = or(any, code)
      }
      real = and(real, any)
      return variables[atom] ?? .never
    }
  }

  private func newVariable() -> Node {
    defer { variableCount += 1 }
    return diagram.variable(variableCount)
  }

  private func add(_ atom: Condition.Atom, relatedTo others: [Condition.Atom]) -> Node {
    let variable = newVariable()
    variables[atom] = variable
    for other in others {
      for truth in [true, false] {
        guard let implied = other.truth(given: atom, is: truth) else { continue }
        let known = node(.atom(other))
        real = and(real, or(truth ? not(variable) : variable, implied ? known : not(known)))
      }
    }
    return variable
  }
}

/// Turns cases with conditions into a choice on the profile and `#if` on the rest.
///
/// A `context` says where the code runs. The code is compiled in just the configurations where that is possible.
struct Branching {
  typealias Case = (condition: Condition, body: (_ context: Condition) -> [Statement])

  let solver: ConditionSolver
  /// Gives the container's profile. It is only called if the code does read that.
  let profile: () -> Expression

  /// `body` where `condition` holds, and nothing elsewhere.
  func guarded(by condition: Condition, in context: Condition, _ body: [Statement]) -> [Statement] {
    if solver.holds(condition, given: context) { return body }
    return choose([(condition, { _ in body }), (!condition, { _ in [] })], in: context, elsewhere: [])
  }

  /// The cases must exclude each other, and together cover the context.
  func choose(_ all: [Case], in context: Condition, elsewhere: [Statement] = [.unreachable]) -> [Statement] {
    let cases = all.filter { solver.isPossible($0.condition, and: context) }
    if cases.count == 1 { return cases[0].body(context) }
    guard context.mentionsProfile || cases.contains(where: { $0.condition.mentionsProfile }) else {
      return chain(cases, in: context)
    }
    let groups = groupProfiles(by: cases, in: context)
    if groups.count == 1 { return chain(groups[0].cases, in: context) }

    // The first group has `live`, which reads best as the default.
    let outer = solver.inAnyProfile(context)
    let branches = (groups.dropFirst() + groups.prefix(1)).map { group -> ([Profile], [Statement]) in
      let isMost = group.profiles.count > max(8, solver.profiles.count / 2)
      let inner =
        context
        && (isMost
          ? !.inProfiles(groups.filter { $0.profiles[0] != group.profiles[0] }.flatMap(\.profiles))
          : .inProfiles(group.profiles))
      let body = chain(group.cases, in: inner)
      let needed = solver.simplified(solver.inAnyProfile(inner), given: outer)
      guard !needed.isAlways, !body.isEmpty else { return (group.profiles, body) }
      return (group.profiles, [.conditional([(needed, body)] + (elsewhere.isEmpty ? [] : [(nil, elsewhere)]))])
    }
    return [.profiles(profile(), branches)]
  }

  /// Profiles in which the same cases apply under the same `#if` go together.
  private func groupProfiles(by cases: [Case], in context: Condition) -> [(profiles: [Profile], cases: [Case])] {
    let alike = solver.profileGroups(for: cases.map(\.condition) + [context])
    var casesOfProfile: [Profile: [Int]] = [:]
    for (index, (condition, _)) in cases.enumerated() {
      for profile in solver.profiles(where: condition && context) { casesOfProfile[profile, default: []].append(index) }
    }
    var groups: [(profiles: [Profile], cases: [Case])] = []
    var positions: [[Choice]: Int] = [:]
    for profiles in alike {
      guard let indices = casesOfProfile[profiles[0]] else { continue }
      let premise = context.restricted(to: profiles[0])
      let choices = indices.map {
        Choice(index: $0, condition: solver.simplified(cases[$0].condition.restricted(to: profiles[0]), given: premise))
      }
      if let known = positions[choices] {
        groups[known].profiles = solver.profiles.filter(Set(groups[known].profiles + profiles).contains)
      } else {
        positions[choices] = groups.count
        groups.append((profiles, choices.map { ($0.condition, cases[$0.index].body) }))
      }
    }
    return groups
  }

  private struct Choice: Hashable {
    var index: Int
    var condition: Condition
  }

  private func chain(_ cases: [Case], in context: Condition) -> [Statement] {
    var branches: [(condition: Condition?, body: [Statement])] = []
    var remaining = context
    for (condition, body) in cases where solver.isPossible(condition, and: remaining) {
      let test = solver.simplified(condition, given: solver.inAnyProfile(remaining))
      branches.append((test.isAlways ? nil : test, body(remaining && test)))
      remaining = remaining && !test
    }
    if branches.count == 1, branches[0].condition == nil { return branches[0].body }
    if branches.last?.body.isEmpty == true { branches.removeLast() }
    return branches.isEmpty ? [] : [.conditional(branches)]
  }
}

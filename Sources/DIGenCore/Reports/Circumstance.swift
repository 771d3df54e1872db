import DIGenCore

/// Some profiles, and the `#if` condition under which something holds in them.
struct Circumstance {
  var profiles: [Profile]
  var condition: Condition
}

extension GraphView {
  /// Where `condition` holds: nil if wherever `premise` does, and empty if nowhere.
  func circumstances(of condition: Condition, given premise: Condition = .always) -> [Circumstance]? {
    if condition.isAlways { return nil }
    var found: [Circumstance] = []
    let relevant = profiles(with: premise)
    for profile in relevant {
      let rest = graph.solver.simplified(condition.restricted(to: profile), given: premise.restricted(to: profile))
      if let index = found.firstIndex(where: { $0.condition == rest }) {
        found[index].profiles.append(profile)
      } else if rest != .never {
        found.append(Circumstance(profiles: [profile], condition: rest))
      }
    }
    return found.first?.profiles == relevant && found[0].condition.isAlways ? nil : found
  }

  /// The same in words: `in .preview`, `if DEBUG`, `in .live if !DEBUG or in .test`.
  func phrase(for condition: Condition, given premise: Condition = .always) -> String? {
    guard let circumstances = circumstances(of: condition, given: premise) else { return nil }
    let phrases = circumstances.map { circumstance in
      let names = circumstance.profiles.map { "." + $0.name }.joined(separator: ", ")
      let place = circumstance.profiles == profiles(with: premise) ? [] : ["in " + names]
      return (place + (circumstance.condition.isAlways ? [] : ["if " + circumstance.condition.text]))
        .joined(separator: " ")
    }
    return phrases.isEmpty ? "never in use" : phrases.joined(separator: " or ")
  }

  private func profiles(with premise: Condition) -> [Profile] {
    profiles.filter { graph.solver.isPossible(premise.restricted(to: $0)) }
  }
}

import DIGenCore

/// The part of the plan that is about singletons and services: each after all that it needs or reaches for.
struct GuessReport {
  let survey: Survey
  let candidates: [Candidate]
  let places: PlanPlaces

  /// `showsEmptyKind`: a line is written even for the kind that has no candidate.
  func totals(showsEmptyKind: Bool) -> [String] {
    [("Singletons", true), ("Services", false)].compactMap { heading, isSingleton in
      let group = candidates.filter { $0.isSingleton == isSingleton }
      if candidates.isEmpty || group.isEmpty && !showsEmptyKind { return nil }
      let added = group.count { addition(for: $0) != nil }
      let left = group.count { if case .left = $0.state { true } else { false } }
      let done = group.count - added - left
      return
        "\(heading): \(added) \(places.isWritten ? "annotated" : "to annotate"), \(done) annotated already, \(left) left."
    }
  }

  var steps: [String] { leavesFirst.map { step(candidates[$0]) } }

  private var leavesFirst: [Int] {
    var givers: [Symbol: [Int]] = [:]
    var owners: [Symbol?: [Int]] = [:]
    for (position, candidate) in candidates.enumerated() {
      for kind in survey.kinds(of: candidate.symbol) { givers[kind, default: []].append(position) }
      owners[candidate.symbol, default: []].append(position)
    }
    var edges = candidates.map { $0.needs.flatMap { givers[$0] ?? [] } }
    for (position, candidate) in candidates.enumerated() where candidate.isSingleton {
      for user in candidate.uses.flatMap({ owners[$0.user] ?? [] }) { edges[user].append(position) }
    }
    return Digraph(successors: edges).components().flatMap { $0.sorted() }
  }

  private func step(_ candidate: Candidate) -> String {
    var lines = ["\(candidate.title)  \(places.text(ofEdited: candidate.header.location))"]
    if case .left(let reason) = candidate.state {
      lines += places.lines(for: reason)
    } else {
      lines.append(
        addition(for: candidate).map { (places.isWritten ? "wrote: " : "write: ") + $0 } ?? "annotated already")
    }
    var seen: Set<String> = candidate.isSingleton ? [candidate.symbol.qualifiedName] : []
    for use in candidate.uses {
      let user = use.user?.qualifiedName
      guard seen.insert(user ?? use.mention.location.path).inserted else { continue }
      let verb = candidate.isSingleton ? "reached for" : "built"
      lines.append("\(verb) by \(user ?? "global code")  \(places.text(ofEdited: use.mention.location))")
    }
    return lines.joined(separator: "\n   ")
  }

  private func addition(for candidate: Candidate) -> String? {
    guard case .bound(let annotation) = candidate.state, annotation.path == candidate.header.location.path else {
      return nil
    }
    return survey.files[candidate.file].addedText(onLine: annotation.line)
  }
}

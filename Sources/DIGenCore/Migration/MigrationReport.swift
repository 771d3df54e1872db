/// The plan as text: the totals, the old container's registrations, and then a step for each candidate, after the
/// steps of all that it needs or reaches for.
struct MigrationReport {
  let survey: Survey
  let candidates: [Candidate]
  let importer: Importer?
  let remainingSites: [CallSite]?
  let unreadPaths: [String]
  let isWritten: Bool

  private var imports: ImportReport? {
    importer.map { ImportReport(importer: $0, files: survey.files, isWritten: isWritten) }
  }

  var text: String {
    if totals.isEmpty { return "Found no singletons, no container, and no services that are built by hand.\n" }
    let sites = (remainingSites ?? []).map { "still asks the old container  " + place($0.location, in: $0.file) }
    let steps = (imports?.steps ?? []) + sites + leavesFirst.map { step(candidates[$0]) }
    let numbered = steps.enumerated().map { "\($0.offset + 1). " + $0.element }
    return (totals + advice + (steps.isEmpty ? [] : [""]) + numbered).joined(separator: "\n") + "\n"
  }

  private var leavesFirst: [Int] {
    var (givers, owners) = ([Symbol: [Int]](), [Symbol?: [Int]]())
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
    var lines = ["\(candidate.title)  \(place(candidate.header.location, in: candidate.file))"]
    if case .left(let reason) = candidate.state {
      lines += zip(["left: ", "fix: "], reason.split(separator: "\n")).map { $0 + $1 }
    } else {
      lines.append(addition(for: candidate).map { (isWritten ? "wrote: " : "write: ") + $0 } ?? "annotated already")
    }
    var seen: Set<String> = candidate.isSingleton ? [candidate.symbol.qualifiedName] : []
    for use in candidate.uses {
      let user = use.user?.qualifiedName
      guard seen.insert(user ?? use.mention.location.path).inserted else { continue }
      let verb = candidate.isSingleton ? "reached for" : "built"
      lines.append("\(verb) by \(user ?? "global code")  \(place(use.mention.location, in: use.file))")
    }
    return lines.joined(separator: "\n   ")
  }

  private func addition(for candidate: Candidate) -> String? {
    guard case .bound(let annotation) = candidate.state, annotation.path == candidate.header.location.path else {
      return nil
    }
    return survey.files[candidate.file].added[annotation.line]
  }

  private func place(_ location: SourceLocation, in file: Int) -> String {
    "\(location.path):\(isWritten ? location.line : survey.files[file].originalLine(location.line))"
  }

  var totals: [String] {
    var lines = imports?.totals ?? []
    lines += unreadPaths.map { "No registrations were read in \($0), because its brackets don't match." }
    if let remainingSites {
      lines.append("The old container is forwarded already. Places that still ask it: \(remainingSites.count).")
    }
    for (heading, isSingleton) in [("Singletons", true), ("Services", false)] {
      let group = candidates.filter { $0.isSingleton == isSingleton }
      if candidates.isEmpty || group.isEmpty && (importer != nil || remainingSites != nil) { continue }
      let added = group.count { addition(for: $0) != nil }
      let left = group.count { if case .left = $0.state { true } else { false } }
      let done = group.count - added - left
      lines.append(
        "\(heading): \(added) \(isWritten ? "annotated" : "to annotate"), \(done) annotated already, \(left) left.")
    }
    return lines
  }

  private var advice: [String] {
    var lines: [String] = []
    let imports = survey.files.flatMap(\.scanned.imports).map(\.module)
    let rivals =
      survey.graph.sources.modules.filter { $0.topLevel["Container"]?.access ?? .private > .internal }.compactMap(
        \.name) + ["Factory", "FactoryKit", "Swinject"]
    if survey.graph[ContainerID.root].name == "Container", let rival = rivals.first(where: imports.contains) {
      lines.append("\(rival) has a 'Container' too. Rename DIGen's: '// @Container(named: Services)' on an empty enum.")
    }
    guard !isWritten, survey.files.contains(where: \.isChanged) else { return lines }
    return lines + [
      importer?.isCommentsOnly == false
        ? "Add --patch to print all of this as a diff, or --write to insert only the comments."
        : "Add --write to insert the comments."
    ]
  }
}

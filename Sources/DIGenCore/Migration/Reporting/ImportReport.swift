import DIGenCore

/// The part of the plan that is about an app's old containers: what is left first, since that needs a person.
struct ImportReport {
  private let outcome: Import
  private let places: PlanPlaces
  private let writer: PatchWriter
  /// By registration.
  private let drafts: [Int: Draft]

  private var wiring: OldWiring { outcome.wiring }
  private var isPatch: Bool { outcome.basis.extent == .code }

  init(_ outcome: Import, places: PlanPlaces) {
    self.outcome = outcome
    self.places = places
    writer = PatchWriter(basis: outcome.basis, verdicts: outcome.verdicts, drafts: outcome.drafts)
    let pairs = outcome.drafts.compactMap { draft in
      if case .registration(let position) = draft.origin { (position, draft) } else { nil }
    }
    drafts = Dictionary(uniqueKeysWithValues: pairs)
  }

  var totals: [String] {
    let byTitle = Dictionary(grouping: wiring.registrations.indices) { wiring.library(of: $0).title }
    let counts = byTitle.sorted { $0.key < $1.key }.map { "\($0.key): \(counted($0.value))." }
    let unread = wiring.unread.map { library, files in
      "\(library) is imported in \(files[0].path), but DIGen can't read it, and guesses nothing about its types."
    }
    let unbalanced = wiring.codebase.unreadFiles.map {
      "No registrations were read in \($0.path), because its brackets don't match."
    }
    return counts + oldContainerUses + unread + unbalanced
  }

  /// The modules that get a container, unless that is only the target itself.
  var advice: [String] {
    let workspace = wiring.codebase.workspace
    let modules = Set(outcome.drafts.map(\.host.module))
    guard isPatch, modules.contains(where: { $0 != workspace.mainModule }) else { return [] }
    let names = modules.map { workspace.modules[$0].name ?? "the app" }.sorted()
    return [
      "The patch gives a container to each of these, so add DIGen to their builds: \(names.joined(separator: ", "))."
    ]
  }

  /// The old container holds its lock while it waits for DIGen's, and a moved call site takes them the other way round.
  var lockWarnings: [String] {
    let moved = wiring.sites.flatMap { wiring.registrations(for: $0.key) }.filter { drafts[$0] != nil }
    let titles = Set(moved.map(wiring.library).filter(\.locksWhileBuilding).map(\.title))
    return (isPatch ? titles.sorted() : []).map {
      "If several threads ask \($0), move a call site only when nothing that it builds asks \($0), or they may hang."
    }
  }

  var steps: [String] {
    let sites = Dictionary(grouping: wiring.sites, by: \.key)
    let positions = wiring.registrations.indices
    let leftFirst = positions.filter { outcome.verdicts[$0].isLeft } + positions.filter { !outcome.verdicts[$0].isLeft }
    let registered = leftFirst.map { position in
      let registration = wiring.registrations[position]
      let own =
        registration.profile == nil && wiring.registrations(for: registration.key).first == position
        ? sites[registration.key] ?? [] : []
      let title = "\(registration.title)  \(places.text(ofOriginal: registration.place.location))"
      return ([title] + outcomeLines(of: position) + own.map { line(for: $0, of: position) }).joined(separator: "\n   ")
    }
    let strays = wiring.sites.filter { wiring.registrations(for: $0.key).isEmpty }.compactMap { site in
      site.key?.type.map {
        "\($0)  \(places.text(ofOriginal: site.place.location))\n   note: it is resolved here, but DIGen found no registration of it"
      }
    }
    return registered + strays
  }

  private func counted(_ positions: [Int]) -> String {
    let own = positions.compactMap { drafts[$0] }
    let providers = own.count { $0.provider != nil }
    let adopted = own.count(where: \.isAdopted)
    let left = positions.count { outcome.verdicts[$0].isLeft }
    let earlier = positions.count - own.count - left
    var parts = [Self.number(positions.count, "registration")]
    if earlier > 0 { parts.append("\(earlier) forwarded already") }
    parts.append("\(own.count - providers - adopted) \(places.isWritten ? "annotated" : "to annotate")")
    if adopted > 0 { parts.append("\(adopted) annotated already") }
    if isPatch { parts.append("\(providers) to become providers") }
    return (parts + ["\(left) left"]).joined(separator: ", ")
  }

  /// What DIGen's graph won't see of the registrations that are carried over.
  private var oldContainerUses: [String] {
    let holders = drafts.values.filter { $0.provider?.takesOldContainer == true }
    let blind = holders.count(where: \.needs.isEmpty)
    let partly = drafts.values.count { draft in
      draft.needs.contains { $0.registration == nil }
        || !draft.needs.isEmpty && draft.provider?.takesOldContainer == true
    }
    var lines: [String] = []
    if blind > 0 {
      lines.append("Providers that only pass the old container on, so that DIGen sees none of their needs: \(blind).")
    }
    if partly > 0 { lines.append("Bindings that still get some of their needs from the old container: \(partly).") }
    return lines
  }

  private func outcomeLines(of position: Int) -> [String] {
    switch outcome.verdicts[position] {
    case .carriedAlready: return ["forwarded already"]
    case .left(let reason): return places.lines(for: reason)
    case .carried(let standing):
      guard let draft = drafts[position] else { return [] }
      var lines = [line(for: draft)]
      let standIns = draft.needs.filter { $0.registration == nil }.map(\.binding)
      if !standIns.isEmpty { lines.append("from the old container: " + standIns.joined(separator: ", ")) }
      if draft.provider?.takesOldContainer == true { lines.append("note: it is given the old container") }
      if let detour = standing.detour {
        lines.append("note: others still ask the old container for it, because " + places.cause(of: detour))
      }
      return lines
    }
  }

  private func line(for draft: Draft) -> String {
    switch draft.form {
    case .annotation(_, _, isAdopted: true): "annotated already"
    case .annotation(_, let declaration, _):
      "\(places.isWritten ? "wrote" : "write"): \(writer.comment(for: draft))  \(places.text(ofOriginal: declaration.header.location))"
    case .provider(let provider): "provider: because " + provider.cause
    }
  }

  private func line(for site: CallSite, of position: Int) -> String {
    let advice = CallSiteAdvice(outcome: outcome, writer: writer).text(for: site, of: position, draft: drafts[position])
    return "resolved at \(places.text(ofOriginal: site.place.location)): " + advice
  }

  private static func number(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
}

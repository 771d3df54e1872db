import DIGenCore

/// The edits that some drafts come to: their bindings, and for a patch, what makes the old containers ask for those.
struct PatchWriter {
  let basis: ImportBasis
  let verdicts: [Verdict]
  let drafts: [Draft]

  private var wiring: OldWiring { basis.wiring }

  var edits: [TextEdit] {
    let bindings = drafts.indices.compactMap(binding)
    guard basis.extent == .code else { return bindings }
    let byHost = Dictionary(grouping: drafts, by: \.host).sorted {
      ($0.key.module, $0.key.library) < ($1.key.module, $1.key.library)
    }
    let roots = Set(byHost.map(\.key.module)).sorted().flatMap { basis.hosts.rootEdits[$0] ?? [] }
    return bindings + roots + byHost.flatMap(connection)
  }

  func request(for draft: Draft) -> NewRequest {
    let text = BindingText(draft, in: wiring.codebase)
    return NewRequest(
      memberName: text.memberName, labels: text.labels, arguments: draft.parameters.map(\.name), effects: draft.effects,
      isRebuiltInTests: standing(of: draft)?.isRebuiltInTests == true)
  }

  func comment(for draft: Draft) -> String {
    BindingText(draft, in: wiring.codebase).comment(hostOptions: basis.hosts.all[draft.host]?.options ?? [])
  }

  private func standing(of draft: Draft) -> Verdict.Standing? {
    guard case .registration(let position) = draft.origin else { return nil }
    return verdicts[position].standing
  }

  private func binding(_ proposal: Int) -> TextEdit? {
    let draft = drafts[proposal]
    switch draft.form {
    case .annotation(_, let declaration, isAdopted: true):
      return declaration.header.annotations.first.map {
        declaration.file.source.claiming(line: $0.location.line, proposal: proposal)
      }
    case .annotation(_, let declaration, isAdopted: false):
      return declaration.file.source.inserting(
        comment: comment(for: draft), above: declaration.header.firstLine, proposal: proposal)
    case .provider(let provider):
      let options = basis.hosts.all[draft.host]?.options ?? []
      return provider.file.source.appending(
        BindingText(draft, in: wiring.codebase).text(of: provider, hostOptions: options), proposal: proposal)
    }
  }

  private func connection(of id: Host.ID, drafts: [Draft]) -> [TextEdit] {
    guard var host = basis.hosts.all[id] else { return [] }
    host.hasProfiles = drafts.contains { $0.profile != nil }
    host.rebuilds = drafts.contains { standing(of: $0)?.isRebuiltInTests == true }
    let library = wiring.libraries[id.library]
    var edits: [TextEdit] = []
    var owners: Set<Symbol> = []
    for draft in drafts {
      if case .instanceMember(let owner)? = draft.provider?.placement.form { owners.insert(owner) }
      guard case .registration(let position) = draft.origin else { continue }
      edits += library.forwarding(of: wiring.registrations[position], to: request(for: draft), in: host)
    }
    return edits + library.support(for: host, owners: owners.sorted { $0.qualifiedName < $1.qualifiedName })
  }
}

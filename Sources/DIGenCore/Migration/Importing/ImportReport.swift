/// The part of the plan that is about an app's old containers: what is left first, since that needs a person.
struct ImportReport {
  let importer: Importer
  /// As the migration leaves them.
  let files: [MigrationFile]
  let isWritten: Bool

  private var all: [Registration] { importer.registrations.filter { !$0.isInput } }

  var totals: [String] {
    let kinds = Dictionary(grouping: all) { registration in
      switch registration.style {
      case .swinject: "Swinject"
      case .factory: "Factory"
      case .handWritten: "Hand-written containers"
      }
    }
    return kinds.sorted { $0.key < $1.key }.map { title, group in
      let providers = group.count { if case .provider = $0.form { true } else { false } }
      let (left, done) = (group.count(where: \.isLeft), group.count(where: \.isAnnotatedAlready))
      return
        "\(title): \(group.count) registration\(group.count == 1 ? "" : "s"), \(group.count - providers - left - done) \(isWritten ? "annotated" : "to annotate"), "
        + (done == 0 ? "" : "\(done) annotated already, ")
        + (importer.isCommentsOnly ? "" : "\(providers) to become providers, ") + "\(left) left."
    }
  }

  var steps: [String] {
    let sites = Dictionary(grouping: importer.wiring.sites, by: \.key)
    let known = Set(all.map(\.key))
    let strays = importer.wiring.sites.filter { !known.contains($0.key) }.map { site in
      "\(site.key.type?.drop { !$0.isLetter } ?? "")  \(place(site.location, in: site.file))\n   left: it is resolved here, but DIGen found no registration of it"
    }
    return (all.filter(\.isLeft) + all.filter { !$0.isLeft }).map {
      step($0, sites: $0.profile == nil ? sites[$0.key] ?? [] : [])
    } + strays
  }

  private func place(_ location: SourceLocation, in file: Int) -> String {
    "\(location.path):\(isWritten ? files[file].currentLine(location.line) : location.line)"
  }

  private func step(_ registration: Registration, sites: [CallSite]) -> String {
    let writer = BindingWriter(importer: importer)
    var lines = ["\(registration.title)  \(place(registration.location, in: registration.file))"]
    switch registration.form {
    case _ where registration.isAnnotatedAlready: lines.append("annotated already")
    case .annotation(let construction):
      let place = place(construction.header.location, in: construction.file)
      lines.append(
        "\(isWritten ? "wrote" : "write"): \(writer.annotation(for: registration, on: construction))  \(place)")
    case .merged(let target):
      lines.append("\(isWritten ? "wrote" : "write"): one more type in the 'as:' of \(target.title)")
    case .provider(let reason): lines.append("provider: because " + reason)
    case .left(let reason, let isBridged):
      lines += zip(["left: ", "fix: "], reason.split(separator: "\n")).map { $0 + $1 }
      if isBridged { lines.append("meanwhile: the new container asks the old one for it") }
    case .input: break
    }
    lines += registration.notes.map { "note: " + $0 }
    var staysWithOld = registration.isLeft
    if case .resettable(let reason) = registration.lifetime, !registration.isLeft {
      staysWithOld = true
      lines.append(
        "note: \(reason), so DIGen builds it and the old container still keeps it; to finish, move it to a child container"
      )
    }
    let request = writer.request(for: registration, passing: registration.parameters.map { _ in "…" })
    for site in sites {
      let place = place(site.location, in: site.file)
      let advice =
        staysWithOld
        ? "keep it for now"
        : site.isPropertyWrapper
          ? "take a '\(registration.service)' in 'init', or in a view write @\(importer.rootName).\(registration.isShared ? "Value(\\.\(request))" : "Owned({ $0.\(request) })")"
          : "write \(importer.propertyName).\(request)"
      lines.append("\(site.isPropertyWrapper ? "injected" : "resolved") at \(place): \(advice)")
    }
    return lines.joined(separator: "\n   ")
  }
}

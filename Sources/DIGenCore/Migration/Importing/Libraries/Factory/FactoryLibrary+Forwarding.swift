import DIGenCore

// Each module's factories forward to one DIGen container. `Keepers` says what holds it.
extension FactoryLibrary {
  func forwarding(of registration: Registration, to request: NewRequest, in host: Host) -> [TextEdit] {
    guard let entry = entries[registration.place] else { return [] }
    var header = registration.attributes
    var bridge = host.bridgeType + ".shared"
    if let keeper = keepers[host.module] {
      let isOwn = keeper == registration.place.owner
      bridge = (isOwn ? "self" : spelling(of: keeper, in: registration.file) + ".shared") + ".\(host.bridgeProperty)()"
      if isOwn, entry.isStored, !holdsSelf(entry.closure, in: registration.list) { header.append("[unowned self]") }
    }
    let parameters = registration.parameters.map { Identifier.escaped($0.name) }
    if !parameters.isEmpty { header.append(parameters.joined(separator: ", ")) }
    let place = registration.place
    let range = entry.closure.range
    let closure = place.closure(
      header.joined(separator: " "), [request.call(on: bridge, askedBy: nil)], replacing: range)
    return [place.replacing(range, with: closure)]
  }

  /// A stored closure that does so keeps its container alive, and the app may rely on that.
  private func holdsSelf(_ closure: ClosureSyntax, in list: TokenList) -> Bool {
    if closure.captures.contains(where: { list.word($0.lowerBound) == "unowned" }) { return false }
    return closure.range.contains { list.word($0) == "self" && list.isRoot($0) }
  }

  func accessor(of host: Host, askedFor key: Registration.Key) -> String {
    let holder = (keepers[host.module] ?? host.owner)?.qualifiedName ?? "Container"
    if holder == key.container { return host.property + "()" }
    // Going through that container would run its code too early. It is no keeper then, so the bridge stands alone.
    if setups[holder] != nil { return host.bridgeType + ".shared.services()" }
    return "\(holder).shared.\(host.property)()"
  }

  func support(for host: Host, owners: [Symbol]) -> [TextEdit] {
    let keeper = keepers[host.module]
    let providers = owners.filter { $0 != keeper }.compactMap { provider(of: $0, in: host) }
    if host.isWritten { return providers }
    var bridge = BridgeText(host: host, members: "static let shared = \(host.bridgeType)()", isThreadSafe: true)
    if host.hasProfiles { bridge.profile = Self.profileChoice }
    var reference = host.bridgeType + ".shared"
    var members: [String] = []
    if let keeper {
      let type = spelling(of: keeper, in: host.file)
      reference = host.bridgeProperty + "()"
      bridge.members =
        "private unowned let oldContainer: \(type)\n\ninit(_ oldContainer: \(type)) { self.oldContainer = oldContainer }"
      bridge.inputs = "unowned let old\(keeper.name): \(type)"
      bridge.inputArguments = "old\(keeper.name): $0"
      bridge.inputValue = "oldContainer"
      members = [
        "nonisolated var \(host.bridgeProperty): Factory<\(host.bridgeType)> { self { \(host.bridgeType)(self) }.cached }"
      ]
    }
    members.insert("nonisolated func \(host.property)() -> \(host.name) { \(reference).services() }", at: 0)
    let access = """
      extension \((keeper ?? host.owner).map { spelling(of: $0, in: host.file) } ?? "Container") {
        /// DIGen's container. Move call sites over to it, and delete each factory once nothing resolves it.
        \(members.joined(separator: "\n  "))
      }
      """
    return host.appending(bridge.declarations + [access]) + providers
  }

  /// Factory only has these contexts in a debug build.
  private static let profileChoice =
    "!FactoryContext.current.isDebug ? .live : FactoryContext.current.isPreview ? .preview : FactoryContext.current.isTest ? .test : .live"

  /// The binding that a container's own providers are called on, unless an earlier patch has written it.
  private func provider(of owner: Symbol, in host: Host) -> TextEdit? {
    let name = "provideOld" + owner.name
    if codebase.declarations(named: name).contains(where: { $0.file.module == host.module }) { return nil }
    let file =
      reading.registrations.first {
        $0.place.owner == owner && $0.file.module == host.module && $0.file.sharers.isEmpty
      }?.file ?? host.file
    let options = (["lifetime: .transient"] + host.options).joined(separator: ", ")
    return file.source.appending(
      "// @Provides(\(options))\nfunc \(name)() -> \(spelling(of: owner, in: file)) { .shared }\n")
  }

  /// A file that imports Swinject too has to say whose `Container` it means.
  private func spelling(of container: Symbol, in file: CodeFile) -> String {
    let isAmbiguous =
      container.kind == .external && !codebase.places(of: SwinjectLibrary.name).isEmpty
      && file.imports(anyOf: ["FactoryKit"])
    return (isAmbiguous ? "FactoryKit." : "") + container.qualifiedName
  }
}

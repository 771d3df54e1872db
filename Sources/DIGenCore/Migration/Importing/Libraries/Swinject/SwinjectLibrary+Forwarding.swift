import DIGenCore

// Each Swinject container gets a DIGen container of its own. Only its registrations hold that, so both are freed together.
extension SwinjectLibrary {
  func forwarding(of registration: Registration, to request: NewRequest, in host: Host) -> [TextEdit] {
    // An alias shares its entry, and so its closure, with another registration.
    if case .alias = registration.recipe { return [] }
    guard let entry = entries[registration.place], let type = registration.type else { return [] }
    let place = registration.place
    var names = Namer(taken: Set(registration.parameters.map(\.name) + [entry.retained ?? ""]))
    let bridge = names.claim("bridge")
    let resolver = names.claim("resolver")

    let typed = registration.parameters.map {
      "\(Identifier.escaped($0.name)): \(codebase.parameterText(for: $0.type))"
    }
    let parameters =
      typed.isEmpty ? resolver : "(" + (["\(resolver): \(Self.resolverType)"] + typed).joined(separator: ", ") + ")"
    var captures = ["\(bridge) = \(entry.receiver.map { $0 + "." } ?? "")\(host.bridgeProperty)"]
    // Without the old closure's capture, the name might be a property, which would hold `self`.
    if let retained = entry.retained, entry.capturesContainer { captures.append(retained) }
    let capture = "[\(captures.joined(separator: ", "))]"
    let header = (registration.attributes + [capture, parameters]).joined(separator: " ")
    var statements = [request.call(on: bridge, askedBy: resolver)]
    if let retained = entry.retained {
      // The old closure kept its container alive, and the app may rely on that.
      statements = ["_ = \(retained)", "return " + statements[0]]
    }

    var edits = entry.completion.map { [place.removing($0)] } ?? []
    if let closure = entry.closure {
      edits.append(place.replacing(closure.range, with: place.closure(header, statements, replacing: closure.range)))
    } else {
      let closure = place.closure(header, statements, replacing: entry.call.range)
      let call = "register(\(lookupArguments(type, named: registration.key.name))) \(closure)"
      edits.append(place.replacing(entry.call.range, with: call))
    }
    return edits
  }

  func support(for host: Host, owners: [Symbol]) -> [TextEdit] {
    if host.isWritten { return [] }
    let inputs = """
      unowned let \(host.bridgeProperty): \(host.bridgeType)

      // @Provides(lifetime: .transient)
      var oldContainer: \(Self.containerType) { \(host.bridgeProperty).container! }

      // @Provides(lifetime: .transient)
      var oldResolver: \(Self.resolverType) { \(host.bridgeProperty).asker() ?? oldContainer }
      """
    let members = """
      private static let tableLock = NSLock()
      nonisolated(unsafe) private static var all: [() -> \(host.bridgeType)?] = []
      private(set) weak var container: \(Self.containerType)?
      /// For each thread, the resolver that is asking, which may be a child of the container.
      private var askers: [Swift.AnyHashable: \(Self.resolverType)] = [:]

      static func of(_ container: \(Self.containerType)) -> \(host.bridgeType) {
        tableLock.lock()
        defer { tableLock.unlock() }
        all.removeAll { $0() == nil }
        if let known = all.compactMap({ $0() }).first(where: { $0.container === container }) { return known }
        let bridge = \(host.bridgeType)()
        bridge.container = container
        all.append { [weak bridge] in bridge }
        return bridge
      }

      /// Gives the resolver that is asking, and puts another in its place if told to.
      @discardableResult func asker(becoming new: (\(Self.resolverType))?? = nil) -> (\(Self.resolverType))? {
        lock.lock()
        defer { lock.unlock() }
        let thread = Swift.AnyHashable(pthread_self())
        let old = askers[thread]
        askers[thread] = new ?? old
        return old
      }
      """
    // Foundation's `Thread` would clash with an app's own.
    let bridge = BridgeText(
      host: host, members: members, inputs: inputs, inputArguments: "\(host.bridgeProperty): $0", inputValue: "self",
      asker: "_ resolver: \(Self.resolverType)",
      prelude: ["let earlier = asker(becoming: resolver)", "defer { asker(becoming: .some(earlier)) }"],
      isThreadSafe: true, furtherImports: ["func Foundation.pthread_self"])
    let access = """
      extension \(Self.containerType) {
        /// DIGen's container. Move call sites over to it, and delete each registration once nothing resolves it.
        nonisolated var \(host.property): \(host.name) {
          var bridge = \(host.bridgeProperty)
          Swift.precondition(!Swift.isKnownUniquelyReferenced(&bridge), "Ask the container that has the registrations.")
          return bridge.services()
        }
        nonisolated var \(host.bridgeProperty): \(host.bridgeType) { .of(self) }
      }
      """
    let imports = host.missingImport(of: Self.name)
    return host.appending(imports + bridge.declarations + [access])
  }
}

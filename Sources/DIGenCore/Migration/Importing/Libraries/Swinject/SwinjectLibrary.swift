import DIGenCore

/// Swinject, with SwinjectAutoregistration.
///
/// A container is a dictionary from a type, a name and argument types to a closure and a scope. Registering a key again
/// replaces its entry and drops its instance. A closure is given the container that was asked, which may be a child's.
struct SwinjectLibrary: OldLibrary {
  static let modules = ["Swinject", "SwinjectAutoregistration", "SwinjectStoryboard"]
  static let name = "Swinject"

  /// How a registration is written, which forwarding has to know.
  struct Entry {
    /// The expression for its container. Nil inside an extension of the container.
    var receiver: String?
    /// Its call of `register` or `autoregister`.
    var call: TokenList.Modifier
    var closure: ClosureSyntax?
    /// The tokens of its `initCompleted`.
    var completion: Range<Int>?
    /// Its closure keeps the container alive, by this name.
    var retained: String?
    /// It does so through its capture list.
    var capturesContainer = false
    /// Registrations that follow each other with no other code between them have the same run.
    var run: Int
  }

  let codebase: Codebase
  let containers: Containers
  let reading: Reading
  let entries: [Place: Entry]

  var title: String { Self.name }
  var locksWhileBuilding: Bool { !codebase.places(of: "synchronize").isEmpty }

  init?(_ codebase: Codebase) {
    guard codebase.files.contains(where: { $0.imports(anyOf: Self.modules) }) else { return nil }
    self.codebase = codebase
    containers = Containers(codebase)
    let resolves = Resolves(codebase)
    var reader = Reader(codebase: codebase, containers: containers, resolves: resolves)
    reader.read()
    var reading = reader.reading
    Self.leaveAutoregistrations(needingRegisteredOptionals: &reading.registrations, in: codebase)
    reading.findings += Mentions(codebase: codebase, containers: containers, understood: reader.understood).findings
    reading.findings += Repeats(codebase: codebase, containers: containers).findings(for: reading.registrations)
    reading.sites = resolves.sites(outside: reading.registrations)
    if containers.haveParents { Self.markSitesThatMayAskAChild(in: &reading, among: containers) }
    self.reading = reading
    entries = reader.entries
  }

  /// A child builds its parent's registrations with its own, and DIGen's container for it knows nothing of the parent's.
  private static func markSitesThatMayAskAChild(in reading: inout Reading, among containers: Containers) {
    let homes = Dictionary(reading.registrations.map { ($0.key, $0.place) }) { first, _ in first }
    for (position, site) in reading.sites.enumerated() {
      let home = site.key.flatMap { homes[$0] }.flatMap(containers.creation(ofReceiverAt:))
      let asked = containers.creation(ofReceiverAt: site.place)
      if home == nil || asked?.place != home?.place { reading.sites[position].kind = .throughChild }
    }
  }

  /// `autoregister` gives a `T?` parameter the registration of `T?` itself, if there is one, and not that of `T`.
  private static func leaveAutoregistrations(
    needingRegisteredOptionals registrations: inout [Registration], in codebase: Codebase
  ) {
    let wrapped = Set(
      registrations.compactMap(\.type).compactMap { wrappedType(in: $0, of: codebase) }.map(codebase.identity))
    for position in registrations.indices {
      // An ask that the library makes has no tokens.
      let needs = registrations[position].asks.filter { $0.range.isEmpty && $0.isOptional }.compactMap(\.type)
      guard needs.map(codebase.identity).contains(where: wrapped.contains) else { continue }
      registrations[position].leaveUnread(
        "it needs an optional that is registered as one", fix: "write it with 'register'")
    }
  }

  func isContainer(_ type: Symbol) -> Bool {
    if Containers.isLibraryType(type) || codebase.inherits(type, fromUnscanned: ["Assembly", "Resolver"]) {
      return true
    }
    return codebase.members(of: type).contains { member in
      guard member.property?.isStored == true, member.isInstanceMember else { return false }
      return codebase.expressionTypes.types(declaredAt: member.place).contains {
        Containers.isContainer($0) || Containers.isAssembler($0)
      }
    }
  }

  func alwaysReaches(_ target: Registration, by ask: Ask, of asker: Registration) -> Bool {
    // Where no container has a parent, a forced request that succeeds has found the only registration that there is.
    if !ask.isOptional, !containers.haveParents { return true }
    // The types of the arguments are part of the key, and only the compiler knows them.
    if ask.isOptional, !ask.arguments.isEmpty { return false }
    guard target.file === asker.file, let own = entries[asker.place], let other = entries[target.place] else {
      return false
    }
    let list = asker.list
    let isInSameBlock = list.areInOneBlock(own.call.range.lowerBound, other.call.range.lowerBound)
    let isThereInTime = target.place.index < asker.place.index || own.run == other.run
    return isInSameBlock && own.receiver == other.receiver && isThereInTime
  }

  func standIn(for ask: Ask, of asker: Registration) -> OldRequest? {
    guard let type = ask.type, let key = ask.key, ask.arguments.isEmpty else { return nil }
    let call = "resolver.resolve(\(lookupArguments(type, named: key.name)))"
    let handle = Registration.Handle(name: "resolver", typeText: Self.resolverType, tokens: [])
    return OldRequest(text: ask.isOptional ? call : call + "!", handle: handle)
  }

  /// `Store.self, name: "disk"`
  func lookupArguments(_ type: TypeID, named name: String?) -> String {
    let metatype = TypeSpeller(table: codebase.program.types, isForCode: true).operand(type) + ".self"
    return metatype + (name.map { ", name: " + Identifier.stringLiteral($0) } ?? "")
  }

  static let resolverType = "any Swinject.Resolver"
  static let containerType = "Swinject.Container"
}

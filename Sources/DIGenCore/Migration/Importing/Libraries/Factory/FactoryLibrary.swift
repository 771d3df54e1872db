import DIGenCore

/// The Factory library, whose module is `Factory` or `FactoryKit`.
///
/// A factory is a computed property of a container. Its instance is kept by that container, but a singleton's is kept
/// for all of them. Anything that can name the property can replace, reset or decorate it.
struct FactoryLibrary: OldLibrary {
  static let modules = ["Factory", "FactoryKit"]
  /// The protocols whose extensions give each of its types further members.
  static let parents = ["Container": ["SharedContainer", "ManagedContainer"], "SharedContainer": ["ManagedContainer"]]

  /// How a registration is written, which forwarding has to know.
  struct Entry {
    var closure: ClosureSyntax
    /// The container stores the closure, which therefore may hold the container only if it did before.
    var isStored: Bool
  }

  let codebase: Codebase
  let containers: Containers
  let reading: Reading
  let entries: [Place: Entry]
  /// For each module, the container type that has to hold DIGen's container, so that both are emptied together.
  let keepers: [Int: Symbol]

  var title: String { "Factory" }
  var locksWhileBuilding: Bool { true }

  init?(_ codebase: Codebase) {
    guard codebase.files.contains(where: { $0.imports(anyOf: Self.modules) }) else { return nil }
    self.codebase = codebase
    containers = Containers(codebase)
    let mentions = Mentions(containers)
    let lifetimes = ContainerUses(containers)
    var reader = Reader(containers: containers, mentions: mentions, uses: lifetimes)
    reader.read()
    setups = Setups(containers)
    let keepers = Keepers(
      reader.registrations, containers: containers, uses: lifetimes, setups: setups,
      areAskedByDeinit: mentions.areAskedByDeinit)
    entries = reader.entries
    self.keepers = keepers.byModule
    var sites = mentions.sites(outside: reader.registrations)
    for (position, site) in sites.enumerated() {
      guard let container = site.key?.container else { continue }
      if setups[container] != nil { sites[position].kind = .startingSetup }
      sites[position].containerMayChange = lifetimes.emptyings[container]?.contains { !$0.isInTest } == true
    }
    reading = Reading(
      registrations: reader.registrations, findings: mentions.findings + lifetimes.findings + keepers.findings,
      sites: sites,
      followedResets: lifetimes.emptyings.values.joined().filter { $0.word == "reset" && !$0.isInTest })
    typesWithInstances = lifetimes.typesWithInstances
  }

  /// The container types that have instances beside their shared one.
  private let typesWithInstances: Set<String>
  let setups: Setups

  func isContainer(_ type: Symbol) -> Bool { containers.isContainer(type) }

  func alwaysReaches(_ target: Registration, by ask: Ask, of asker: Registration) -> Bool {
    if ask.route == .own { return true }
    let container = target.key.container
    let skipsSetup = container != asker.key.container && setups[container] != nil
    return !skipsSetup && !typesWithInstances.contains(container)
  }

  func standIn(for ask: Ask, of asker: Registration) -> OldRequest? {
    ask.arguments.isEmpty ? OldRequest(text: asker.list.text(ask.range)) : nil
  }
}

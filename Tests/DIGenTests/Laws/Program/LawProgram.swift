/// One seed's graph and the questions that are put to its containers. A law rewrites this value.
///
/// Every name starts with the seed's prefix, so the graphs of a whole batch fit into one container.
struct LawProgram: Equatable, Sendable {
  /// A type that carries no annotation, such as a protocol.
  struct PlainDeclaration: Equatable, Sendable {
    var name: String
    var module: Module
    /// Written with `public`, which is dropped in the app.
    var text: String
  }

  /// An accessor that the scenario reads.
  struct Question: Equatable, Sendable {
    var label: String
    var level: Level
    var target: Need.Target
  }

  /// One fake, assigned to these accessors of one service.
  struct Override: Equatable, Sendable {
    var faces: [String]
    var level: Level
  }

  struct Mocking: Equatable, Sendable {
    var real: [String]
    /// Whether the scenario asks the mocking container instead of the root container.
    var isAsked: Bool
  }

  let seed: Int
  let settings: BatchSettings
  var services: [Service] = []
  var declarations: [PlainDeclaration] = []
  var questions: [Question] = []
  var overrides: [Override] = []
  var roots: [String] = []
  var mocking: Mocking?
  var disguise: Disguise?

  var prefix: String { "Seed\(seed)" }

  /// The protocol that all of the seed's instances conform to, and that its collections hold.
  var part: String { prefix + "Part" }

  /// The labels of the instances that the closing rule applies to.
  var labelsWithCleanup: [String] {
    services.flatMap(\.recipes).filter { $0.cleanup != nil }.map(\.label)
  }

  func index(offering label: String) -> Int {
    guard let index = services.firstIndex(where: { $0.offers(label) }) else {
      preconditionFailure("seed \(seed) has no face '\(label)'")
    }
    return index
  }

  func service(offering label: String) -> Service { services[index(offering: label)] }

  func face(_ label: String) -> Face { service(offering: label).faces.filter { $0.label == label }[0] }

  func isOverridden(_ service: Service) -> Bool { overrides.contains { service.offers($0.faces[0]) } }

  /// Every service that the target can stand for, in some profile or container.
  func services(behind target: Need.Target) -> [Service] {
    switch target {
    case .face(let label), .both(let label, _): [service(offering: label)]
    case .base(let label): services.filter { $0.offers(label) || $0.offers(label + "-base") }
    case .collection(let collection): services.filter { $0.collections.contains(collection) }
    case .input, .childFactory, .nothing: []
    }
  }

  /// These services, and all that they need, directly or not.
  func reached(from starts: [Service]) -> [Service] {
    var found: [Service] = []
    var pending = starts
    while let service = pending.popLast() {
      if found.contains(where: { $0.stem == service.stem }) { continue }
      found.append(service)
      pending += service.needs.flatMap { services(behind: $0.target) }
    }
    return found
  }

  /// The profiles in which something asks for a template's face, in the batch's `#if` configuration.
  func askingProfiles(of label: String) -> Set<Profile> {
    var profiles: Set<Profile> = []
    for service in services {
      for recipe in service.recipes where recipe.needs.contains(where: { $0.target == .face(label) }) {
        var existence = service.profiles(of: recipe)
        if service.isMadeOnDemand { existence = Set(service.faces.flatMap { askingProfiles(of: $0.label) }) }
        profiles.formUnion(existence)
      }
    }
    return profiles
  }
}

extension String {
  var lowercasingFirst: String { prefix(1).lowercased() + dropFirst() }
  var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }
}

import DIGenCore

extension FactoryLibrary {
  /// The code of its own that a container type runs when it is first used. Going round that container would skip it.
  struct Setups {
    private var places: [String: Place] = [:]

    init(_ containers: Containers) {
      for type in Set(containers.factories.map(\.owner)) {
        let members = containers.codebase.members(of: type).filter { !$0.place.isInTest }
        places[type.qualifiedName] = members.first { Self.isSetup($0, containers: containers) }?.place
      }
    }

    subscript(container: String) -> Place? { places[container] }

    private static func isSetup(_ member: Declaration, containers: Containers) -> Bool {
      let list = member.file.list
      if member.name == "shared", !member.isInstanceMember, let owner = member.owner {
        return !member.startsAsNew(owner.name)
      }
      if let value = member.value {
        return member.runsOnConstruction && member.name != "manager" && !list.isLiteral(value)
      }
      guard member.isInitializer || member.name == "autoRegister", let brace = member.brace else { return false }
      // A change to the manager or to a factory is accounted for where it is mentioned.
      let autoRegistration = AutoRegistration(containers: containers)
      return !list.statements(in: list.inside(brace)).allSatisfy { autoRegistration.onlyConfigures($0, in: list) }
    }
  }
}

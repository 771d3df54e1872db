import DIGenCore

extension FactoryLibrary {
  /// Factory files an instance and a replacement under a type and a key, which is the property's name unless one is
  /// written. So two factories with one key may be one.
  struct Namesakes {
    private let registrationsByName: [String?: [Registration]]
    /// For each key, a factory that has it and isn't a container's property of that name.
    private var strays: [String?: Place] = [:]
    private let types: TypeTable

    init(_ registrations: [Registration], containers: Containers) {
      let codebase = containers.codebase
      registrationsByName = Dictionary(grouping: registrations, by: \.key.name)
      types = codebase.program.types
      for label in codebase.mentions(of: "key") where Self.isFactorysLabel(label, containers: containers) {
        if let key = label.list.string(in: label.index + 2..<label.index + 3) { strays[key] = label }
      }
      for mention in ["Factory", "ParameterFactory"].flatMap(codebase.mentionsOfType) where !mention.isInBridge {
        guard let declaration = mention.declaration, declaration.property?.isStored == false,
          declaration.owner.map(containers.isContainer) != true, Self.makesFactory(declaration, at: mention)
        else { continue }
        strays[declaration.name] = declaration.place
      }
    }

    func obstacle(to own: Registration) -> Reason? {
      guard let place = strays[own.key.name] ?? twinInAnotherContainer(of: own)?.place else { return nil }
      let cause = "it may share its instance with its namesake at"
      return Reason(cause, at: place.location, fix: "rename one, or have it resolve the other")
    }

    /// All containers share two of the caches. The twin's own scope doesn't count, since any code may change that.
    private func twinInAnotherContainer(of own: Registration) -> Registration? {
      guard ["singleton", "graph"].contains(where: { own.groups.contains(.scope($0, of: nil)) }) else { return nil }
      return registrationsByName[own.key.name]?.first {
        $0.key != own.key && $0.type.map(types.canonical) == own.type.map(types.canonical)
      }
    }

    private static func isFactorysLabel(_ label: Place, containers: Containers) -> Bool {
      guard label.list.isLabel(label.index), let paren = label.list.opener(around: label.index) else { return false }
      let isMadeByName = ["Factory", "ParameterFactory", ">"].contains(label.list.spelling(paren - 1))
      let isMadeByContainer = label.list.call(named: paren - 1).brace != nil
      return label.file.imports(anyOf: FactoryLibrary.modules) && (isMadeByName || isMadeByContainer)
    }

    /// The mention is in the property's body, or is its type.
    private static func makesFactory(_ property: Declaration, at mention: Place) -> Bool {
      let list = mention.list
      let isType = list.opensCall(mention.index + 1) || list.opensGenericArguments(mention.index + 1)
      return isType && property.range.contains { list.opensClosure($0) && $0 != property.brace }
    }
  }
}

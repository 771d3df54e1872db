import DIGenCore

/// The name that each registration's binding has. Registrations of one key, in other profiles or `#if` branches, share it.
struct BindingNames {
  private static let containerMembers: Set = [
    "shutdown", "overriding", "self", "init", "shared", "storage", "graph", "profile",
  ]

  private(set) var byRegistration: [Int: String] = [:]
  /// For each module, what hands out the names that are still free.
  private(set) var namers: [Int: Namer] = [:]

  /// `adopted` are the places of the annotations that registrations take as their own.
  init(
    for carried: [Int], in wiring: OldWiring, graphs: [Int: DependencyGraph], hosts: Hosts, adopted: Set<SourceLocation>
  ) {
    for (module, graph) in graphs {
      let others = graph.accessors.filter { !adopted.contains(graph.primary(of: $0).location) }.map(\.name.text)
      let own = hosts.all.values.filter { $0.module == module }.flatMap { host in
        [host.inputsType, host.bridgeType, host.name + "Lock", host.name].map(Identifier.lowerCamelCased)
      }
      let containers = Set(wiring.registrations.map { "old" + $0.key.container }).union(["oldContainer", "oldResolver"])
      namers[module] = Namer(taken: Self.containerMembers.union(others + own).union(containers))
    }
    var known: [Host.ID: [Registration.Key: String]] = [:]
    // A name that follows from a type goes to the registration that has no other.
    let unnamedFirst =
      carried.filter { wiring.registrations[$0].givenName == nil }
      + carried.filter { wiring.registrations[$0].givenName != nil }
    for position in unnamedFirst {
      let registration = wiring.registrations[position]
      let host = wiring.hostID(of: position)
      let name =
        known[host]?[registration.key]
        ?? claimName(for: registration, in: host.module, types: wiring.codebase.program.types)
      known[host, default: [:]][registration.key] = name
      byRegistration[position] = name
    }
  }

  /// The name that DIGen gives a binding of a plain named type, unless it is told another.
  static func derived(from type: TypeID, in types: TypeTable) -> BindingName? {
    guard types[type].isSimpleName, let symbol = types.symbol(of: type) else { return nil }
    return BindingNaming.derived(fromPath: symbol.path)
  }

  /// A name for what is asked for under `givenName`, or else by its type.
  static func wanted(givenName: String?, type: TypeID?, in types: TypeTable) -> String {
    let derived = type.map { BindingNaming.derived(from: $0, in: types).text } ?? "value"
    let words = (givenName ?? "").split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
    let isUsable = words.count == 1 && words[0].first?.isLowercase == true
    let given = isUsable ? words[0] : Identifier.lowerCamelCased(words.map(Identifier.capitalized).joined())
    return given.isEmpty || !Identifier.isOrdinary(given) ? derived + Identifier.capitalized(given) : given
  }

  private mutating func claimName(for registration: Registration, in module: Int, types: TypeTable) -> String {
    var wanted = Self.wanted(givenName: registration.givenName, type: registration.type, in: types)
    let derived = Self.wanted(givenName: nil, type: registration.type, in: types)
    let isKeyword = Identifier.escaped(wanted) != wanted
    if isKeyword || namers[module]?.taken.contains(wanted) == true && wanted != derived {
      wanted += wanted == derived ? "Value" : Identifier.capitalized(derived)
    }
    return namers[module, default: Namer()].claim(wanted)
  }
}

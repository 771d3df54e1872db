import DIGenCore

extension FactoryLibrary {
  /// Reads each factory's closure and modifiers.
  struct Reader {
    /// The group of the factories that have `onPreview` or `onTest`.
    static let contextScope = "onPreview or onTest"
    private static let scopes: Set = ["singleton", "cached", "shared", "unique", "graph"]
    private static let profiles = ["onPreview": Profile(name: "preview"), "onTest": Profile.test]

    private let containers: Containers
    private let mentions: Mentions
    private let uses: ContainerUses
    private let asks: Asks
    private var obstacles: [Symbol: Reason] = [:]
    private(set) var registrations: [Registration] = []
    private(set) var entries: [Place: Entry] = [:]

    private var codebase: Codebase { containers.codebase }

    init(containers: Containers, mentions: Mentions, uses: ContainerUses) {
      self.containers = containers
      self.mentions = mentions
      self.uses = uses
      asks = Asks(containers: containers)
      for type in Set(containers.factories.map(\.owner)) {
        obstacles[type] = ContainerShape(type: type, containers: containers).obstacle
      }
    }

    mutating func read() {
      for factory in containers.factories { read(factory) }
      let namesakes = Namesakes(registrations, containers: containers)
      for (position, registration) in registrations.enumerated() {
        if let reason = namesakes.obstacle(to: registration) { registrations[position].leave(reason) }
      }
    }

    private mutating func read(_ factory: Containers.Factory) {
      let filling = mentions.fillings[factory.key]
      var registration = start(factory, at: filling?.place ?? factory.declaration.place)
      guard let (call, written) = definition(of: factory, checking: &registration) else {
        return registrations.append(registration)
      }
      var modifiers = written
      if Self.scopes.contains(call.name) { modifiers.insert(call, at: 0) }
      if let filling {
        registration.groups.append(.scope(Mentions.fillingScope, of: factory.key.name))
        if written.contains(where: { !Self.scopes.contains($0.name) }) {
          registration.leave("its modifiers decide whether 'autoRegister()' replaces it")
        }
        // The property sets its own scope each time that it is read.
        modifiers = filling.modifiers + modifiers.filter { Self.scopes.contains($0.name) }
      }
      readScope(in: modifiers, of: &registration, declaredBy: factory)
      var variants: [Registration] = []
      for modifier in modifiers
      where !Self.scopes.contains(modifier.name) && !["scope", "once"].contains(modifier.name) {
        if let profile = Self.profiles[modifier.name], let brace = modifier.brace {
          registration.groups.append(.scope(Self.contextScope, of: nil))
          variants.append(variant(of: registration, factory: factory, for: profile, at: brace))
        } else {
          registration.leave("DIGen has nothing like '\(modifier.name)'")
        }
      }
      if let brace = filling?.brace ?? call.brace {
        readClosure(at: brace, of: factory, isStored: filling != nil, into: &registration)
      } else {
        registration.leave(
          "it is only a promise, which nothing is sure to keep", fix: "register it in 'autoRegister()'")
      }
      registrations += [registration] + variants
    }

    private func start(_ factory: Containers.Factory, at place: Place) -> Registration {
      let key = factory.key
      var registration = Registration(
        key: key, title: "\(key.container).\(factory.declaration.name)", place: place, type: factory.result)
      registration.givenName = factory.declaration.name
      registration.isMemberOfContainer = true
      registration.groups = [.container(key.container)]
      return registration
    }

    /// The call that makes the factory, and the modifiers after it.
    private func definition(of factory: Containers.Factory, checking registration: inout Registration) -> (
      TokenList.Modifier, [TokenList.Modifier]
    )? {
      let declaration = factory.declaration
      let list = declaration.file.list
      if factory.result == nil { registration.leave("its type isn't written") }
      if containers.isAnyContainer(factory.owner) { registration.leave("it is declared for every container") }
      if let obstacle = obstacles[factory.owner] { registration.leave(obstacle) }
      if registration.file.importsConditionally(FactoryLibrary.modules) {
        registration.leave("its file imports Factory only under '#if'")
      }
      guard declaration.isInstanceMember, declaration.property != nil, let brace = declaration.brace else {
        registration.leave("it isn't a computed property of a container's instance")
        return nil
      }
      let shapeFault = Reason("its body isn't one 'self { … }'")
      guard let expression = list.onlyExpression(in: list.inside(brace)) else {
        registration.leave(shapeFault)
        return nil
      }
      var start = expression.lowerBound
      if !list.member(at: start + 1).isEmpty, list.word(start) == "self" { start += 2 }
      if list.member(at: start) == "init" { start += 1 }
      var call = list.call(named: start)
      if list.opensGenericArguments(start + 1),
        let end = expression.first(where: { list.kind($0) == .greater && list.opensCall($0 + 1) })
      {
        call = list.call(named: end)
        call.name = list.word(start)
      }
      let modifiers = list.modifiers(from: call.range.upperBound)
      let isKnownCall =
        ["self", "Factory", "ParameterFactory", "init", "makes", "promised"].contains(call.name)
        || Self.scopes.contains(call.name)
      let hasPlainArguments = call.arguments.allSatisfy {
        $0.label == nil && (list.text($0.range) == "self" || $0.range.lowerBound == call.brace)
      }
      guard isKnownCall, hasPlainArguments, (modifiers.last ?? call).range.upperBound == expression.upperBound,
        codebase.members(named: call.name, of: factory.owner).allSatisfy({ $0.function == nil })
      else {
        registration.leave(shapeFault)
        return nil
      }
      return (call, modifiers)
    }

    private func readScope(
      in modifiers: [TokenList.Modifier], of registration: inout Registration, declaredBy factory: Containers.Factory
    ) {
      let owner = registration.key.container
      let written = modifiers.filter { Self.scopes.contains($0.name) || $0.name == "scope" }
      let names = Set(
        written.map { modifier in
          guard modifier.name == "scope" else { return modifier.name }
          return modifier.arguments.first.flatMap { ContainerUses.scopeName($0.range, in: registration.list) } ?? "…"
        })
      if names.count > 1 { registration.leave("it is given more than one scope") }
      if names.isEmpty { registration.groups.append(.defaultScope(of: owner)) }
      if names.isEmpty, let setting = uses.defaultScopes[owner]?.place, !isInEveryProgram(setting, with: registration) {
        let cause = "another target may use it without the default scope that is set at"
        registration.leave(Reason(cause, at: setting.location, fix: "give it a scope of its own"))
      }
      let scope = names.first ?? uses.defaultScopes[owner]?.name ?? "unique"
      registration.groups += [.scope(scope, of: nil), .scope(scope, of: owner)]
      registration.isSharedWithinResolution = scope == "graph"
      switch scope {
      case "unique", "graph": registration.lifetime = .transient
      case "singleton", "cached": registration.lifetime = .shared
      case "shared": registration.lifetime = .weak
      default:
        registration.lifetime = .shared
        registration.leave("it has the custom scope '.\(scope)'", fix: "make a child container for that scope")
      }
    }

    private func isInEveryProgram(_ place: Place, with registration: Registration) -> Bool {
      guard let module = registration.file.module, place.file.module != nil else { return false }
      return place.file.module == module || !codebase.modulesOfOtherTargets.contains(module)
    }

    private mutating func variant(
      of main: Registration, factory: Containers.Factory, for profile: Profile, at brace: Int
    ) -> Registration {
      var variant = main
      variant.place = main.place.moved(to: brace)
      variant.title += " in .\(profile.name)"
      variant.profile = profile
      readClosure(at: brace, of: factory, isStored: true, into: &variant)
      return variant
    }

    private mutating func readClosure(
      at brace: Int, of factory: Containers.Factory, isStored: Bool, into registration: inout Registration
    ) {
      guard let closure = ClosureSyntax(at: brace, in: registration.list) else { return }
      entries[registration.place] = Entry(closure: closure, isStored: isStored)
      registration.setBody(closure, allowingUnowned: ["self"], in: codebase)
      if let parameter = factory.parameter { readParameters(of: closure, typed: parameter, into: &registration) }
      guard let body = registration.body else { return }
      registration.asks = body.compactMap { asks.ask(at: registration.place.moved(to: $0)) }
      if registration.isKept, mayGiveNil(registration) {
        registration.leave("Factory doesn't keep a nil, and DIGen would", fix: "give it a type that isn't optional")
      }
    }

    /// Several values come as one tuple, which a closure may take apart.
    private func readParameters(
      of closure: ClosureSyntax, typed parameter: TypeID, into registration: inout Registration
    ) {
      let count = max(1, closure.parameterCount(in: registration.list))
      var types = [parameter]
      if count > 1, case .tuple(let elements) = codebase.program.types.canonicalForm(parameter) {
        types = elements.map(\.type)
      }
      guard types.count == count else {
        return registration.leave("its closure doesn't take the parameters of its type")
      }
      registration.parameters = types.enumerated().map { position, type in
        var parameter = registration.parameter(position, of: closure, orNamed: "argument\(position + 1)", in: codebase)
        parameter.type = type
        return parameter
      }
    }

    private func mayGiveNil(_ registration: Registration) -> Bool {
      guard let type = registration.type, case .optional = codebase.program.types.canonicalForm(type) else {
        return false
      }
      return registration.builtType(in: codebase) == nil
    }
  }
}

import DIGenCore

extension SwinjectLibrary {
  /// Reads what builds a registration: its closure or its initializer, and its `initCompleted`.
  struct Body {
    let codebase: Codebase
    let containers: Containers
    let resolves: Resolves
    /// The tokens that stand for the resolver that a closure is given, and for the container itself.
    private var resolverTokens: [Int] = []
    private var containerTokens: [Int] = []
    private var resolverName: String?

    init(codebase: Codebase, containers: Containers, resolves: Resolves) {
      self.codebase = codebase
      self.containers = containers
      self.resolves = resolves
    }

    mutating func read(_ entry: inout Entry, modifiers: [TokenList.Modifier], into registration: inout Registration) {
      let list = registration.list
      let containerName = entry.receiver ?? "self"
      var closures: [ClosureSyntax] = []
      if entry.call.name == "autoregister" {
        Autoregistration(codebase: codebase).read(entry.call, into: &registration)
      } else if let closure = entry.call.brace.flatMap({ ClosureSyntax(at: $0, in: list) }) {
        entry.closure = closure
        closures.append(closure)
        registration.setBody(closure, allowingUnowned: [containerName], in: codebase)
        readParameters(of: closure, into: &registration)
      } else {
        registration.leave("its factory isn't a closure", fix: "call that function in a closure")
      }
      if registration.isForwarded { return }

      let completions = modifiers.filter { $0.name == "initCompleted" }
      if completions.count > 1 { registration.leaveUnread("it has more than one 'initCompleted'") }
      if let modifier = completions.first {
        entry.completion = modifier.range
        if let closure = modifier.brace.flatMap({ ClosureSyntax(at: $0, in: list) }) {
          closures.append(closure)
          registration.check(capturesOf: closure, allowingUnowned: [containerName], in: codebase)
          readCompletion(closure, into: &registration)
        } else {
          registration.leaveUnread("its 'initCompleted' isn't a closure")
        }
      }
      for closure in closures {
        guard findHandles(in: closure, containerName: containerName, of: &registration) else { continue }
        entry.retained = containerName
        if !closure.captures.isEmpty { entry.capturesContainer = true }
      }
      if containerName == "self",
        let method = registration.code.joined().first(where: { isBareContainerMethod($0, in: list) })
      {
        registration.leave(
          "it calls the container's '\(list.word(method))' without 'self'", fix: "write 'self.' in front")
      }
      addHandles(to: &registration, containerName: containerName)
      registration.asks += registration.code.joined().compactMap { ask(at: $0, of: registration) }
    }

    private func isBareContainerMethod(_ index: Int, in list: TokenList) -> Bool {
      let methods = [
        "resolve", "register", "autoregister", "synchronize", "hasAnyRegistration", "resetObjectScope", "removeAll",
      ]
      return list.isRoot(index) && methods.contains(list.word(index))
    }

    private func readParameters(of closure: ClosureSyntax, into registration: inout Registration) {
      let count = max(1, closure.parameterCount(in: registration.list))
      registration.parameters = (1..<count).map { position in
        var parameter = registration.parameter(position, of: closure, orNamed: "argument\(position)", in: codebase)
        parameter.type = parameter.type ?? inferredType(of: parameter, in: registration)
        return parameter
      }
      if let untyped = registration.parameters.first(where: { $0.type == nil }) {
        registration.leave(
          "DIGen can't tell the type of its parameter '\(untyped.name)'", fix: "write that type in the closure")
      }
    }

    /// Swinject looks a registration up by its parameters' types, so only the type that the compiler infers will do.
    private func inferredType(of parameter: Registration.Parameter, in registration: Registration) -> TypeID? {
      let types = parameter.tokens.map {
        codebase.parameterType(ofArgument: $0..<$0 + 1, in: registration.file, expected: registration.type)
      }
      return Set(types).count == 1 ? types[0] : nil
    }

    /// Where the instance's class isn't known, or a path goes on from one of its properties, any of that name may be meant.
    private func properties(setBy completion: ClosureSyntax, of registration: Registration) -> [Declaration] {
      let list = registration.list
      let type = registration.type.flatMap(codebase.program.types.symbol)
      let classes = type.flatMap {
        $0.kind == .declared(.class) ? codebase.family(of: $0) + codebase.subclasses(of: $0) : nil
      }
      return list.statements(in: completion.body).flatMap { statement in
        let path = statement.prefix { [.word, .dot].contains(list.kind($0)) }.dropFirst(2)
        let named = path.flatMap { codebase.declarations(named: list.word($0)) }
        guard path.count == 1, let classes else { return named }
        return named.filter { $0.owner.map(classes.contains) == true }
      }
    }

    private func readCompletion(_ closure: ClosureSyntax, into registration: inout Registration) {
      let list = registration.list
      let instance = registration.parameter(1, of: closure, orNamed: "instance", in: codebase)
      registration.completion = Registration.Completion(instance: instance, body: closure.body)
      let onlySetsProperties = list.statements(in: closure.body).allSatisfy { statement in
        let target = statement.prefix { [.word, .dot].contains(list.kind($0)) }
        return instance.tokens.contains(statement.lowerBound) && target.count >= 3
          && list.isAssignment(target.upperBound)
      }
      if !onlySetsProperties {
        registration.leave(
          "its 'initCompleted' does more than set properties", fix: "write a '// @Provides' function for it")
      }
      // Swinject has stored the instance by then, so such code may resolve it. DIGen would still be building it.
      if let setter = properties(setBy: closure, of: registration).first(where: \.runsCodeWhenSet) {
        registration.leave(Reason("its 'initCompleted' runs the code of the property at", at: setter.place.location))
      }
      let ownNames =
        (registration.body ?? 0..<0).filter(list.isRoot).map(list.word) + registration.parameters.map(\.name)
      let hidden = closure.body.first { list.isRoot($0) && registration.parameters.map(\.name).contains(list.word($0)) }
      if ownNames.contains(instance.name) || hidden != nil {
        registration.leave(
          "its 'initCompleted' and its closure use one name for different things", fix: "rename one of them")
      }
    }

    /// True if the closure holds the container strongly.
    private mutating func findHandles(
      in closure: ClosureSyntax, containerName: String, of registration: inout Registration
    ) -> Bool {
      let list = registration.list
      let ownName = closure.parameters?.first.map { list.word($0.token) } ?? "$0"
      let own = closure.uses(ofParameter: 0, in: list)
      let outer =
        ownName == containerName || containerName == "$0"
        ? [] : closure.body.filter { list.word($0) == containerName && list.isRoot($0) }
      for name in [ownName, containerName]
      where name != "_" && registration.file.locals.isDeclared(name, in: closure.body) {
        registration.leave("it gives the name '\(name)' to something else too", fix: "rename one of them")
      }
      if let use = outer.first, closure.captures.isEmpty,
        let assignment = reassignment(of: registration.place.moved(to: use))
      {
        let cause = "its closure uses '\(containerName)', which may be another container after the assignment at"
        registration.leave(Reason(cause, at: assignment.location, fix: "use the closure's own resolver"))
      }
      if let use = outer.first, let weak = weakDeclaration(of: registration.place.moved(to: use), outside: closure) {
        let cause = "its closure uses '\(containerName)', which isn't held strongly at"
        registration.leave(Reason(cause, at: weak.location, fix: "use the closure's own resolver"))
      }
      if outer.contains(where: {
        [.question, .exclamation].contains(list.kind($0 + 1)) && list.touchesPrevious($0 + 1)
      }) {
        registration.leave("its closure uses '\(containerName)' as an optional", fix: "use the closure's own resolver")
      }
      if !own.isEmpty, ownName != "$0" { resolverName = resolverName ?? ownName }
      resolverTokens += own
      containerTokens += outer
      let isUnowned = closure.captures.contains { list.word($0.lowerBound) == "unowned" }
      return !outer.isEmpty && !isUnowned
    }

    /// The `weak` or `unowned` variable, or the capture of an outer closure, that the name may mean.
    private func weakDeclaration(of use: Place, outside closure: ClosureSyntax) -> Place? {
      let list = use.list
      let isWeak = { (name: Place) in
        let start = Declaration.start(before: name.index, in: name.list)
        return (start..<name.index).contains { ["weak", "unowned"].contains(name.list.word($0)) }
      }
      let outerClosures = list.braces(around: closure.range.lowerBound).filter(list.opensClosure)
      let captures = outerClosures.compactMap { ClosureSyntax(at: $0, in: list) }.flatMap(\.captures)
      let captured = captures.joined().filter { list.word($0) == use.word }.map(use.moved)
      return (codebase.origins(of: use).filter { $0.file !== use.file || !closure.range.contains($0.index) } + captured)
        .first(where: isWeak)
    }

    private func reassignment(of use: Place) -> Place? {
      let variables = codebase.origins(of: use).filter { $0.list.word($0.index - 1) == "var" }
      if variables.isEmpty { return nil }
      return codebase.mentions(of: use.word).first { place in
        place.list.isAssignment(place.index + 1) && place.declaration?.isInitializer != true
          && codebase.origins(of: place).contains(where: variables.contains)
      }
    }

    private func addHandles(to registration: inout Registration, containerName: String) {
      let list = registration.list
      let handleTokens = Set(resolverTokens + containerTokens)
      let others = registration.code.joined().filter { list.isRoot($0) && !handleTokens.contains($0) }.map(list.word)
      var names = Namer(taken: Set(others + registration.parameters.map(\.name)))
      let resolver = names.claim(resolverName ?? "resolver")
      let container = names.claim(containerName == "self" || containerTokens.isEmpty ? "container" : containerName)
      registration.handles = [
        Registration.Handle(name: resolver, typeText: SwinjectLibrary.resolverType, tokens: resolverTokens),
        Registration.Handle(name: container, typeText: SwinjectLibrary.containerType, tokens: containerTokens),
      ]
    }

    private func ask(at index: Int, of registration: Registration) -> Ask? {
      guard let call = resolves.call(at: registration.place.moved(to: index), expected: registration.type) else {
        return nil
      }
      let receiver = call.receiver.count == 1 ? call.receiver.lowerBound : -1
      let isOnHandle =
        resolverTokens.contains(receiver) || containerTokens.contains(receiver) && !containers.haveOtherResolvers
      var ask = call.ask
      if !isOnHandle || !call.isPlain { ask.route = .unknown }
      return ask
    }
  }

  /// Reads `autoregister`, which gives each parameter of an initializer an argument of its type, or else resolves it.
  private struct Autoregistration {
    let codebase: Codebase

    func read(_ call: TokenList.Modifier, into registration: inout Registration) {
      let list = registration.list
      let fix = "write it with 'register'"
      let written = call.arguments.dropFirst().filter { !["name", "initializer"].contains($0.label) }
      let arguments = written.compactMap {
        list.metatype(in: $0.range).flatMap { codebase.type($0, at: registration.place) }
      }
      registration.parameters = written.indices.map { Registration.Parameter(name: "argument\($0 + 1)") }
      guard arguments.count == written.count, let reference = call.arguments.last?.range,
        let (type, initializer) = initializer(reference, of: registration)
      else { return registration.leaveUnread("DIGen can't tell which initializer it calls", fix: fix) }
      for position in arguments.indices { registration.parameters[position].type = arguments[position] }

      var values: [Construction.Value] = []
      for parameter in initializer.parameters {
        guard let wanted = codebase.resolve(parameter.type, in: initializer.scope),
          let value = value(for: wanted, among: arguments, of: &registration)
        else {
          return registration.leaveUnread("DIGen can't tell what its parameter '\(parameter.name)' gets", fix: fix)
        }
        values.append(value)
      }
      registration.recipe = .initializer(Construction(type: type, initializer: initializer, values: values))
    }

    private func initializer(_ reference: Range<Int>, of registration: Registration) -> (
      Symbol, InitializerCall.Initializer
    )? {
      let list = registration.list
      guard let keyword = reference.last(where: { list.word($0) == "init" }),
        let type = codebase.constructedType(namedBy: registration.place.moved(to: keyword), expected: nil)
      else { return nil }
      let labels = (keyword + 1..<reference.upperBound).map(list.word).filter { !$0.isEmpty }
      let fitting = codebase.allInitializers(of: type).filter { initializer in
        labels.isEmpty || initializer.parameters.map { $0.label ?? "_" } == labels
      }
      return fitting.count == 1 && !codebase.inheritsInitializers(type) ? (type, fitting[0]) : nil
    }

    /// The sources don't show how unscanned types are related.
    private func mayBeCast(_ argument: TypeID, to wanted: TypeID) -> Bool {
      let types = codebase.program.types
      let given = types.canonical(types.unwrapped(argument))
      if given == wanted { return true }
      guard let target = types.symbol(of: wanted) else { return true }
      if ["Any", "AnyObject", "Sendable"].contains(target.name) { return true }
      let family = types.members(of: given).compactMap(types.symbol).flatMap(codebase.family)
      if family.contains(target) { return true }
      if types.members(of: given).compactMap(types.symbol).contains(where: { hasSubtype($0, thatIs: target) }) {
        return true
      }
      return target.kind == .external && !types.isPlainValue(wanted) && family.contains { $0.kind == .external }
    }

    /// The cast looks at the argument's type at run time, which may be more than its declared one.
    private func hasSubtype(_ type: Symbol, thatIs target: Symbol) -> Bool {
      if ["Any", "AnyObject", "Sendable"].contains(type.name) || codebase.family(of: target).contains(type) {
        return true
      }
      if type.kind == .declared(.protocol), target.kind == .declared(.protocol) { return true }
      return codebase.subclasses(of: type).contains { codebase.family(of: $0).contains(target) }
    }

    private func value(for wanted: TypeID, among arguments: [TypeID], of registration: inout Registration)
      -> Construction.Value?
    {
      let types = codebase.program.types
      let plain = types.canonical(types.unwrapped(wanted))
      if let position = arguments.firstIndex(where: { types.canonical($0) == plain }) {
        return arguments[..<position].contains { mayBeCast($0, to: plain) } ? nil : .parameter(position)
      }
      // The library casts each argument at run time, and takes the first that fits, so one of a related type may be taken too.
      let supertypes = arguments.compactMap(types.symbol).flatMap(codebase.family)
      if types.symbols(in: plain).contains(where: supertypes.contains) { return nil }
      if arguments.contains(where: { mayBeCast($0, to: plain) }) { return nil }
      if SwinjectLibrary.wrappedType(in: plain, of: codebase) != nil { return nil }
      let index = registration.place.index
      let key = SwinjectLibrary.key(plain, name: nil, argumentCount: 0, in: codebase)
      let isOptional = plain != types.canonical(wanted)
      registration.asks.append(
        Ask(range: index..<index, key: key, type: types.unwrapped(wanted), route: .own, isOptional: isOptional))
      return .ask(registration.asks.count - 1)
    }
  }
}

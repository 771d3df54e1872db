import DIGenCore

extension SwinjectLibrary {
  /// Reads `resolve`, `~>`, and the app's own wrappers of `resolve`.
  struct Resolves {
    /// One call that asks a resolver.
    struct Call {
      var ask: Ask
      /// The tokens of the resolver that it is called on.
      var receiver: Range<Int>
      /// It is `resolve` itself, or a wrapper that does nothing else.
      var isPlain: Bool

      fileprivate func siteKind(in list: TokenList) -> CallSite.Kind {
        guard isPlain, ask.route == .own else { return .indirect }
        // DIGen's container doesn't keep the old one alive, and nothing else may keep what a call has returned.
        let calls = list.outermost(in: receiver).filter { list.opensCall($0) && list.word($0 - 1) != "synchronize" }
        if calls.isEmpty { return ask.isOptional ? .optionalCall : .call }
        return ask.isOptional ? .indirect : .onTemporary
      }
    }

    private enum Wrapper: Equatable {
      /// It is a member of the resolver, and only passes its arguments on.
      case plain(isOptional: Bool)
      case other
    }

    private let codebase: Codebase
    /// The generic functions that resolve their result, by name.
    private var wrappers: [String: Wrapper] = [:]
    private var wrapperDeclarations: Set<Declaration> = []
    /// Some type other than the resolver has a wrapper that is itself called `resolve`.
    private var hasOtherResolve = false

    init(_ codebase: Codebase) {
      self.codebase = codebase
      for inner in codebase.mentions(of: "resolve") where inner.list.opensCall(inner.index + 1) {
        guard let declaration = inner.declaration, Self.returnsItsGenericParameter(declaration),
          !declaration.runsUnnamed
        else { continue }
        wrapperDeclarations.insert(declaration)
        // Another type's `resolve` can't be what is called on a resolver, unless that type is a resolver itself.
        let isOfResolver = declaration.owner.map(Containers.isLibraryType) == true
        if declaration.name == "resolve", !isOfResolver {
          hasOtherResolve = true
          continue
        }
        let wrapper = isOfResolver && !isOverloaded(declaration) ? Self.wrapper(declaration, around: inner) : .other
        wrappers[declaration.name] = wrappers[declaration.name, default: wrapper] == wrapper ? wrapper : .other
      }
    }

    /// The resolver has a function of that name for some particular type, which a call may mean in its place.
    private func isOverloaded(_ wrapper: Declaration) -> Bool {
      codebase.declarations(named: wrapper.name).contains {
        $0.owner.map(Containers.isLibraryType) == true && !Self.returnsItsGenericParameter($0)
      }
    }

    /// `place` is the function's name, or the `~` of `~>`. `expected` is the type that the code around it makes.
    func call(at place: Place, expected: TypeID?) -> Call? {
      let list = place.list
      if list.kind(place.index) == .tilde { return operatorCall(at: place, expected: expected) }
      guard place.word == "resolve" || wrappers[place.word] != nil, list.opensCall(place.index + 1), !place.isDeclaring
      else { return nil }
      let arguments = list.arguments(of: place.index + 1)
      let hasType = arguments.first.map { $0.label == nil } ?? false
      if place.word == "resolve", !hasType, wrappers["resolve"] == nil, !hasOtherResolve { return nil }
      let start = list.startOfChain(endingAt: place.index)
      var end = list.next(place.index + 1)
      let isForced = list.kind(end) == .exclamation && list.touchesPrevious(end)

      var wrapper = wrappers[place.word] ?? (hasType ? .plain(isOptional: true) : .other)
      // With a type, `resolve` may be the library's or the app's. Only `!` shows that it gives an optional.
      if place.word == "resolve", hasType, wrapper != .plain(isOptional: true) {
        wrapper = isForced || !hasTypedOverload ? .plain(isOptional: true) : .other
      }
      let givesOptional = wrapper == .plain(isOptional: true)
      if givesOptional, isForced { end += 1 }
      var ask = self.ask(start..<end, arguments: arguments, at: place, expected: expected)
      ask.isOptional = givesOptional && !isForced
      let isTypeCertain = hasType || !ask.isOptional
      return Call(ask: ask, receiver: start..<max(start, place.index - 1), isPlain: wrapper != .other && isTypeCertain)
    }

    /// The calls that are in no registration's code.
    func sites(outside registrations: [Registration]) -> [CallSite] {
      var inside: Set<Place> = []
      for registration in registrations {
        inside.formUnion(registration.code.joined().map(registration.place.moved))
      }
      var places = Set(wrappers.keys).union(["resolve"]).sorted().flatMap(codebase.mentions)
      for file in codebase.files where file.imports(anyOf: ["SwinjectAutoregistration"]) {
        places += file.list.tokens.indices.filter { file.list.kind($0) == .tilde }.map { Place(file: file, index: $0) }
      }
      return places.filter { !inside.contains($0) }.compactMap(site)
    }

    private func site(at place: Place) -> CallSite? {
      guard let call = call(at: place, expected: nil) else { return nil }
      if let key = call.ask.key { return CallSite(key: key, place: place, kind: call.siteKind(in: place.list)) }
      // What a wrapper resolves is counted where the wrapper is called.
      if place.declaration.map(wrapperDeclarations.contains) == true { return nil }
      let receivers = codebase.expressionTypes.types(ofReceiverAt: place)
      let isWrapper =
        place.word != "resolve"
        || codebase.origins(of: place).compactMap(\.declaration).contains(where: wrapperDeclarations.contains)
      return isWrapper || receivers.contains(where: Containers.isLibraryType) ? CallSite(key: nil, place: place) : nil
    }

    /// The app has given the resolver a `resolve` that takes a type.
    private var hasTypedOverload: Bool {
      wrapperDeclarations.contains { declaration in
        declaration.name == "resolve" && declaration.owner.map(Containers.isLibraryType) == true
          && declaration.function?.parameters.first.map { $0.label == nil } == true
      }
    }

    /// `r~>`, `r ~> T.self`, or `r ~> (T.self, name: …)`.
    private func operatorCall(at place: Place, expected: TypeID?) -> Call? {
      let list = place.list
      guard list.kind(place.index + 1) == .greater, list.touchesPrevious(place.index + 1) else { return nil }
      let operand = place.index + 2
      var end = operand
      var arguments: [TokenList.Argument] = []
      let isPostfix =
        list.kind(operand) == .comma || list.kind(operand).isCloser
        || list.touchesPrevious(place.index) && !list.touchesPrevious(operand)
      if !isPostfix, list.kind(operand) == .leftParen, list.member(at: list.next(operand)) != "self" {
        end = list.next(operand)
        arguments = list.arguments(of: operand)
      } else if !isPostfix {
        guard let last = (operand..<operand + 24).first(where: { list.member(at: $0 - 1) == "self" }) else {
          return nil
        }
        end = last + 1
        arguments = [TokenList.Argument(range: operand..<end)]
      }
      let start = list.startOfChain(endingAt: place.index - 1)
      let ask = ask(start..<end, arguments: arguments, at: place, expected: expected)
      // The operator takes several arguments as one tuple.
      return Call(ask: ask, receiver: start..<place.index, isPlain: !arguments.contains { $0.label == "arguments" })
    }

    private func ask(_ range: Range<Int>, arguments: [TokenList.Argument], at place: Place, expected: TypeID?) -> Ask {
      let list = place.list
      var rest = arguments[...]
      var type: TypeID?
      if let first = arguments.first, first.label == nil {
        rest.removeFirst()
        type = list.metatype(in: first.range).flatMap { codebase.concreteType($0, at: place) }
      } else {
        type = codebase.parameterType(ofArgument: range, in: place.file, expected: expected)
      }
      var ask = Ask(range: range, route: .unknown)
      let name = rest.first { $0.label == "name" && list.text($0.range) != "nil" }.map { list.string(in: $0.range) }
      guard let type, name != .some(nil), !codebase.lacksGenericArguments(type) else { return ask }
      ask.arguments = rest.filter { $0.label != "name" }.map(\.range)
      let wrapped = SwinjectLibrary.wrappedType(in: type, of: codebase)
      ask.key = SwinjectLibrary.key(
        wrapped ?? type, name: name ?? nil, argumentCount: ask.arguments.count, in: codebase)
      if wrapped == nil {
        ask.type = type
        ask.route = .own
      }
      return ask
    }

    private static func returnsItsGenericParameter(_ declaration: Declaration) -> Bool {
      guard let function = declaration.function, let parameter = function.generics.parameters.first else {
        return false
      }
      let name = TypeSyntax.name(parameter)
      return [name, .optional(name), .implicitlyUnwrapped(name)].contains(function.result)
    }

    private static func wrapper(_ declaration: Declaration, around inner: Place) -> Wrapper {
      let list = inner.list
      guard let function = declaration.function, let brace = declaration.brace, function.effects.isEmpty else {
        return .other
      }
      let call = list.startOfChain(endingAt: inner.index)..<list.next(inner.index + 1)
      let isOnSelf = ["", "self."].contains(list.text(call.lowerBound..<inner.index))
      guard isOnSelf, passesOnItsParameters(function, in: list.arguments(of: inner.index + 1), of: list) else {
        return .other
      }
      let body = list.inside(brace)
      let isOptional = if case .optional? = function.result { true } else { false }
      if isOptional { return list.onlyExpression(in: body) == call ? .plain(isOptional: true) : .other }
      let forced = call.lowerBound..<call.upperBound + 1
      let isForced = list.onlyExpression(in: body) == forced && list.kind(call.upperBound) == .exclamation
      return isForced || stopsWithoutValue(body, call: call, in: list) ? .plain(isOptional: false) : .other
    }

    private static func passesOnItsParameters(
      _ function: FunctionDeclaration, in arguments: [TokenList.Argument], of list: TokenList
    ) -> Bool {
      var parameters = function.parameters[...]
      var typeNames = [function.generics.parameters[0] + ".self"]
      if let first = parameters.first, first.label == nil { typeNames.append(parameters.removeFirst().name) }
      guard let type = arguments.first, typeNames.contains(list.text(type.range)),
        parameters.count == arguments.count - 1
      else { return false }
      return zip(parameters, arguments.dropFirst()).allSatisfy { parameter, argument in
        parameter.label == argument.label && parameter.name == list.text(argument.range)
          && (parameter.defaultValue == nil || parameter.label == "name" && parameter.defaultValue == .nil)
      }
    }

    /// `guard let service = resolve(…) else { fatalError(…) }; return service`
    private static func stopsWithoutValue(_ body: Range<Int>, call: Range<Int>, in list: TokenList) -> Bool {
      let statements = list.statements(in: body)
      let start = body.lowerBound
      guard statements.count == 2, list.word(start) == "guard", call.lowerBound == start + 4,
        list.word(call.upperBound) == "else", let stop = list.onlyExpression(in: list.inside(call.upperBound + 1))
      else { return false }
      return ["fatalError", "preconditionFailure"].contains(list.word(stop.lowerBound))
        && list.text(statements[1]) == "return " + list.word(start + 2)
    }
  }

  static func key(_ type: TypeID, name: String?, argumentCount: Int, in codebase: Codebase) -> Registration.Key {
    Registration.Key(container: Self.name, type: codebase.identity(of: type), name: name, argumentCount: argumentCount)
  }

  /// Swinject makes a `Lazy<T>`, a `Provider<T>` or a `T?` from the registration of `T`.
  static func wrappedType(in type: TypeID, of codebase: Codebase) -> TypeID? {
    switch codebase.program.types.canonicalForm(type) {
    case .optional(let wrapped): wrapped
    case .nominal(let symbol, _, let arguments)
    where symbol.kind == .external && ["Lazy", "Provider"].contains(symbol.name):
      arguments.first
    default: nil
    }
  }
}

import DIGenCore

extension HandWrittenContainer {
  /// Reads the class's parts, and what the project does to its `lazy var`s.
  struct Reader {
    let codebase: Codebase
    let declaration: Declaration
    let parts: [Declaration]
    let deinitializer: Deinitializer?
    private let partsByName: [String: [Declaration]]

    init(codebase: Codebase, declaration: Declaration, parts: [Declaration], deinitializer: Deinitializer?) {
      self.codebase = codebase
      self.declaration = declaration
      self.parts = parts
      self.deinitializer = deinitializer
      partsByName = Dictionary(grouping: parts, by: \.name)
    }

    private var owner: String { declaration.owner?.qualifiedName ?? "" }

    var reading: Reading {
      let registrations = parts.map(registration)
      var findings = zip(parts, registrations).filter(\.0.isLazy).flatMap(changes)
      for place in codebase.places(of: "ReferenceWritableKeyPath")
      where place.list.word(place.index + 2) == declaration.name {
        let lazies = zip(parts, registrations).filter(\.0.isLazy)
        findings += lazies.map {
          Finding(.replacement, of: .key($1.key), at: place, "it may be assigned through the key path at")
        }
      }
      for place in codebase.mentions(of: "Mirror") where reflectsContainer(mirrorAt: place) {
        findings.append(Finding(.unknown, of: .everything, at: place, "its container is looked into by the mirror at"))
      }
      if let subclass = declaration.owner.flatMap(codebase.subclassing) {
        findings.append(Finding(.replacement, of: .everything, at: subclass, "a subclass may override it at"))
      }
      if let deinitializer, deinitializer.passesSelf || !deinitializer.members.isDisjoint(with: parts) {
        let cause = "DIGen's container can't be made while its class is freed, and may be needed at"
        findings.append(Finding(.unknown, of: .everything, at: deinitializer.place, cause))
      }
      return Reading(registrations: registrations, findings: findings)
    }

    /// A `lazy var` stays empty while only DIGen's container asks for its instance, and a mirror would see that.
    private func reflectsContainer(mirrorAt place: Place) -> Bool {
      guard let type = declaration.owner, let subject = place.list.call(named: place.index).arguments.first else {
        return false
      }
      let types = codebase.expressionTypes.types(ofExpressionEndingAt: place.moved(to: subject.range.upperBound - 1))
      return codebase.family(of: type).contains { types.contains($0) || place.owner == $0 }
    }

    private func key(for name: String) -> Registration.Key {
      Registration.Key(container: owner, module: declaration.owner?.module, name: name)
    }

    private func type(of member: Declaration) -> TypeID? {
      if member.function?.isGeneric == true { return nil }
      let written =
        member.function?.result ?? member.property.flatMap { codebase.program.knownType(of: $0, in: member.scope) }
      if case .opaque? = written { return nil }
      if case .implicitlyUnwrapped? = written { return nil }
      let type = written.flatMap { codebase.resolve($0, in: member.scope) }
      let isInferred = member.property != nil && member.property?.type == nil
      return isInferred && type.map(mayNotBeWhatItsCallGives) == true ? nil : type
    }

    /// The name may be a function's, or the class may inherit a failable initializer.
    private func mayNotBeWhatItsCallGives(_ type: TypeID) -> Bool {
      guard let symbol = codebase.program.types.symbol(of: type) else { return false }
      let inherited = codebase.family(of: symbol).dropFirst().flatMap(codebase.initializers)
      return codebase.hasFunction(named: symbol.name)
        || inherited.contains { $0.function?.kind == .initializer(isFailable: true) }
    }

    private func registration(for part: Declaration) -> Registration {
      var registration = Registration(
        key: key(for: part.name), title: "\(owner).\(part.name)", place: part.place, type: type(of: part))
      registration.isMemberOfContainer = true
      registration.lifetime = part.isLazy ? .shared : .transient
      registration.givenName = part.isLazy ? part.name : Identifier.lowerCamelCased(String(part.name.dropFirst(4)))
      let body = body(of: part)
      registration.recipe = codebase.forwarding(in: part.range, at: part.place) ?? .body(body)
      if registration.type == nil {
        registration.leave("its type isn't written, or is generic, opaque or implicitly unwrapped")
      }
      if part.function?.hasSendingResult == true { registration.leave("its result is 'sending'") }
      if part.file.module != declaration.file.module { registration.leave("it is in another module than its class") }
      if !declaration.place.conditions.isEmpty || declaration.header.hasAttribute("available") {
        registration.leave("its class is under '#if' or '@available'")
      }
      if let sharer = declaration.file.sharers.first {
        registration.leave("its class's file is also compiled by '\(sharer)'")
      }
      if part.isLazy, hasObservers(part) {
        registration.leave("it has 'willSet' or 'didSet', or is declared with another")
      }
      if let function = part.function { readSignature(function, of: part, into: &registration) }
      if !registration.isForwarded { registration.asks = body.compactMap { ask(at: part.place.moved(to: $0)) } }
      return registration
    }

    /// For a `lazy var`, its value, or the statements of `{ … }()`.
    private func body(of part: Declaration) -> Range<Int> {
      let list = part.file.list
      guard let value = part.value else { return part.brace.map(list.inside) ?? 0..<0 }
      let isCalledClosure =
        list.kind(value.lowerBound) == .leftBrace && list.next(value.lowerBound) + 2 == value.upperBound
      guard isCalledClosure, let closure = ClosureSyntax(at: value.lowerBound, in: list),
        closure.body.lowerBound == value.lowerBound + 1
      else { return value }
      return closure.body
    }

    private func hasObservers(_ part: Declaration) -> Bool {
      let list = part.file.list
      guard let value = part.value else { return false }
      return list.items(in: value).count > 1
        || list.outermost(in: value).contains {
          list.kind($0) == .leftBrace && ["willSet", "didSet"].contains(list.word($0 + 1))
        }
    }

    private func readSignature(
      _ function: FunctionDeclaration, of part: Declaration, into registration: inout Registration
    ) {
      registration.effects = function.effects
      if function.effects.contains(.async) {
        registration.leave("it is 'async', and DIGen would build it on the main actor")
      }
      if function.isRethrowing || function.thrownType != nil {
        registration.leave("it has 'rethrows' or a typed 'throws'")
      }
      let list = registration.list
      let written = list.items(in: list.inside(part.nameToken + 1))
      if written.contains(where: { list.kind($0.lowerBound) == .at }) {
        registration.leave(Registration.wrappedParameter)
      }
      for parameter in function.parameters {
        let tokens = (registration.body ?? 0..<0).filter { list.word($0) == parameter.name && list.isRoot($0) }
        let isOpaque = if case .opaque = parameter.type { true } else { false }
        let type = isOpaque ? nil : codebase.resolve(parameter.type, in: part.scope)
        registration.parameters.append(Registration.Parameter(name: parameter.name, type: type, tokens: tokens))
        let isPlainClosure =
          type.flatMap(codebase.program.types.function) != nil && !parameter.specifiers.contains(.escaping)
        if type == nil || isPlainClosure || !parameter.specifiers.isSubset(of: .escaping) || parameter.name == "_" {
          registration.leave("DIGen can't pass on its parameter '\(parameter.label ?? parameter.name)'")
        }
      }
    }

    /// A use of one of the class's parts, or of one of its constants.
    private func ask(at place: Place) -> Ask? {
      let list = place.list
      let name = place.word
      let start = list.startOfChain(endingAt: place.index)
      let isOnSelf = start == place.index - 2 && list.word(start) == "self"
      let isBare =
        list.isRoot(place.index) && !place.isDeclaring
        && place.file.locals.declaration(of: name, usedAt: place.index) == nil
      guard isOnSelf || isBare, let type = declaration.owner,
        case let members = codebase.members(named: name, of: type),
        members.count == 1, let member = members.first, member.isInstanceMember
      else { return nil }
      var ask = Ask(range: start..<place.index + 1, key: key(for: name), type: self.type(of: member), route: .own)
      guard let function = member.function else {
        let isConstant = member.property?.isConstant == true
        guard isConstant || partsByName[name] != nil else { return nil }
        if mayChange(at: place, hasReferenceType: isConstant || isReference(member)) { ask.route = .unknown }
        if isUnusedValue(ask.range, in: list) { ask.route = .unknown }
        return ask
      }
      guard partsByName[name] != nil else { return nil }
      let call = list.call(named: place.index)
      ask.range = start..<call.range.upperBound
      ask.arguments = call.arguments.map(\.range)
      let isPlainCall = list.opensCall(place.index + 1) && list.kind(call.range.upperBound - 1) == .rightParen
      if !isPlainCall || ask.arguments.count != function.parameters.count || !function.effects.isEmpty {
        ask.route = .unknown
      }
      return ask
    }

    /// Swift doesn't read a variable that is a statement by itself, unless that is a block's result.
    private func isUnusedValue(_ range: Range<Int>, in list: TokenList) -> Bool {
      guard list.startsStatement(range.lowerBound), let brace = list.opener(around: range.lowerBound) else {
        return false
      }
      let statements = list.statements(in: list.inside(brace))
      return statements.count > 1 && statements.contains(range)
    }

    private func changes(to part: Declaration, _ registration: Registration) -> [Finding] {
      let hasReferenceType = isReference(part)
      return codebase.mentions(of: part.name).compactMap { place in
        let list = place.list
        let isKeyPath =
          list.kind(place.index - 2) == .backslash
          || list.kind(list.startOfChain(endingAt: place.index) - 1) == .backslash
        guard
          isKeyPath
            ? mayBeKeyPath(toOwnerAt: place)
            : mayChange(at: place, hasReferenceType: hasReferenceType) && mayMean(part, at: place)
        else { return nil }
        let cause = list.isAssignment(place.index + 1) ? "it is assigned at" : "it may be changed at"
        return Finding(.replacement, of: .key(registration.key), at: place, cause)
      }
    }

    private func mayBeKeyPath(toOwnerAt place: Place) -> Bool {
      let root = place.moved(to: place.index - 2)
      if place.list.isCapitalized(root.index) { return root.word == declaration.name }
      // Without a root, only a subscript in a file that knows the class is likely to write through it.
      return place.list.words.contains("keyPath") || !codebase.places(of: "ReferenceWritableKeyPath").isEmpty
    }

    private func mayMean(_ part: Declaration, at place: Place) -> Bool {
      guard !place.list.isLabel(place.index), let type = declaration.owner else { return false }
      let family = codebase.family(of: type)
      guard place.list.kind(place.index - 1) == .dot else {
        let isInProtocol = place.owner.map(family.dropFirst().contains) == true
        return isInProtocol || codebase.origins(of: place).contains(part.place)
      }
      let receivers = codebase.expressionTypes.types(ofReceiverAt: place)
      return codebase.expressionTypes.isReceiverUncertain(at: place)
        || receivers.contains { family.contains($0) || codebase.family(of: $0).contains(type) || $0.name == type.name }
    }

    /// A value, unlike a reference, also changes through its members.
    private func mayChange(at place: Place, hasReferenceType: Bool) -> Bool {
      let list = place.list
      let start = list.startOfChain(endingAt: place.index)
      if list.isAssignment(place.index + 1) || list.kind(start - 1) == .ampersand && list.kind(start - 2) != .ampersand
      {
        return true
      }
      if let tuple = list.opener(around: place.index), list.kind(tuple) == .leftParen,
        !list.touchesPrevious(tuple) || list.kind(tuple - 1) != .word,
        list.isAssignment(list.next(tuple))
      {
        return true
      }
      // An optional is a value, whatever it holds, and a protocol's `mutating` method may replace even an object.
      let isUnwrapped = [.question, .exclamation].contains(list.kind(place.index + 1))
      let direct = list.member(at: place.index + (isUnwrapped ? 2 : 1))
      if direct == "take" && !isUnwrapped || !direct.isEmpty && isDeclaredMutating(direct) && mayBeOfObject(direct) {
        return true
      }
      if hasReferenceType { return false }
      if list.opensCall(place.index + 1) { return isDeclaredMutating("callAsFunction") }
      return mayChangeValue(endingBefore: place.index + 1, from: start, in: list)
    }

    /// Follows the members and subscripts that come after a value.
    private func mayChangeValue(endingBefore end: Int, from start: Int, in list: TokenList) -> Bool {
      let isInParentheses =
        list.kind(end) == .rightParen && list.partner(end) == start - 1
        && !(list.touchesPrevious(start - 1) && list.kind(start - 2) == .word)
      if isInParentheses { return mayChangeValue(endingBefore: end + 1, from: start - 1, in: list) }
      let member = list.member(at: end)
      if changesOnReading(list.kind(end) == .leftBracket ? "subscript" : member) { return true }
      if !member.isEmpty, list.call(named: end + 1).range.count > 1 { return mayMutate(member) }
      // A tuple's element follows its dot as a number.
      if list.kind(end) == .dot { return mayChangeValue(endingBefore: end + 2, from: start, in: list) }
      let goesOn = list.touchesPrevious(end) && [.question, .exclamation, .leftBracket].contains(list.kind(end))
      return goesOn ? mayChangeValue(endingBefore: list.next(end), from: start, in: list) : list.isAssignment(end)
    }

    private func mayMutate(_ method: String) -> Bool {
      !codebase.hasFunction(named: method) || isDeclaredMutating(method)
    }

    /// It isn't only a method of the app's own structs and enums.
    private func mayBeOfObject(_ method: String) -> Bool {
      codebase.declarations(named: method).contains { [.external, .declared(.protocol)].contains($0.owner?.kind) }
    }

    private func isDeclaredMutating(_ method: String) -> Bool {
      codebase.places(of: "mutating").contains {
        $0.declaration?.name == method || $0.list.word($0.index + 2) == method
      }
    }

    /// Some value's member of that name is `lazy`, or has a `mutating get`.
    private func changesOnReading(_ member: String) -> Bool {
      let isLazy = codebase.declarations(named: member).contains { $0.isLazy && $0.owner?.kind != .declared(.class) }
      return isLazy
        || codebase.places(of: "mutating").contains { place in
          place.list.word(place.index + 1) == "get" && (place.declaration?.property?.name ?? "subscript") == member
        }
    }

    private func isReference(_ member: Declaration) -> Bool {
      type(of: member).map(codebase.isSurelyReference) ?? false
    }
  }
}

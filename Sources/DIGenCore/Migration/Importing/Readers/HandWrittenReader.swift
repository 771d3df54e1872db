/// Reads the classes whose `lazy var`s and `make…` methods build an app's parts.
struct HandWrittenReader {
  private struct Member {
    var name: String
    var token: Int
    var type: String?
    var body: Range<Int>
    var replaced: Range<Int>
    /// Nil for a property.
    var function: FunctionDeclaration?
    var isLazy = false
    var header: DeclarationHeader
  }

  private static let suffixes = [
    "Container", "Dependencies", "Assembly", "Assembler", "CompositionRoot", "Injector", "Locator", "Factory",
  ]

  let wiring: OldWiring
  let survey: Survey
  private var graph: DependencyGraph { wiring.graph }

  func read() {
    for (file, list) in wiring.lists {
      let types = graph.sources.files[file].types
      guard types.contains(where: { $0.kind == .class }) else { continue }
      let positions = Dictionary(
        list.tokens.indices.map { ([list.tokens[$0].location.line, list.tokens[$0].location.column], $0) }
      ) { $1 }
      let token = { (location: SourceLocation) in positions[[location.line, location.column]] }
      for position in types.indices where types[position].kind == .class {
        let scope = Scope(file: file, type: position)
        guard let symbol = graph.sources.symbol(of: scope), !survey.isFake(symbol), !graph.program.isGeneric(scope),
          symbol.effectiveAccess >= .internal,
          graph.program.possibleSuperclass(writtenIn: scope) == nil, survey.subtypes[symbol] == nil,
          let keyword = token(types[position].header.location),
          let brace = (keyword..<list.tokens.count).first(where: { list.kind($0) == .leftBrace })
        else { continue }
        let members = members(of: symbol, inFile: file, list: list, token: token)
        guard isContainer(symbol, members: members, list: list, scope: scope) else { continue }
        let container = HandWrittenContainer(symbol: symbol, scope: scope, brace: brace, list: list)
        wiring.handWritten.append(container)
        add(members, of: container)
      }
    }
  }

  private func members(of symbol: Symbol, inFile file: Int, list: TokenList, token: (SourceLocation) -> Int?)
    -> [Member]
  {
    var found: [Member] = []
    for (property, scope) in survey.properties[symbol] ?? []
    where scope.file == file && property.header.modifiers.contains(.lazy) {
      guard let name = token(property.header.location), let parent = list.opener(around: name),
        let equals = list.outermost(in: name..<list.partner(parent)).first(where: { list.kind($0) == .equals }),
        let value = list.statements(in: equals + 1..<max(equals + 1, list.partner(parent))).first
      else { continue }
      let isClosure = list.kind(value.lowerBound) == .leftBrace && list.next(value.lowerBound) + 2 == value.upperBound
      let body = isClosure ? ClosureSyntax(at: value.lowerBound, in: list)?.body ?? value : value
      let type = property.knownType.flatMap { try? graph.resolver.resolve($0, in: scope) }.map(wiring.spelling)
      found.append(
        Member(
          name: property.name, token: name, type: type, body: body, replaced: value, isLazy: true,
          header: property.header))
    }
    for (function, scope) in survey.functions[symbol] ?? []
    where scope.file == file && !function.header.modifiers.contains(.static) {
      guard case .function(let name) = function.kind, name.hasPrefix("make"),
        name.dropFirst(4).first?.isUppercase == true,
        let result = function.result, let keyword = token(function.header.location),
        let brace = list.outermost(in: keyword..<list.tokens.count).first(where: { list.kind($0) == .leftBrace })
      else { continue }
      let type = function.isGeneric ? nil : (try? graph.resolver.resolve(result, in: scope)).map(wiring.spelling)
      found.append(
        Member(
          name: name, token: keyword + 1, type: type, body: list.inside(brace), replaced: list.inside(brace),
          function: function, header: function.header))
    }
    return found.sorted { $0.token < $1.token }
  }

  /// Its name says so and it builds some scanned type, or it does nothing but build them from each other.
  private func isContainer(_ symbol: Symbol, members: [Member], list: TokenList, scope: Scope) -> Bool {
    let building = members.filter { member in
      member.body.contains { index in
        list.isRoot(index) && list.kind(index + 1) == .leftParen && list.word(index).first?.isUppercase == true
          && graph.names.symbol(at: [list.word(index)], from: scope).module != nil
      }
    }
    let names = Set(members.map(\.name))
    let isWiring = members.contains {
      $0.body.contains { list.kind($0 + 1) != .colon && names.contains(list.word($0)) }
    }
    // A class called `…Factory` is as often a service that makes one kind of thing.
    if Self.suffixes.dropLast().contains(where: symbol.name.hasSuffix) { return !building.isEmpty }
    let methods = (survey.functions[symbol] ?? []).count {
      if case .function = $0.declaration.kind { true } else { false }
    }
    let isOnlyMembers = methods == members.count { $0.function != nil } && building.count == members.count
    return isWiring && isOnlyMembers && members.count >= (symbol.name.hasSuffix("Factory") ? 2 : 3)
  }

  private func add(_ members: [Member], of container: HandWrittenContainer) {
    let (list, owner) = (container.list, container.symbol.qualifiedName)
    var inputs: [String: Registration] = [:]
    for (property, scope) in survey.properties[container.symbol] ?? []
    where property.isConstant && property.isStored && !property.isStatic && property.header.condition.isAlways {
      guard
        let type = graph.program.knownType(of: property, in: scope).flatMap({
          try? graph.resolver.resolve($0, in: scope)
        }),
        graph.types.symbols(in: type).allSatisfy({ $0.effectiveAccess >= .internal })
      else { continue }
      let input = start(property.name, service: wiring.spelling(of: type), at: container.brace, in: container)
      input.form = .input(expression: Identifier.escaped(property.name))
      inputs[property.name] = input
    }
    for member in members {
      let registration = start(member.name, service: member.type ?? "", at: member.token, in: container)
      (registration.body, registration.replaced) = (member.body, member.replaced)
      registration.lifetime = member.isLazy ? .shared : .transient
      if !member.isLazy { registration.givenName = Identifier.lowerCamelCased(String(member.name.dropFirst(4))) }
      registration.attributes = member.header.attributes.filter { ["MainActor", "available"].contains($0.name) }.map {
        "@" + $0.name + ($0.arguments.map { "(\($0))" } ?? "")
      }
      if member.type == nil { registration.leave("its type isn't written, or is generic") }
      if let function = member.function { addParameters(of: function, to: registration, in: container) }
      let locals = Set(registration.parameters.map(\.name)).union(list.declaredNames(in: member.body))
      let uses = member.body.compactMap { index -> Registration.Use? in
        let (name, isExplicit) = (list.word(index), list.kind(index - 1) == .dot && list.word(index - 2) == "self")
        guard isExplicit || list.isRoot(index) && !locals.contains(name), list.kind(index + 1) != .equals else {
          return nil
        }
        let (start, key) = (isExplicit ? index - 2 : index, Registration.Key(owner: owner, name: name))
        if inputs[name] != nil { return .init(range: start..<index + 1, key: key) }
        guard let other = members.first(where: { $0.name == name }) else { return nil }
        guard let function = other.function else { return .init(range: start..<index + 1, key: key) }
        let arguments = list.kind(index + 1) == .leftParen ? list.arguments(of: index + 1).map(\.range) : nil
        guard let arguments, arguments.count == function.parameters.count, function.effects.isEmpty else { return nil }
        return .init(range: start..<list.next(index + 1), key: key, arguments: arguments)
      }
      wiring.add(uses, to: registration)
      if member.isLazy, let use = survey.uses(of: member.name).first(where: { isAssignment($0, to: container.symbol) })
      {
        registration.leave(
          "it is assigned at \(use.mention.location.brief)"
        )
      }
      wiring.registrations.append(registration)
    }
    wiring.registrations += inputs.values.sorted { $0.title < $1.title }
  }

  private func isAssignment(_ use: Survey.Use, to owner: Symbol) -> Bool {
    guard case .assignment = use.mention.use else { return false }
    return use.mention.path.count > 1 && use.mention.path[0] != "self" || use.user == owner
  }

  private func start(_ name: String, service: String, at token: Int, in container: HandWrittenContainer) -> Registration
  {
    let registration = Registration(
      .handWritten(container), at: token, in: container.list,
      surroundings: Surroundings(
        of: max(token, container.brace + 1), in: container.list, file: container.scope.file, graph: graph),
      key: .init(owner: container.symbol.qualifiedName, name: name), service: service)
    registration.givenName = name
    return registration
  }

  private func addParameters(
    of function: FunctionDeclaration, to registration: Registration, in container: HandWrittenContainer
  ) {
    registration.effects = function.effects
    let speller = TypeSpeller(table: graph.types, isForCode: true)
    for parameter in function.parameters {
      let type = try? graph.resolver.resolve(parameter.type, in: container.scope)
      registration.parameters.append(
        .init(name: parameter.name, type: type.map { speller.parameter($0, parameter.specifiers) }))
      if !parameter.specifiers.isSubset(of: .escaping) || parameter.name == "_" {
        registration.leave("DIGen can't pass on its parameter '\(parameter.label ?? parameter.name)'")
      }
    }
  }
}

extension TokenList {
  /// The names that `let`, `var`, `for` and closures declare in some code.
  func declaredNames(in range: Range<Int>) -> Set<String> {
    var names: Set<String> = []
    for index in range {
      if ["let", "var", "for", "func"].contains(word(index)), kind(index - 1) != .dot, kind(index + 1) != .colon {
        names.formUnion(kind(index + 1) == .leftParen ? inside(index + 1).map(word) : [word(index + 1)])
      }
      if let closure = ClosureSyntax(at: index, in: self) { names.formUnion(closure.parameters?.map(\.name) ?? []) }
    }
    return names.subtracting([""])
  }
}

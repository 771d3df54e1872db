/// Sees whether a registration only calls an initializer, and learns its parameters' types from the calls that it makes.
struct ConstructionReader {
  private struct Initializer {
    var parameters: [ParameterDeclaration]
    /// Nil for an implicit one.
    var header: DeclarationHeader?
    var scope: Scope
  }

  let wiring: OldWiring
  let survey: Survey
  /// The registration behind each key.
  let targets: [Registration.Key: Registration]

  private var graph: DependencyGraph { wiring.graph }

  /// Nil if it does anything else.
  func construction(of registration: Registration) -> Construction? {
    let list = registration.list
    var statements = list.statements(in: registration.body)
    guard var call = statements.popLast(), !registration.needsOwner else { return nil }
    var locals: [String: Range<Int>] = [:]
    for statement in statements {
      guard list.word(statement.lowerBound) == "let", let equals = statement.first(where: { list.kind($0) == .equals }),
        let use = registration.uses.first(where: { $0.range == equals + 1..<statement.upperBound })
      else { return nil }
      let name = list.word(statement.lowerBound + 1)
      let count = call.count { list.isRoot($0) && list.word($0) == name }
      guard count == 1 || count > 1 && targets[use.key]?.isShared == true else { return nil }
      locals[name] = use.range
    }
    while ["return", "try", "await"].contains(list.word(call.lowerBound)) { call = call.dropFirst() }
    guard list.kind(call.upperBound - 1) == .rightParen, case let paren = list.partner(call.upperBound - 1),
      paren > call.lowerBound,
      let symbol = callee(call.lowerBound..<paren, of: registration)
    else { return nil }
    let arguments = list.arguments(of: paren)
    guard let (initializer, positions) = initializer(of: symbol, taking: arguments.map(\.label)) else { return nil }
    var values: [Construction.Value] = []
    for position in positions {
      guard let position else {
        values.append(.kept)
        continue
      }
      guard let value = value(of: arguments[position].range, in: registration, locals: locals) else { return nil }
      values.append(value)
    }
    return construction(of: symbol, through: initializer, values: values, for: registration)
  }

  /// For `autoregister`, where each parameter is an argument of its type, or else is resolved by its type.
  func automaticConstruction(of registration: Registration) -> Construction? {
    let list = registration.list
    guard let (reference, types) = registration.automatic,
      let keyword = reference.last(where: { list.word($0) == "init" }),
      let symbol = callee(reference.lowerBound..<keyword + 1, of: registration)
    else { return nil }
    let labels = (keyword + 1..<reference.upperBound).map(list.word).filter { !$0.isEmpty }.map { $0 == "_" ? nil : $0 }
    let fitting = initializers(of: symbol).filter {
      keyword + 1 == reference.upperBound || $0.parameters.map(\.label) == labels
    }
    guard fitting.count == 1, let initializer = fitting.first else { return nil }
    let given = types.map { wiring.type($0, in: registration.surroundings.scope).map(graph.identity) }
    var values: [Construction.Value] = []
    for parameter in initializer.parameters {
      guard let type = try? graph.resolver.resolve(parameter.type, in: initializer.scope) else { return nil }
      let wanted = [type, graph.types.unwrapped(type)].map(graph.identity)
      if let position = given.firstIndex(where: { $0.map(wanted.contains) == true }) {
        values.append(.runtime(position))
      } else {
        values.append(.need(.init(type: wanted.first { targets[.init(type: $0)] != nil } ?? wanted[0]), members: ""))
      }
    }
    return construction(of: symbol, through: initializer, values: values, for: registration)
  }

  /// Gives each untyped parameter the type of an initializer's or a registration's parameter that it is passed as.
  func inferTypes(of registration: Registration) {
    let list = registration.list
    func give(_ type: @autoclosure () -> String?, to range: Range<Int>) {
      guard let index = parameter(at: range, of: registration), registration.parameters[index].type == nil else {
        return
      }
      registration.parameters[index].type = type()
    }
    guard registration.parameters.contains(where: { $0.type == nil }) else { return }
    for paren in registration.body where list.kind(paren) == .leftParen && list.kind(paren - 1) == .word {
      let arguments = list.arguments(of: paren)
      guard
        let symbol = callee(
          max(registration.body.lowerBound, list.startOfChain(endingAt: paren - 1))..<paren, of: registration),
        let (initializer, positions) = initializer(of: symbol, taking: arguments.map(\.label))
      else { continue }
      for case (let parameter, let position?) in zip(initializer.parameters, positions) {
        let type = try? graph.resolver.resolve(parameter.type, in: initializer.scope)
        give(
          type.map { (graph.types.function($0) == nil ? "" : "@escaping ") + wiring.spelling(of: $0) },
          to: arguments[position].range)
      }
    }
    for use in registration.uses {
      for (argument, parameter) in zip(use.arguments, targets[use.key]?.parameters ?? []) {
        give(parameter.type, to: argument)
      }
    }
  }

  private func construction(
    of symbol: Symbol, through initializer: Initializer, values: [Construction.Value], for registration: Registration
  )
    -> Construction?
  {
    // The accessor must take each of the registration's parameters, once.
    let passed = values.compactMap { if case .runtime(let index) = $0 { index } else { nil } }
    guard passed.sorted() == Array(registration.parameters.indices), let declaration = symbol.declarations.first,
      let typeHeader = graph.sources[declaration]?.header
    else { return nil }
    let isOnlyOne = initializers(of: symbol).count { $0.scope == declaration } == 1 && initializer.scope == declaration
    let header = isOnlyOne ? typeHeader : initializer.header ?? typeHeader
    return Construction(
      title: symbol.qualifiedName, header: header, file: isOnlyOne ? declaration.file : initializer.scope.file,
      arguments: zip(initializer.parameters, values).map { ($0.name == "_" ? $0.label ?? "_" : $0.name, $0.label, $1) })
  }

  /// The scanned type of `T`, `T.init` or `.init`, if its file may be changed.
  private func callee(_ range: Range<Int>, of registration: Registration) -> Symbol? {
    let list = registration.list
    guard !range.isEmpty, range.allSatisfy({ list.kind($0) == .word || list.kind($0) == .dot }) else { return nil }
    var path = range.map(list.word).filter { !$0.isEmpty }
    if path.last == "init" { path.removeLast() }
    guard list.kind(range.lowerBound) == .word || path.isEmpty,
      let type = wiring.type(
        path.isEmpty ? registration.service : path.joined(separator: "."), in: registration.surroundings.scope),
      let symbol = graph.types.symbol(of: type),
      [.declared(.class), .declared(.struct), .declared(.actor)].contains(symbol.kind),
      symbol.declarations.count == 1, !graph.program.isGeneric(symbol.declarations[0])
    else { return nil }
    return symbol
  }

  private func initializers(of symbol: Symbol) -> [Initializer] {
    var found = survey.initializers(of: symbol).map {
      Initializer(parameters: $0.declaration.parameters, header: $0.declaration.header, scope: $0.scope)
    }
    guard let scope = symbol.declarations.first, !found.contains(where: { $0.scope == scope }) else { return found }
    let stored = (survey.properties[symbol] ?? []).map(\.declaration).filter {
      symbol.kind == .declared(.struct) && $0.isStored && !$0.isStatic && (!$0.isConstant || $0.initialValue == nil)
    }
    let parameters = stored.map { property in
      var isOptional = false
      if case .optional? = property.type { isOptional = !property.isConstant }
      let hasValue = property.initialValue != nil || isOptional || !property.header.attributes.isEmpty
      return ParameterDeclaration(
        label: property.name, name: property.name, location: property.header.location,
        type: property.knownType ?? .tuple([]),
        defaultValue: hasValue ? .other(nil) : nil)
    }
    found.append(Initializer(parameters: parameters, scope: scope))
    return found
  }

  /// The only one that these labels fit, with the position of each parameter's argument.
  private func initializer(of symbol: Symbol, taking labels: [String?]) -> (Initializer, [Int?])? {
    let fitting = initializers(of: symbol).compactMap { initializer -> (Initializer, [Int?])? in
      var next = 0
      var positions: [Int?] = []
      for parameter in initializer.parameters {
        let isGiven = next < labels.count && labels[next] == parameter.label
        guard isGiven || parameter.defaultValue != nil else { return nil }
        positions.append(isGiven ? next : nil)
        if isGiven { next += 1 }
      }
      return next == labels.count ? (initializer, positions) : nil
    }
    return fitting.count == 1 ? fitting[0] : nil
  }

  private func parameter(at range: Range<Int>, of registration: Registration) -> Int? {
    guard range.count == 1 else { return nil }
    let name =
      registration.renames.first { $0.token == range.lowerBound }?.text ?? registration.list.word(range.lowerBound)
    return registration.parameters.firstIndex { $0.name == name }
  }

  private func value(of range: Range<Int>, in registration: Registration, locals: [String: Range<Int>]) -> Construction
    .Value?
  {
    let list = registration.list
    if let index = parameter(at: range, of: registration) { return .runtime(index) }
    let local = locals[list.word(range.lowerBound)]
    if let use = registration.uses.first(where: {
      $0.range == local || local == nil && $0.range.lowerBound == range.lowerBound
    }) {
      let rest = (local == nil ? use.range.upperBound : range.lowerBound + 1)..<range.upperBound
      let isMembers = rest.allSatisfy { index in
        list.kind(index) == .dot || list.kind(index) == .word && list.kind(index - 1) == .dot
          || list.kind(index) == .leftParen && list.partner(index) == index + 1 || list.kind(index) == .rightParen
      }
      guard use.arguments.isEmpty, isMembers, rest.isEmpty || !use.isOptional else { return nil }
      return .need(use.key, members: rest.map(list.spelling).joined())
    }
    let kinds = range.map(list.kind)
    let isLiteral =
      kinds == [.number] || kinds == [.minus, .number] || kinds == [.dot, .word]
      || list.string(in: range) != nil && list.text(range).dropFirst().first != "\""
      || ["true", "false", "nil", "[]", "[:]", "\"\""].contains(list.text(range))
    // `.default` means something else in `using:`.
    return isLiteral && list.text(range) != ".default" ? .literal(list.text(range)) : nil
  }
}

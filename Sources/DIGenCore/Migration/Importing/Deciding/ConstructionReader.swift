import DIGenCore

/// Sees whether a registration only calls an initializer, and whether that initializer can be annotated.
struct ConstructionReader {
  let codebase: Codebase

  /// Nil if it does anything else.
  func construction(of registration: Registration) -> Construction? {
    guard registration.completion == nil, registration.effects.isEmpty else { return nil }
    if case .initializer(let construction) = registration.recipe {
      return isInOrder(construction, of: registration) ? construction : nil
    }
    guard let body = registration.body else { return nil }
    let list = registration.list
    var statements = list.statements(in: body)
    guard let last = statements.popLast(), let expression = list.onlyExpression(in: last),
      let constants = constants(in: statements, of: registration),
      case let paren = list.partner(expression.upperBound - 1), paren > expression.lowerBound,
      (expression.lowerBound..<paren).allSatisfy({ [.word, .dot].contains(list.kind($0)) }),
      list.startOfChain(endingAt: paren - 1) <= expression.lowerBound
        + (list.kind(expression.lowerBound) == .dot ? 1 : 0),
      let call = codebase.initializerCall(at: registration.place.moved(to: paren), expected: registration.type)
    else { return nil }
    let values = call.arguments.compactMap {
      $0.map { value(of: $0, in: registration, constants: constants) } ?? .defaultValue
    }
    guard values.count == call.arguments.count else { return nil }
    let construction = Construction(type: call.type, initializer: call.initializer, values: values)
    return isInOrder(construction, of: registration) ? construction : nil
  }

  /// The declaration that the annotation goes on, or why it can't have one. `isOnlyModule`: no other module gets a container.
  func target(of construction: Construction, for registration: Registration, isOnlyModule: Bool) -> Result<
    Declaration, Objection
  > {
    let scope = construction.type.declarations[0]
    let isOnlyOne =
      codebase.allInitializers(of: construction.type).count { $0.scope == scope } == 1
      && construction.initializer.scope == scope
    guard let declaration = isOnlyOne ? codebase.typeDeclaration(scope) : construction.initializer.declaration else {
      return .failure(Objection("its initializer can't be annotated"))
    }
    let objection =
      objection(toInitializerOf: construction, for: registration)
      ?? objection(toFileOf: declaration, construction, for: registration, isOnlyModule: isOnlyModule)
    return objection.map { .failure(Objection($0)) } ?? .success(declaration)
  }

  struct Objection: Error {
    var cause: String
    init(_ cause: String) { self.cause = cause }
  }

  private func objection(toInitializerOf construction: Construction, for registration: Registration) -> String? {
    let surroundings = Surroundings(of: registration, in: codebase)
    if !registration.place.conditions.isEmpty || !surroundings.availability.isEmpty {
      return "it is under '#if' or '@available'"
    }
    if let macro = surroundings.callersMacros.first { return "a default '\(macro)' would name DIGen's file" }
    if let type = registration.type, case .optional = codebase.program.types.canonicalForm(type) {
      return "its type is optional"
    }
    if construction.initializer.parameters.contains(where: { !$0.specifiers.isSubset(of: .escaping) }) {
      return "its initializer takes a parameter in a special way"
    }
    if wrapsOptional(construction, of: registration) { return "it passes an optional as a value of another type" }
    guard let written = construction.initializer.declaration, let function = written.function else { return nil }
    if access(of: construction) < .internal { return "its initializer is private" }
    let isPlain = function.effects.isEmpty && !function.isGeneric && function.kind == .initializer(isFailable: false)
    return isPlain ? nil : "its initializer is failable or generic, or has effects"
  }

  /// A parameter such as `Any` is given the optional itself, where an annotation would give it the instance.
  private func wrapsOptional(_ construction: Construction, of registration: Registration) -> Bool {
    let types = codebase.program.types
    return zip(construction.values, construction.initializer.parameters).contains { value, parameter in
      guard case .ask(let position) = value, registration.asks[position].isOptional else { return false }
      guard let type = codebase.resolve(parameter.type, in: construction.initializer.scope) else { return true }
      return types.unwrapped(types.canonical(type)) == types.canonical(type)
    }
  }

  /// Whoever imports a module gets its public bindings, and whoever compiles a file gets all of that file's.
  private func objection(
    toFileOf declaration: Declaration, _ construction: Construction, for registration: Registration, isOnlyModule: Bool
  ) -> String? {
    let workspace = codebase.workspace
    guard let module = declaration.file.module, !workspace.lockedModules.contains(module), !declaration.file.isTest
    else {
      return "its type is in an external module"
    }
    if let sharer = declaration.file.sharers.first { return "its type's file is also compiled by '\(sharer)'" }
    if !declaration.file.list.startsLine(declaration.range.lowerBound) || declaration.sharesItsLine {
      return "its type shares a line with other code, so a comment can't single it out"
    }
    let isInMain = registration.file.module == workspace.mainModule
    let isVisibleOutside = construction.type.effectiveAccess >= .package
    if module == registration.file.module, isInMain || !isVisibleOutside { return nil }
    let isOnlyUser = isInMain && isOnlyModule && !codebase.modulesOfOtherTargets.contains(module)
    return isOnlyUser ? nil : "an annotation on its type would reach other modules' containers"
  }

  private func access(of construction: Construction) -> AccessLevel {
    let written = construction.initializer.declaration
    let own = written.map { codebase.program.sources.access(written: $0.header.access, in: $0.scope) } ?? .internal
    return min(own, construction.type.effectiveAccess)
  }

  /// The names of the leading `let store = r.resolve(Store.self)!` statements, each with its ask.
  private func constants(in statements: [Range<Int>], of registration: Registration) -> [String: Int]? {
    let list = registration.list
    var constants: [String: Int] = [:]
    for statement in statements {
      guard list.word(statement.lowerBound) == "let", list.kind(statement.lowerBound + 2) == .equals,
        let ask = registration.asks.firstIndex(where: { $0.range == statement.dropFirst(3) })
      else { return nil }
      constants[list.word(statement.lowerBound + 1)] = ask
    }
    return constants
  }

  private func value(of range: Range<Int>, in registration: Registration, constants: [String: Int]) -> Construction
    .Value?
  {
    let list = registration.list
    if let ask = registration.asks.firstIndex(where: { $0.range == range }) { return .ask(ask) }
    if range.count == 1, let ask = constants[list.word(range.lowerBound)] { return .ask(ask) }
    if range.count == 1,
      let position = registration.parameters.firstIndex(where: { $0.tokens.contains(range.lowerBound) })
    {
      return .parameter(position)
    }
    // `.default` means something else in `using:`.
    let isCase = range.count == 2 && !["", "default"].contains(list.member(at: range.lowerBound))
    let isPrivate = codebase.declarations(named: list.word(range.upperBound - 1)).contains { member in
      member.file === registration.file
        && codebase.program.sources.access(written: member.header.access, in: member.scope) < .internal
    }
    return list.isLiteral(range) || isCase && !isPrivate ? .literal(list.text(range)) : nil
  }

  /// DIGen asks for each parameter once, in order, and its accessor takes the run-time ones in that order too.
  private func isInOrder(_ construction: Construction, of registration: Registration) -> Bool {
    let asks = construction.values.compactMap { if case .ask(let position) = $0 { position } else { nil } }
    let parameters = construction.values.compactMap { if case .parameter(let position) = $0 { position } else { nil } }
    let hasDistinctNames =
      Set(construction.parameterNames).count == construction.values.count && !construction.parameterNames.contains("_")
    return asks == Array(registration.asks.indices) && parameters == Array(registration.parameters.indices)
      && hasDistinctNames
      && registration.asks.allSatisfy(\.arguments.isEmpty)
  }
}

extension Construction {
  /// As an annotation's options name them.
  var parameterNames: [String] { initializer.parameters.map { $0.name == "_" ? $0.label ?? "_" : $0.name } }
}

extension Declaration {
  /// Another declaration starts on its last line, and would take a comment above too.
  fileprivate var sharesItsLine: Bool {
    let list = file.list
    guard range.upperBound < list.tokens.count, !list.kind(range.upperBound).isCloser else { return false }
    return list.tokens[range.upperBound].location.line == header.firstLine
  }
}

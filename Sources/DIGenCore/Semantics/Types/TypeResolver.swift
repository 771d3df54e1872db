/// Turns a written type into a `TypeID`.
package final class TypeResolver {
  package enum Failure: Error {
    case opaque, tooDeep
  }

  static let maximumDepth = 256

  let lookup: NameLookup
  let table: TypeTable
  /// The forms that an unscanned name takes inside each type that might nest it.
  var contextualNames: [[Symbol]: Symbol] = [:]
  /// Inside a requirement's parameter, `some P` is a type like any other.
  var keepsOpaque = false
  private var depth = 0
  /// The typealiases that are being written out, which may name themselves.
  var expanding: Set<Symbol> = []
  /// Files whose private typealiases were written out, so that the output needs their imports.
  private(set) var expandedFiles: Set<Int> = []

  init(lookup: NameLookup, table: TypeTable) {
    self.lookup = lookup
    self.table = table
  }

  /// `substitutions` are what the generic parameters in sight stand for.
  package func resolve(_ type: TypeSyntax, in scope: Scope, substitutions: [String: TypeID] = [:]) throws(Failure)
    -> TypeID
  {
    guard depth <= Self.maximumDepth else { throw .tooDeep }
    depth += 1
    defer { depth -= 1 }
    func part(_ type: TypeSyntax) throws(Failure) -> TypeID {
      try resolve(type, in: scope, substitutions: substitutions)
    }
    switch type {
    case .named(let components):
      return try named(components, in: scope, substitutions: substitutions)
    case .existential(let inner):
      let id = try part(inner)
      for member in table.members(of: id) { markAsProtocol(member) }
      return id
    case .opaque(let inner):
      guard keepsOpaque else { throw .opaque }
      return table.intern(.opaque(try part(inner)))
    case .optional(let wrapped), .implicitlyUnwrapped(let wrapped): return table.intern(.optional(try part(wrapped)))
    case .array(let element): return table.intern(.array(try part(element)))
    case .inlineArray(let count, let element):
      let symbol = lookup.external("InlineArray", usedIn: scope.file)
      return try nominal(symbol, outer: nil, arguments: [try part(count), try part(element)])
    case .dictionary(let key, let value): return table.intern(.dictionary(key: try part(key), value: try part(value)))
    case .tuple(let elements):
      let types = try elements.map(\.type).map(part)
      return table.intern(.tuple(zip(elements, types).map { .init(label: $0.label, type: $1) }))
    case .function(let function): return try self.function(function, in: scope, part: part)
    case .composition(let members): return table.intern(.composition(try members.map(part)))
    case .metatype(let base, var ofProtocol):
      // `(any P).Type` is the newer spelling of `P.Protocol`.
      if case .existential = base { ofProtocol = true }
      return table.intern(.metatype(try part(base), ofProtocol: ofProtocol))
    case .integer(let value): return table.intern(.integer(value))
    case .verbatim(let text): return table.intern(.verbatim(text))
    }
  }

  /// Remembers that a type was written after `any`, which is the only sign that an unscanned type is a protocol.
  private func markAsProtocol(_ id: TypeID) {
    if case .metatype(let base, _) = table[id] { return markAsProtocol(base) }
    if let symbol = table.symbol(of: id), !symbol.isWrittenWithAny, symbol.name != "Any", symbol.name != "AnyObject" {
      symbol.isWrittenWithAny = true
    }
  }

  private func function(_ syntax: TypeSyntax.Function, in scope: Scope, part: (TypeSyntax) throws(Failure) -> TypeID)
    throws(Failure) -> TypeID
  {
    let types = try syntax.parameters.map(\.type).map(part)
    var function = SwiftType.Function(
      attributes: syntax.attributes.map { plainSpelling(ofAttribute: $0, in: scope) },
      isNonsending: syntax.isNonsending,
      parameters: zip(types, syntax.parameters).map { .init(type: $0, specifiers: $1.specifiers) },
      effects: syntax.effects, thrownType: try syntax.thrownType.map(part), result: try part(syntax.result),
      hasSendingResult: syntax.hasSendingResult)
    // `throws(Never)` is no `throws`, and `throws(any Error)` is a plain one.
    if let thrown = function.thrownType.flatMap(table.symbol), thrown.kind == .external {
      if thrown.name == "Never" { function.effects.remove(.throws) }
      if thrown.name == "Never" || thrown.name == "Error" { function.thrownType = nil }
    }
    return table.intern(.function(function))
  }

  /// A global actor has one spelling in a function type, whichever alias or qualifier it is written with.
  private func plainSpelling(ofAttribute name: String, in scope: Scope) -> String {
    guard name != "Sendable", let symbol = lookup.type(ofAttribute: name, in: scope) else { return name }
    if symbol.isMainActor { return "MainActor" }
    return symbol.attributes.contains("globalActor") && !name.contains(".") ? symbol.qualifiedName : name
  }

  private func named(_ path: [TypeSyntax.Component], in scope: Scope, substitutions: [String: TypeID])
    throws(Failure) -> TypeID
  {
    if !substitutions.isEmpty, !path[0].isModuleSelector,
      let type = try substituted(path, in: scope, substitutions: substitutions)
    {
      return type
    }
    let head = lookup.head(of: path, from: scope)
    let isBare = head.length == 1
    var symbol = head.symbol
    let outer = isBare ? try implicitOuter(of: symbol, in: scope, substitutions: substitutions) : nil
    let context = isBare ? possibleOwner(ofUnscanned: symbol, in: scope) : nil
    let arguments = try arguments(of: symbol, path[head.length - 1], in: scope, substitutions: substitutions)
    var type = try nominal(symbol, outer: outer, arguments: arguments)
    if let context, path.count == 1 { return contextual(symbol, in: context, arguments: arguments, standingFor: type) }

    for component in path.dropFirst(head.length) {
      let member = lookup.member(component.name, of: symbol)
      let outer = try self.outer(of: member, foundIn: symbol, as: type)
      let arguments = try self.arguments(of: member, component, in: scope, substitutions: substitutions)
      type = try nominal(member, outer: outer, arguments: arguments)
      symbol = member
    }
    return type
  }

  /// The generic arguments that are written after a name. Inside a generic type, its bare name has the type's own.
  private func arguments(
    of symbol: Symbol, _ written: TypeSyntax.Component, in scope: Scope, substitutions: [String: TypeID]
  ) throws(Failure) -> [TypeID] {
    if written.arguments.isEmpty, symbol.isGeneric, !substitutions.isEmpty, lookup.owners(of: scope).contains(symbol) {
      return genericParameters(of: symbol).compactMap { substitutions[$0] }
    }
    var arguments: [TypeID] = []
    for argument in written.arguments {
      arguments.append(try resolve(argument, in: scope, substitutions: substitutions))
    }
    return arguments
  }

  /// The generic type that a nested type takes its arguments from: the one written before it, or a superclass of that.
  private func outer(of member: Symbol, foundIn owner: Symbol, as ownerType: TypeID) throws(Failure) -> TypeID? {
    let canonical = table.canonical(ownerType)
    guard member.parent === lookup.nominal(behind: owner) else { return try inherited(member.parent, by: canonical) }
    return table[canonical].isSimpleName ? nil : canonical
  }

  /// A named type with its arguments. A private typealias gives its target, since the output can't name the alias.
  func nominal(_ symbol: Symbol, outer: TypeID?, arguments: [TypeID]) throws(Failure) -> TypeID {
    let form = SwiftType.nominal(symbol, outer: outer, arguments: arguments)
    let id: TypeID
    if let known = table.known(form) {
      id = known
    } else if symbol.kind == .external, symbol.parent == nil {
      id = standard(symbol.name, arguments: arguments, form: form)
    } else {
      id = table.intern(form, standingFor: try expansion(of: symbol, outer: outer, arguments: arguments))
    }
    guard table.depth(id) <= Self.maximumDepth else { throw .tooDeep }
    guard symbol.kind == .alias, symbol.access < .internal else { return id }
    expandedFiles.formUnion(symbol.aliases.map(\.file))
    return table.canonical(id)
  }

  /// What a typealias stands for with these arguments. Nil for any other symbol.
  private func expansion(of symbol: Symbol, outer: TypeID?, arguments: [TypeID]) throws(Failure) -> TypeID? {
    guard let (target, parameters, scope) = lookup.definition(of: symbol), expanding.insert(symbol).inserted else {
      return nil
    }
    defer { expanding.remove(symbol) }
    var substitutions = outer.map(genericArguments) ?? [:]
    for (parameter, argument) in zip(parameters, arguments) { substitutions[parameter] = argument }
    let id = try resolve(target, in: scope, substitutions: substitutions)
    if case .existential = target { symbol.holdsAny = true }
    if case .nominal(let other, _, _) = table[id], other.holdsAny { symbol.holdsAny = true }
    // `typealias Box = Cache` leaves its arguments to whoever uses it.
    guard parameters.isEmpty, !arguments.isEmpty, case .nominal(let generic, let outer, []) = table.canonicalForm(id)
    else { return id }
    return try nominal(generic, outer: outer, arguments: arguments)
  }

  /// An unscanned top-level type, made equal to its other spellings if it is one of the toolchain's.
  private func standard(_ name: String, arguments: [TypeID], form: SwiftType) -> TypeID {
    func external(_ name: String) -> TypeID { table.nominal(lookup.index.external(named: name)) }
    switch (name, arguments.count) {
    case ("Optional", 1): return table.intern(.optional(arguments[0]))
    case ("Array", 1): return table.intern(.array(arguments[0]))
    case ("Dictionary", 2): return table.intern(.dictionary(key: arguments[0], value: arguments[1]))
    case ("Void", 0): return table.intern(form, standingFor: table.intern(.tuple([])))
    case ("Codable", 0):
      return table.intern(
        form, standingFor: table.intern(.composition([external("Decodable"), external("Encodable")])))
    default: return table.intern(form, standingFor: KnownTypes.aliases[name].map(external))
    }
  }
}

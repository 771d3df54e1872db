import DIGenCore

/// Tells the named type of an expression, where declarations show it. It is no type checker: it gives every type that the
/// expression may have by its names, and none if nothing says.
final class ExpressionTypes {
  private unowned let codebase: Codebase
  private var ofOrigins: [Place: Set<Symbol>] = [:]
  private var ofAnyMember: [String: Set<Symbol>] = [:]
  private var depth = 0
  /// Stands for the type of a declaration that shows none, among namesakes that do.
  private lazy var anyType = codebase.program.sources.external(named: "Any")
  /// The names that stand for a type that other code chooses.
  private lazy var placeholderNames: Set<String> = {
    let declarations = codebase.files.flatMap(\.declarations)
    let parameters = declarations.flatMap { $0.function?.generics.parameters ?? $0.type?.generics.parameters ?? [] }
    let associated = codebase.places(of: "associatedtype").map { $0.list.word($0.index + 1) }
    return Set(parameters + associated + ["Any", "AnyObject", "Self", "Element", "Value", "Wrapped"])
  }()
  /// The types that pass on another type's members.
  private lazy var forwarders = Set(codebase.mentions(of: "dynamicMember").compactMap(\.owner))

  init(codebase: Codebase) { self.codebase = codebase }

  func types(ofExpressionEndingAt place: Place) -> Set<Symbol> {
    // Values that are made from each other could go on for as long as the file.
    guard depth < 32 else { return [] }
    depth += 1
    defer { depth -= 1 }
    let list = place.list
    switch list.kind(place.index) {
    case .exclamation, .question: return types(ofExpressionEndingAt: place.moved(to: place.index - 1))
    case .rightParen: return types(ofParenthesesAt: place.moved(to: list.partner(place.index)))
    case .rightBrace: return types(ofCallEndingAt: place.moved(to: list.partner(place.index) - 1))
    case .word: return types(ofNameAt: place)
    default: return []
    }
  }

  /// Whether the value in front of the dot before `place` may have another type than those that the sources show.
  func isReceiverUncertain(at place: Place) -> Bool {
    let found = types(ofReceiverAt: place)
    return found.isEmpty || place.list.hasReceiver(place.index) && found.contains(where: mayStandForAnother)
  }

  func mayStandForAnother(_ type: Symbol) -> Bool {
    let isPlaceholder = if case .declared = type.kind { false } else { placeholderNames.contains(type.name) }
    return isPlaceholder || !forwarders.isDisjoint(with: codebase.family(of: type))
  }

  /// Those of the value in front of the dot before `place`, or of `self` if the name there stands alone.
  func types(ofReceiverAt place: Place) -> Set<Symbol> {
    guard place.list.kind(place.index - 1) == .dot else { return Set([place.owner].compactMap { $0 }) }
    return types(ofExpressionEndingAt: place.moved(to: place.index - 2))
  }

  private func types(ofParenthesesAt paren: Place) -> Set<Symbol> {
    let list = paren.list
    if list.touchesPrevious(paren.index), list.kind(paren.index - 1) == .word {
      return types(ofCallEndingAt: paren.moved(to: list.partner(paren.index)))
    }
    let last = paren.moved(to: list.partner(paren.index) - 1)
    let isCast = list.outermost(in: list.inside(paren.index)).contains { list.word($0) == "as" }
    if isCast { return list.isCapitalized(last.index) ? [codebase.symbol(at: last)] : [] }
    return last.index > paren.index ? types(ofExpressionEndingAt: last) : []
  }

  /// `end` is the callee's name, or the parenthesis after its arguments.
  private func types(ofCallEndingAt end: Place) -> Set<Symbol> {
    let list = end.list
    var callee = list.kind(end.index) == .rightParen ? list.partner(end.index) - 1 : end.index
    if list.member(at: callee - 1) == "init" { callee -= 2 }
    if list.isCapitalized(callee) { return [codebase.symbol(at: end.moved(to: callee))] }
    return list.kind(callee) == .word ? types(ofNameAt: end.moved(to: callee)) : []
  }

  private func types(ofNameAt place: Place) -> Set<Symbol> {
    let list = place.list
    if place.word == "self", list.isRoot(place.index) { return Set([place.owner].compactMap { $0 }) }
    if place.word == "$0" {
      let brace = list.braces(around: place.index).first(where: list.opensClosure)
      return brace.map { types(givenToClosureAt: place.moved(to: $0)) } ?? []
    }
    if list.isCapitalized(place.index) { return [] }
    let isMember = list.kind(place.index - 1) == .dot
    // A leading dot names a static member of whatever type is expected.
    if isMember, !list.hasReceiver(place.index) { return [] }
    let qualifier = place.moved(to: place.index - 2)
    if isMember, list.isCapitalized(qualifier.index), place.word == "shared", codebase.origins(of: place).isEmpty {
      return [codebase.symbol(at: qualifier)]
    }
    guard isMember, !list.isCapitalized(qualifier.index), qualifier.word != "self" else {
      return types(ofOrigins: codebase.origins(of: place))
    }
    if let known = ofAnyMember[place.word] { return known }
    let found = types(ofOrigins: codebase.origins(of: place))
    ofAnyMember[place.word] = found
    return found
  }

  private func types(ofOrigins origins: [Place]) -> Set<Symbol> {
    let each = origins.map(types(declaredAt:))
    let known: Set<Symbol> = each.reduce(into: []) { $0.formUnion($1) }
    return !known.isEmpty && each.contains(where: \.isEmpty) ? known.union([anyType]) : known
  }

  /// Those of the name that is declared at `origin`. For a function, those of its result.
  func types(declaredAt origin: Place) -> Set<Symbol> {
    if let known = ofOrigins[origin] { return known }
    // A value that is made from itself then has no type.
    ofOrigins[origin] = []
    let found = readTypes(declaredAt: origin)
    ofOrigins[origin] = found
    return found
  }

  private func readTypes(declaredAt origin: Place) -> Set<Symbol> {
    let list = origin.list
    if let declaration = origin.declaration, declaration.nameToken == origin.index, let function = declaration.function
    {
      let result = function.result.flatMap { codebase.resolve($0, in: declaration.scope) }
      let types = codebase.program.types
      return Set([result.flatMap { types.symbol(of: types.unwrapped($0)) }].compactMap { $0 })
    }
    switch list.kind(origin.index + 1) {
    case .colon:
      var name = origin.index + 2
      while list.kind(name) == .leftParen || ["any", "some", "inout"].contains(list.word(name)) { name += 1 }
      while !list.member(at: name + 1).isEmpty { name += 2 }
      return list.isCapitalized(name) ? [codebase.symbol(at: origin.moved(to: name))] : []
    case .equals:
      return value(ofLocal: origin).map { types(ofExpressionEndingAt: origin.moved(to: $0.upperBound - 1)) } ?? []
    default:
      guard list.kind(origin.index - 1) == .leftBrace else { return [] }
      return types(givenToClosureAt: origin.moved(to: origin.index - 1))
    }
  }

  /// In `Container { container in … }`, the closure is given what is being made. In `self { … }`, it is given an argument.
  private func types(givenToClosureAt brace: Place) -> Set<Symbol> {
    let callee = brace.moved(to: brace.index - 1)
    if callee.word == "self" { return [] }
    let found = types(ofCallEndingAt: callee)
    // Any other function may give its closure anything.
    return found.isEmpty || brace.list.isCapitalized(callee.index) ? found : found.union([anyType])
  }

  /// The initial value of the variable whose name is at `origin`.
  func value(ofLocal origin: Place) -> Range<Int>? {
    let list = origin.list
    guard ["let", "var"].contains(list.word(origin.index - 1)) else { return nil }
    let parts = list.outermost(in: origin.index..<list.endOfStatement(from: origin.index))
    guard let equals = parts.first(where: { list.kind($0) == .equals }) else { return nil }
    let end = parts.first { part in
      let opensBlock = list.kind(part) == .leftBrace && !list.opensClosure(part)
      return part > equals && (list.kind(part) == .comma || list.word(part) == "else" || opensBlock)
    }
    let value = equals + 1..<(end ?? list.next(parts[parts.count - 1]))
    return value.isEmpty ? nil : value
  }
}

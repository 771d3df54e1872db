/// Writes a type as text.
struct TypeSpeller {
  let table: TypeTable
  /// Code needs `any` and backticks; a message reads better without.
  var isForCode = false
  /// How to write the attribute of a function type that runs on the main actor.
  var mainActorName = "MainActor"
  /// How to write a top-level type.
  var rootName: (Symbol) -> String = { symbol in symbol.qualifier.map { $0 + "." + symbol.name } ?? symbol.name }

  func text(_ id: TypeID) -> String { (needsAny(id) ? "any " : "") + constraint(id) }

  /// In parentheses if a `?` or `.Type` after it would bind to only a part.
  func operand(_ id: TypeID) -> String {
    switch table[id] {
    case .function, .composition, .opaque: "(\(text(id)))"
    default: needsAny(id) ? "(\(text(id)))" : text(id)
    }
  }

  func parameter(_ type: TypeID, _ specifiers: ParameterSpecifiers) -> String {
    if specifiers.isEmpty { return text(type) }
    let words: [(ParameterSpecifiers, String)] = [
      (.inout, "inout "), (.borrowing, "borrowing "), (.consuming, "consuming "), (.sending, "sending "),
      (.isolated, "isolated "), (.autoclosure, "@autoclosure "), (.escaping, "@escaping "),
    ]
    return words.filter { specifiers.contains($0.0) }.map(\.1).joined() + text(type)
      + (specifiers.contains(.variadic) ? "..." : "")
  }

  /// Without a leading `any`: as it stands in a composition, or before a static member.
  func constraint(_ id: TypeID) -> String {
    switch table[id] {
    case .nominal(let symbol, let outer, let arguments):
      let base = outer.map { constraint($0) + "." + escaped(symbol.name) } ?? name(of: symbol)
      return arguments.isEmpty ? base : "\(base)<\(arguments.map(text).joined(separator: ", "))>"
    case .optional(let wrapped): return operand(wrapped) + "?"
    case .array(let element): return "[\(text(element))]"
    case .dictionary(let key, let value): return "[\(text(key)): \(text(value))]"
    case .tuple(let elements):
      let parts = elements.map { ($0.label.map { Identifier.label($0) + ": " } ?? "") + text($0.type) }
      return "(\(parts.joined(separator: ", ")))"
    case .function(let function): return text(of: function)
    case .composition(let members): return members.map(constraint).joined(separator: " & ")
    case .metatype(let base, let ofProtocol):
      if ofProtocol { return "(\(isForCode ? text(base) : "any " + text(base))).Type" }
      switch table[base] {
      case .nominal, .parameter, .member: return constraint(base) + ".Type"
      default: return "(\(constraint(base))).Type"
      }
    case .integer(let value): return String(value)
    case .verbatim(let text): return text
    case .parameter(let name): return escaped(name)
    case .member(let base, let name): return constraint(base) + "." + escaped(name)
    case .opaque(let inner): return "some " + constraint(inner)
    }
  }

  private func name(of symbol: Symbol) -> String {
    symbol.parent.map { name(of: $0) + "." + escaped(symbol.name) } ?? rootName(symbol)
  }

  private func escaped(_ name: String) -> String { isForCode ? Identifier.escaped(name) : name }

  private func text(of function: SwiftType.Function) -> String {
    var prefix = function.isNonsending ? "nonisolated(nonsending) " : ""
    for attribute in function.attributes { prefix += "@\(attribute == "MainActor" ? mainActorName : attribute) " }
    let parameters = function.parameters.map { parameter($0.type, $0.specifiers) }.joined(separator: ", ")
    let effects = function.effects.specifiers + (function.thrownType.map { "(\(text($0)))" } ?? "")
    return
      "\(prefix)(\(parameters))\(effects) -> \(function.hasSendingResult ? "sending " : "")\(text(function.result))"
  }

  private func needsAny(_ id: TypeID) -> Bool {
    guard isForCode else { return false }
    if case .nominal(let alias, _, _) = table[id], alias.holdsAny { return false }
    switch table.canonicalForm(id) {
    case .nominal(let symbol, _, _):
      return symbol.kind == .declared(.protocol) || symbol.isWrittenWithAny
        || (symbol.kind == .external && symbol.parent == nil && KnownTypes.protocols.contains(symbol.name))
    case .composition: return true
    case .metatype(let base, let ofProtocol):
      // A typealias for `any P.Type` already holds its `any`.
      if case .metatype = table[id] { return !ofProtocol && needsAny(base) } else { return false }
    default: return false
    }
  }
}

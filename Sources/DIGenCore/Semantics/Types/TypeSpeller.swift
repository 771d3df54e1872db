/// Writes a type as text.
package struct TypeSpeller {
  let table: TypeTable
  /// Code needs `any` and backticks; a message reads better without.
  let isForCode: Bool
  /// How to write the attribute of a function type that runs on the main actor.
  var mainActorName = "MainActor"
  /// How to write a top-level type.
  private let rootName: (Symbol) -> String

  package init(table: TypeTable, isForCode: Bool = false, rootName: ((Symbol) -> String)? = nil) {
    self.table = table
    self.isForCode = isForCode
    self.rootName = rootName ?? Self.qualifiedName
  }

  private static func qualifiedName(of symbol: Symbol) -> String {
    guard let module = symbol.qualifier else { return symbol.name }
    return module + "." + symbol.name
  }

  private static let specifierWords: [(specifier: ParameterSpecifiers, word: String)] = [
    (.inout, "inout"), (.borrowing, "borrowing"), (.consuming, "consuming"), (.sending, "sending"),
    (.isolated, "isolated"), (.autoclosure, "@autoclosure"), (.escaping, "@escaping"),
  ]

  private static let nonsending = "nonisolated(nonsending)"

  package func text(_ id: TypeID) -> String { needsAny(id) ? "any " + constraint(id) : constraint(id) }

  /// In parentheses if a `?` or `.Type` after it would bind to only a part.
  package func operand(_ id: TypeID) -> String {
    switch table[id] {
    case .function, .composition, .opaque: "(\(text(id)))"
    default: needsAny(id) ? "(\(text(id)))" : text(id)
    }
  }

  func parameter(_ type: TypeID, _ specifiers: ParameterSpecifiers) -> String {
    if specifiers.isEmpty { return text(type) }
    var words = Self.specifierWords.filter { specifiers.contains($0.specifier) }.map(\.word)
    var plain = text(type)
    // Unlike an attribute, this specifier has to come before `@escaping`.
    if case .function(let function) = table[type], function.isNonsending {
      words.insert(Self.nonsending, at: words.count { !$0.hasPrefix("@") })
      plain.removeFirst(Self.nonsending.count + 1)
    }
    words.append(plain)
    let spelling = words.joined(separator: " ")
    return specifiers.contains(.variadic) ? spelling + "..." : spelling
  }

  /// Without a leading `any`: as it stands in a composition, or before a static member.
  package func constraint(_ id: TypeID) -> String {
    switch table[id] {
    case .nominal(let symbol, let outer, let arguments):
      let base = outer.map { constraint($0) + "." + escaped(symbol.name) } ?? name(of: symbol)
      guard let first = arguments.first else { return base }
      // In an expression, Swift would read `<-` as an operator.
      let gap = isForCode && table[first].integer?.signum() == -1 ? " " : ""
      return "\(base)<\(gap)\(arguments.map(text).joined(separator: ", "))>"
    case .optional(let wrapped): return operand(wrapped) + "?"
    case .array(let element): return "[\(text(element))]"
    case .dictionary(let key, let value): return "[\(text(key)): \(text(value))]"
    case .tuple(let elements): return "(\(elements.map(text).joined(separator: ", ")))"
    case .function(let function): return text(of: function)
    case .composition(let members): return members.map(constraint).joined(separator: " & ")
    case .metatype(let base, let ofProtocol): return metatype(of: base, isOfProtocol: ofProtocol)
    case .integer(let value): return String(value)
    case .verbatim(let text): return text
    case .parameter(let name): return escaped(name)
    case .member(let base, let name): return constraint(base) + "." + escaped(name)
    case .opaque(let inner): return "some " + constraint(inner)
    }
  }

  private func name(of symbol: Symbol) -> String {
    guard let parent = symbol.parent else { return rootName(symbol) }
    return name(of: parent) + "." + escaped(symbol.name)
  }

  private func text(of element: SwiftType.TupleElement) -> String {
    guard let label = element.label else { return text(element.type) }
    return Identifier.label(label) + ": " + text(element.type)
  }

  private func metatype(of base: TypeID, isOfProtocol: Bool) -> String {
    // Even a message needs this `any`, or the type would read as `any P.Type`.
    if isOfProtocol { return isForCode ? "(\(text(base))).Type" : "(any \(text(base))).Type" }
    switch table[base] {
    case .nominal, .parameter, .member: return constraint(base) + ".Type"
    default: return "(\(constraint(base))).Type"
    }
  }

  private func escaped(_ name: String) -> String { isForCode ? Identifier.escaped(name) : name }

  private func text(of function: SwiftType.Function) -> String {
    var spelling = ""
    if function.isNonsending { spelling += Self.nonsending + " " }
    for attribute in function.attributes {
      let name = attribute == "MainActor" ? mainActorName : attribute
      spelling += "@\(name) "
    }
    var parameters = function.parameters.map { parameter($0.type, $0.specifiers) }
    // The compiler warns of `(Void) -> …`.
    if isForCode, parameters == ["Void"] || parameters == ["Swift.Void"] { parameters = ["()"] }
    spelling += "(" + parameters.joined(separator: ", ") + ")" + function.effects.specifiers
    if let thrown = function.thrownType { spelling += "(\(text(thrown)))" }
    spelling += " -> "
    if function.hasSendingResult { spelling += "sending " }
    return spelling + text(function.result)
  }

  private func needsAny(_ id: TypeID) -> Bool {
    guard isForCode else { return false }
    if case .nominal(let alias, _, _) = table[id], alias.holdsAny { return false }
    switch table.canonicalForm(id) {
    case .nominal(let symbol, _, let arguments):
      // With arguments, it is RxSwift's class and not Observation's protocol.
      if symbol.kind == .external, symbol.name == "Observable", !arguments.isEmpty { return false }
      return symbol.isKnownProtocol
    case .composition: return true
    case .metatype(let base, let ofProtocol):
      // A typealias for `any P.Type` already holds its `any`.
      guard case .metatype = table[id] else { return false }
      return !ofProtocol && needsAny(base)
    default: return false
    }
  }
}

extension Symbol {
  /// It is declared as a protocol, is one of the toolchain's, or is written after `any` somewhere.
  fileprivate var isKnownProtocol: Bool {
    if kind == .declared(.protocol) || isWrittenWithAny { return true }
    return kind == .external && parent == nil && KnownTypes.protocols.contains(name)
  }
}

/// A type as it is written. Names have no backticks, and parentheses that only group are dropped.
package enum TypeSyntax: Hashable, Sendable {
  /// `A`, `A.B<C>`, `M::A`, `Self`, `Any`. It is by far the most common case, and so has no box of its own.
  case named([Component])
  indirect case existential(TypeSyntax)
  indirect case opaque(TypeSyntax)
  indirect case optional(TypeSyntax)
  indirect case implicitlyUnwrapped(TypeSyntax)
  indirect case array(TypeSyntax)
  /// `[3 of Int]`
  indirect case inlineArray(count: TypeSyntax, element: TypeSyntax)
  indirect case dictionary(key: TypeSyntax, value: TypeSyntax)
  /// No element, or at least two.
  case tuple([TupleElement])
  indirect case function(Function)
  case composition([TypeSyntax])
  /// `T.Type`, or `T.Protocol`.
  indirect case metatype(TypeSyntax, ofProtocol: Bool)
  /// The argument of an integer generic parameter, however it is spelt.
  indirect case integer(Int)
  /// Any other form, as its text: `~Copyable`, `repeat each T`, `[A].Index`.
  indirect case verbatim(String)

  package struct Component: Hashable, Sendable {
    package var name: String
    package var arguments: [TypeSyntax] = []
    /// It is the `M` of `M::A`, which names a module even where a type has that name. Only the first can be.
    var isModuleSelector = false
  }

  package struct TupleElement: Hashable, Sendable {
    var label: String?
    var type: TypeSyntax
  }

  package struct Function: Hashable, Sendable {
    /// Without `@`, with any arguments: `Sendable`, `MainActor`, `convention(c)`. Not `escaping` or `autoclosure`.
    var attributes: [String] = []
    var isNonsending = false
    var parameters: [Parameter] = []
    /// As in `(_ page: Int) -> Void`. Empty if no parameter has one.
    var parameterNames: [String?] = []
    var effects: Effects = []
    /// `E` in `throws(E)`.
    var thrownType: TypeSyntax?
    var result: TypeSyntax
    var hasSendingResult = false
  }

  /// A parameter's type, with what only a parameter can say.
  struct Parameter: Hashable, Sendable {
    var type: TypeSyntax
    var specifiers: ParameterSpecifiers = []
  }

  /// A type that is one bare name.
  package static func name(_ name: String) -> TypeSyntax { .named([Component(name: name)]) }

  /// The types that are written directly inside it.
  var parts: [TypeSyntax] {
    switch self {
    case .named(let path): path.flatMap(\.arguments)
    case .existential(let inner), .opaque(let inner), .optional(let inner), .implicitlyUnwrapped(let inner): [inner]
    case .array(let inner), .metatype(let inner, _): [inner]
    case .inlineArray(let first, let second), .dictionary(let first, let second): [first, second]
    case .tuple(let elements): elements.map(\.type)
    case .function(let function): function.parameters.map(\.type) + [function.result]
    case .composition(let members): members
    case .integer, .verbatim: []
    }
  }
}

extension TypeSyntax {
  /// Reads an integer literal in any base, with or without underscores. Nil if it doesn't fit an `Int`.
  init?(integerText text: String, isNegative: Bool) {
    let digits = text.filter { $0 != "_" }
    let radix = ["0x": 16, "0o": 8, "0b": 2][String(digits.prefix(2))]
    let magnitude = radix == nil ? digits : String(digits.dropFirst(2))
    guard let value = Int((isNegative ? "-" : "") + magnitude, radix: radix ?? 10) else { return nil }
    self = .integer(value)
  }
}

package struct ParameterSpecifiers: OptionSet, Hashable, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  package static let escaping = ParameterSpecifiers(rawValue: 1 << 0)
  static let autoclosure = ParameterSpecifiers(rawValue: 1 << 1)
  static let `inout` = ParameterSpecifiers(rawValue: 1 << 2)
  static let sending = ParameterSpecifiers(rawValue: 1 << 3)
  static let isolated = ParameterSpecifiers(rawValue: 1 << 4)
  static let variadic = ParameterSpecifiers(rawValue: 1 << 5)
  static let borrowing = ParameterSpecifiers(rawValue: 1 << 6)
  static let consuming = ParameterSpecifiers(rawValue: 1 << 7)
}

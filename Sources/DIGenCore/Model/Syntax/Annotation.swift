/// An annotation comment as it is written. The graph decides what its options mean.
package struct Annotation: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case injectable = "@Injectable"
    case provides = "@Provides"
    case container = "@Container"
    case mock = "@Mock"
    case factory = "@Factory"

    /// Other tools use these words too, so where one can't be DIGen's, that is no error.
    var isCommonWord: Bool { self == .mock || self == .factory }

    var misplacement: DiagnosticID { isCommonWord ? .nearMiss : .misplacedAnnotation }

    /// What it goes on.
    var targets: String {
      switch self {
      case .injectable: "a class, a struct, an actor or an initializer"
      case .provides: "a function or a property"
      case .container: "a struct or an empty enum"
      case .mock: "a protocol or a struct of closures"
      case .factory: "a protocol"
      }
    }
  }

  package struct Option: Hashable, Sendable {
    package var label: String
    var location: SourceLocation
    package var value: OptionValue
  }

  package var kind: Kind
  /// Where its `@` is.
  package var location: SourceLocation
  /// Every `#if` around the comment, which can be narrower than its declaration's.
  var condition: Condition = .always
  package var options: [Option] = []
  /// The options could not be read, and the scanner has said so.
  var isMalformed = false

  var isMockingContainer: Bool { kind == .container && options.contains { $0.label == "mocks" } }
}

package struct OptionValue: Hashable, Sendable {
  package enum Form: Hashable, Sendable {
    /// A type or a bare word, keywords included (`default`, `in`, `true`), less a trailing `.self`.
    case type(TypeSyntax)
    /// `.transient`, without the dot.
    case member(String)
    /// What stands between the quotes, with escapes as written. Interpolation is refused.
    case string(String)
    /// As written, with its sign.
    case number(String)
    /// `[a, b]`, and so also `[Element]`.
    case list([OptionValue])
    /// `[a: b]`, and so also `[Key: Value]`.
    case pairs([Pair])
    /// In `environment:`, `\.theme.accent` as the names of its properties.
    case keyPath([String])
    /// In `using:`, any other value.
    case expression
  }

  package struct Pair: Hashable, Sendable {
    package var key: OptionValue
    package var value: OptionValue
  }

  package var form: Form
  var location: SourceLocation
  /// In `using:`, the value as it is written.
  package var syntax: ExpressionSyntax?
}

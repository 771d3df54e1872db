/// A property's initial value or a parameter's default, as far as it can be known without a type checker.
package enum InitialValue: Hashable, Sendable {
  case `nil`
  /// The whole expression is one literal, on one line and without interpolation.
  case literal(LiteralKind, text: String)
  /// The whole expression is `T(…)`, `T.init(…)` or `A.T<U>(…)`, where `T` starts with a capital; or `[T]()`.
  indirect case construction(TypeSyntax, firstArgument: FirstArgument, ExpressionSyntax?)
  indirect case other(ExpressionSyntax?)

  package enum LiteralKind: Sendable {
    case integer, float, string, boolean
  }

  /// Enough of a call to tell `URL(string:)`, which can fail, from `URL(filePath:)`.
  package enum FirstArgument: Hashable, Sendable {
    case absent
    case labelled(String)
    case unlabelledString
    case unlabelled

    var label: String? {
      guard case .labelled(let label) = self else { return nil }
      return label
    }
  }

  /// Nil for a literal, and for a value that means something only where it is written: one with a closure, a macro
  /// or a regex literal, or one that a tuple pattern takes apart.
  var portableSyntax: ExpressionSyntax? {
    switch self {
    case .nil, .literal: nil
    case .construction(_, _, let syntax), .other(let syntax): syntax
    }
  }
}

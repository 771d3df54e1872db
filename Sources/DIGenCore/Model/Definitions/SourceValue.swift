/// An expression of the user's, whose names are spelt anew for the place where it is written out.
struct SourceValue: Equatable {
  enum Part: Equatable {
    case text(String)
    case type(TypeID)
    /// What a generic parameter stands for. It may be a type that needs parentheses, such as `any P`.
    case genericArgument(TypeID)
    case global(Global)
    /// What the binding's parameter at this position gets, and how the expression uses it.
    case mention(Int, ExpressionSyntax.Name)
    /// A name that keeps the meaning that it has inside the container: an SDK's, a member's or a runtime parameter's.
    case unscoped(ExpressionSyntax.Name)
  }

  var parts: [Part]

  init(parts: [Part]) { self.parts = parts }

  init(_ text: String) { parts = [.text(text)] }

  var types: [TypeID] {
    parts.compactMap { part in
      switch part {
      case .type(let type), .genericArgument(let type): type
      default: nil
      }
    }
  }

  var globals: [Global] { parts.compactMap { if case .global(let global) = $0 { global } else { nil } } }

  var unscopedNames: [String] { parts.compactMap { if case .unscoped(let name) = $0 { name.text } else { nil } } }
}

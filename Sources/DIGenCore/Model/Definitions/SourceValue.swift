/// An expression of the user's, whose types are spelt anew for the place where it is written out.
struct SourceValue: Equatable {
  enum Part: Equatable {
    case text(String)
    case type(TypeID)
    /// What the binding's parameter at this position gets.
    case mention(Int)
  }

  var parts: [Part]

  init(parts: [Part]) { self.parts = parts }

  init(_ text: String) { parts = [.text(text)] }
}

/// An expression of the user's: its text, and the names in it whose meaning depends on where it stands.
package struct ExpressionSyntax: Hashable, Sendable {
  /// A word that Swift looks up in the surrounding scope. Labels, members and a closure's own locals are not names.
  package struct Name: Hashable, Sendable {
    enum Role: Hashable, Sendable {
      case value
      /// Only a type can stand here: the root of a key path, or what follows `as` or `is`.
      case type
      /// Between angle brackets, or the count of an inline array.
      case genericArgument
      /// It also declares a local of the same name, as in `{ [limit] in … }` and `if let limit`.
      case shorthand
    }

    /// What comes directly after the name.
    enum Suffix: Hashable, Sendable {
      case nothing, call, member, genericArguments
    }

    /// Without backticks.
    package var text: String
    /// Its bytes in the expression's text.
    var range: Range<Int>
    var role = Role.value
    var suffix = Suffix.nothing
    /// For a call without a trailing closure: its arguments' labels. A comma between generic arguments adds a nil.
    var argumentLabels: [String?]?
    var isInClosure = false
    /// It is inside a type that the expression declares, where `self` is not the container.
    var isInLocalType = false
    /// The effects that a `try` or an `await` to its left covers.
    var coveredEffects: Effects = []
    /// It may not be evaluated, since it is in a branch or to the right of `?`, `??`, `&&` or `||`.
    var mayBeSkipped = false
  }

  /// The container's `self`, other than where a closure captures or unwraps it.
  struct UseOfSelf: Hashable, Sendable {
    /// The word after its dot. Nil where `self` itself is passed on.
    var member: String?
    /// It is evaluated whenever the expression is, and isn't in a closure or a branch.
    var isCertain: Bool
  }

  /// With one space for each run of spaces, line breaks and comments.
  package var text: String
  /// In source order.
  package var names: [Name] = []
  /// The words that follow a dot.
  var members: [String] = []
  var usesOfSelf: [UseOfSelf] = []
  /// What its `try` and `await` pass on to the code around it.
  var effects: Effects = []
  var hasKeyPath = false
  /// It is an `if` or a `switch`, which Swift takes as a value only on the right of `=` or `return`.
  var isBranching = false
}

extension ExpressionSyntax {
  /// The words of `Role.guest` or `.guest`, without backticks. Nil for any other form.
  var dottedPath: [String]? {
    let words = text.split(separator: ".").map { String($0.filter { $0 != "`" }) }
    return words.last == members.last && words == names.map(\.text) + members ? words : nil
  }

  /// An expression that is only a name.
  init(name: String) {
    let text = Identifier.escaped(name)
    self.init(text: text, names: [Name(text: name, range: 0..<text.utf8.count)])
  }
}

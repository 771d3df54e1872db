import DIGenCore

/// One token of one file.
struct Place: Hashable {
  unowned let file: CodeFile
  let index: Int

  var list: TokenList { file.list }
  var word: String { list.word(index) }
  var location: SourceLocation { list.tokens[index].location }
  /// The innermost declaration around it, other than a local one.
  var declaration: Declaration? { file.declaration(around: index) }
  var scope: Scope { declaration?.scope ?? Scope(file: file.position) }
  /// The type that it stands in, or that its extension extends.
  var owner: Symbol? { declaration?.owner }

  /// It is in a test, or in a preview. Neither runs in the app.
  var isInTest: Bool { file.isTest || file.isInPreview(index) }

  /// It is the name that a declaration or a local introduces.
  var isDeclaring: Bool { declaration?.nameToken == index || file.locals.isDeclaration(index) }

  func moved(to index: Int) -> Place { Place(file: file, index: index) }

  static func == (left: Place, right: Place) -> Bool { left.file === right.file && left.index == right.index }

  func hash(into hasher: inout Hasher) {
    hasher.combine(file.position)
    hasher.combine(index)
  }
}

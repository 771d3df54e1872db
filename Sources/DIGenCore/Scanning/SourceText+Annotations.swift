extension SourceText {
  /// The annotation whose whole name is at `offset`. `@Container.Value` is the name of something else.
  func annotationKind(at offset: Int) -> Annotation.Kind? {
    let kind: Annotation.Kind
    if has("@Injectable", at: offset) {
      kind = .injectable
    } else if has("@Provides", at: offset) {
      kind = .provides
    } else if has("@Container", at: offset) {
      kind = .container
    } else if has("@Mock", at: offset) {
      kind = .mock
    } else if has("@Factory", at: offset) {
      kind = .factory
    } else {
      return nil
    }
    var next = offset + kind.rawValue.utf8.count
    if bytes[next] == .dot { next += 1 }
    var lexer = Lexer(self)
    return lexer.endOfWord(from: next) > next ? nil : kind
  }

  /// Whether a line comment seems to hold an annotation, for text too broken to tell comments from strings.
  var seemsAnnotated: Bool {
    var offset = find(.at, from: 0, to: count)
    while offset < count {
      var before = offset - 1
      while bytes[before].isBlank { before -= 1 }
      if has("//", at: before - 1), annotationKind(at: offset)?.isCommonWord == false { return true }
      offset = find(.at, from: offset + 1, to: count)
    }
    return false
  }
}

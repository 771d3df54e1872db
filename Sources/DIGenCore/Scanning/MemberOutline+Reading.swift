extension MemberOutline {
  /// Its signature, whose locations mean nothing. Nil if it isn't a function, or can't be read.
  var function: FunctionDeclaration? {
    if text.isEmpty { return nil }
    let nowhere = SourceLocation(path: "", line: 1, column: 1)
    var function = SourceScanner.scan(fragment: "struct S {\n\(text)\n}", at: nowhere, depth: .everything).functions
      .first
    function?.parent = parent
    function?.header.condition = condition
    function?.header.annotations = []
    return function
  }
}

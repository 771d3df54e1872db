extension MemberOutline {
  /// Its signature, whose locations mean nothing. Nil if it isn't a function, or can't be read.
  var function: FunctionDeclaration? {
    var function = SourceScanner.scan("struct S {\n" + text + "\n}", path: "", depth: .everything).functions.first
    function?.parent = parent
    function?.header.condition = condition
    function?.header.annotations = []
    return function
  }
}

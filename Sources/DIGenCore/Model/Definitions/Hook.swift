/// The method that `cleanup:` or `start:` names.
package struct Hook {
  /// The parameter that takes what the body of `with…` threw.
  struct ErrorParameter {
    var label: String?
  }

  package var method: String
  /// The `#if` around the method.
  var condition = Condition.always
  package var effects: Effects = []
  var returnsValue = false
  var isMainActor = false
  /// In an `async` context, an `async` namesake would take its call, or `noasync` would forbid it.
  var needsSynchronousContext = false
  var errorParameter: ErrorParameter?
  /// The file that declares the method; nil if it isn't scanned.
  var file: Int?
}

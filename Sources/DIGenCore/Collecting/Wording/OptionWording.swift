// What can be wrong with an option, whatever it is on.
extension Diagnostic {
  private static func invalid(_ message: String, at location: SourceLocation, fix: String) -> Diagnostic {
    Diagnostic(.invalidOption, message, at: location, fix: fix)
  }

  static func unknownOption(_ option: Annotation.Option, of kind: Annotation.Kind, known: [String]) -> Diagnostic {
    var fix = Spelling.suggestion(for: option.label, among: known, suffix: ":")
    if let advice = BorrowedWords.advice(for: option, of: kind) {
      fix = advice
    } else if kind == .container, BindingLabel(rawValue: option.label) != nil {
      fix = "put it on the '// @Injectable' or '// @Provides' of each binding"
    } else if kind != .container, option.label != "profiles", ContainerLabel(rawValue: option.label) != nil {
      fix = "put it on a '// @Container'"
    }
    return invalid("'\(option.label)' is not an option of \(kind.rawValue)", at: option.location, fix: fix)
  }

  static func repeatedOption(_ option: Annotation.Option) -> Diagnostic {
    invalid("'\(option.label):' is given twice", at: option.location, fix: "keep one of them")
  }

  static func emptyOption(_ option: Annotation.Option) -> Diagnostic {
    invalid("'\(option.label):' is empty", at: option.value.location, fix: "list at least one, or remove the option")
  }

  static func notAName(for option: Annotation.Option, at location: SourceLocation) -> Diagnostic {
    var fix = "write a Swift identifier, with no dots in it"
    if option.label == BindingOptions.Label.runtime.rawValue {
      fix = "list the parameters' names with no types, as in 'runtime: [id]'; the accessor gets their labels"
    }
    return invalid("'\(option.label):' takes a name", at: location, fix: fix)
  }

  static func notAType(for option: Annotation.Option, at location: SourceLocation) -> Diagnostic {
    invalid("'\(option.label):' takes a type", at: location, fix: "write the type as you would in code")
  }

  static func notAChoice(_ word: String?, for option: Annotation.Option, known: [String]) -> Diagnostic {
    let subject = word.map { "'\($0)'" } ?? "this"
    var fix = Spelling.suggestion(for: word ?? "", among: known, prefix: ".")
    if option.label == BindingLabel.lifetime.rawValue, let word, Spelling.nearest(to: word, among: known).isEmpty {
      fix = BorrowedWords.adviceOnLifetime(word) ?? BorrowedWords.adviceOnScope(word)
    }
    return invalid("\(subject) is not a value of '\(option.label):'", at: option.value.location, fix: fix)
  }

  static func notAFlag(for option: Annotation.Option) -> Diagnostic {
    invalid(
      "'\(option.label):' takes 'true' or 'false'", at: option.value.location, fix: "write '\(option.label): true'")
  }

  static func notANumber(for option: Annotation.Option) -> Diagnostic {
    invalid("'\(option.label):' takes a whole number", at: option.value.location, fix: "write '\(option.label): 10'")
  }

  static func notPairs(at location: SourceLocation) -> Diagnostic {
    invalid(
      "'using:' takes pairs of a parameter and what it gets", at: location,
      fix: "write 'using: [client: authClient, queue: default, limit: 10]'")
  }

  static func notAKey(at location: SourceLocation) -> Diagnostic {
    invalid("'key:' takes a string, a number or an enum's case", at: location, fix: "write 'key: \"books\"'")
  }

  static let wayToWrapInChild =
    "remove 'decorates:', so that the wrapper is a binding of its own, and let the child's bindings take it by its own type"

  static func refused(_ label: BindingOptions.Label, by kind: BindingOptions.Kind, at location: SourceLocation)
    -> Diagnostic
  {
    let reason =
      switch kind {
      case .factory: "DIGen writes a factory's class"
      case .decorator: "a decorator has the accessor, the lifetime and the container of what it wraps"
      case .weak: "the container doesn't hold a weak instance"
      }
    var fix = "remove '\(label.rawValue):'"
    if kind == .decorator, label == .in { fix += "; or, to wrap it only there, " + Self.wayToWrapInChild }
    return invalid("'\(label.rawValue):' can't go here, because \(reason)", at: location, fix: fix)
  }

  static func sharedWithRuntime(at location: SourceLocation) -> Diagnostic {
    invalid(
      "'runtime:' makes a new instance for each call, so it can't go with 'lifetime: .shared'", at: location,
      fix: "remove 'lifetime:'; to share one instance for each value, use a child container")
  }

  /// `cause` is the option that makes the binding transient.
  static func needsSharedBinding(
    _ label: BindingOptions.Label, cause: BindingOptions.Label, at location: SourceLocation
  )
    -> Diagnostic
  {
    var fix = "remove '\(label.rawValue):', or remove '\(cause.rawValue):'"
    if label == .cleanup {
      fix +=
        "; to clean up each instance, use its 'deinit', or bind it 'in:' a child container, and make and 'shutdown()' one child for each"
    }
    return invalid(
      "'\(label.rawValue):' needs a shared binding, since the container doesn't keep transient instances",
      at: location, fix: fix)
  }

  static func memberWithRuntime(at location: SourceLocation) -> Diagnostic {
    invalid(
      "a member of a collection can't have 'runtime:' parameters, since no caller would pass them", at: location,
      fix: "remove 'into:' or 'runtime:'")
  }

  static func optionsInTwoPlaces(of title: String, at location: SourceLocation, other: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(title)' has options both on the type and on this initializer", at: location,
      notes: [Note("the type's are here", at: other)], fix: "put them all in one place")
  }
}

extension Spelling {
  /// Advice for a word that isn't among the valid ones: the nearest of them, or else all.
  static func suggestion(for word: String, among valid: [String], prefix: String = "", suffix: String = "") -> String {
    if let nearest = nearest(to: word, among: valid).first { return "did you mean '\(prefix)\(nearest)\(suffix)'?" }
    return "write one of " + valid.map { "'\(prefix)\($0)\(suffix)'" }.joined(separator: ", ")
  }

  /// Nil if no known word is near enough.
  static func question(about word: String, among known: some Sequence<String>) -> String? {
    nearest(to: word, among: known).first.map { "did you mean '\($0)'?" }
  }
}

// Options that don't suit the declaration that they are on.
extension Diagnostic {
  static func inputsForContainer(_ word: Word, of container: String, after label: String) -> Diagnostic {
    Diagnostic(
      .invalidOption, "no container is named '\(word.text)'", at: word.location,
      fix: "'\(word.text)' only declares the container '\(container)'; write '\(label): \(container)'")
  }

  static func unknownContainer(_ word: Word, among names: [String]) -> Diagnostic {
    let declare = "declare it: '// @Container(named: \(word.text), parent: \(names[0]))' on a struct of its inputs"
    return Diagnostic(
      .invalidOption, "no container is named '\(word.text)'", at: word.location,
      fix: Spelling.question(about: word.text, among: names) ?? declare)
  }

  static func unknownProfile(_ word: Word, among known: [Profile]) -> Diagnostic {
    var fix =
      "declare it with '// @Container(profiles: [.\(word.text)])', and choose it with 'Container(profile: .\(word.text))'"
    if let nearest = Spelling.nearest(to: word.text, among: known.map(\.name)).first {
      fix = "did you mean '.\(nearest)'? If not, " + fix
    }
    return Diagnostic(.invalidOption, "no profile is named '\(word.text)'", at: word.location, fix: fix)
  }

  static func neverBesideContainer(_ binding: Definition) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(binding.title)' and its container are under '#if' conditions that exclude each other",
      at: binding.location, fix: "remove the annotation, or move the container out of its '#if'")
  }

  static func nonisolatedOnMainActor(_ binding: Definition, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .isolationViolation, "'\(binding.title)' is on the main actor, so its binding can't be nonisolated", at: location,
      fix: "remove 'isolation:', or mark its initializer or provider 'nonisolated'")
  }

  static func unavailableEverywhere(_ binding: Definition) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration, "'\(binding.title)' is unavailable everywhere, so the container can't use it",
      at: binding.location, fix: "remove the annotation, or move it to an initializer that is available")
  }

  static func offeredTwice(_ type: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(.invalidOption, "'as:' lists '\(type)' twice", at: location, fix: "keep one of them")
  }

  static func nameless(_ binding: Definition) -> Diagnostic {
    Diagnostic(
      .invalidOption, "neither '\(binding.title)' nor its type gives the binding a name", at: binding.location,
      fix: "add 'named:'")
  }

  static func entryWithoutKey(in collection: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(.invalidOption, "an entry of '\(collection)' needs a key", at: location, fix: "add 'key: \"name\"'")
  }

  static func notACollection(_ type: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'into:' takes an array or a dictionary", at: location,
      fix: "write 'into: [\(type)]', or 'into: [String: \(type)]' with a 'key:'")
  }

  static func orderWithoutArray(at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'order:' sorts the members of an array, and this binding is in none", at: location,
      fix: "add 'into: [SomeProtocol]', or remove 'order:'")
  }

  static func keyWithoutDictionary(at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'key:' names an entry of a dictionary, and this binding is in none", at: location,
      fix: "add 'into: [String: SomeProtocol]', or remove 'key:'")
  }

  static func weakValue(_ type: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(type)' isn't a class, so it can't be held weakly", at: location,
      fix: "make it a class, or choose another 'lifetime:'")
  }

  static func untellingTemplate(_ template: Definition) -> Diagnostic {
    let names = template.genericParameters.map { "'\($0)'" }.joined(separator: ", ")
    return Diagnostic(
      .unsupportedDeclaration, "'\(template.title)' is generic, and the type that it is bound as doesn't tell \(names)",
      at: template.location,
      fix: "bind it as a type that has \(names) among its arguments, "
        + "or write a '// @Provides' function that calls it with concrete types")
  }

  static func secondInstance(of binding: Definition) -> Diagnostic {
    Diagnostic(
      .secondInstance, "'\(binding.title)' has a 'static let shared', and the container would make a second instance",
      at: binding.location,
      fix:
        "to use the existing one, write '// @Provides' above 'shared' instead, with the same options but 'using:', and let it be internal; "
        + "if you want a second, add 'lifetime: .shared'")
  }

  static func uninjectedProperty(_ property: PropertyDeclaration, of type: String) -> Diagnostic {
    Diagnostic(
      .nearMiss, "'\(type).\(property.name)' stays nil, because DIGen sets no properties", at: property.header.location,
      fix:
        "give '\(type)' an 'init' that takes '\(property.name)'; if your own code sets it, write '= nil' after its type"
    )
  }

  static func frozenValue(_ value: String, of title: String, isReplacement: Bool, at location: SourceLocation)
    -> Diagnostic
  {
    Diagnostic(
      .frozenValue, "'\(title)' is shared, so '\(value)' runs once, and everyone gets that first value for ever",
      at: location,
      fix: "add 'lifetime: .transient' for a new value each time, or 'lifetime: .shared' to keep the first"
        + (isReplacement ? "; under a decorator, the binding that it replaces must be transient too" : ""))
  }

  static func unknownHook(_ word: Word, of type: String, among methods: [String]) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(type)' has no method '\(word.text)' that takes no arguments", at: word.location,
      fix: Spelling.question(about: word.text, among: methods) ?? "add 'func \(word.text)()', or name another method")
  }

  static func invisibleHook(_ word: Word, of type: String, needing access: AccessLevel) -> Diagnostic {
    let keyword = access == .internal ? "internal" : "public"
    return Diagnostic(
      .inaccessible, "the container can't call '\(type).\(word.text)()'", at: word.location, fix: "make it \(keyword)")
  }

  static func hiddenHook(_ word: Word, of type: String) -> Diagnostic {
    Diagnostic(
      .invalidOption,
      "'\(type).\(word.text)()' needs 'await', so Swift would call the 'async' method of that name instead",
      at: word.location, fix: "declare it 'async' too")
  }

  static func uncertainCleanup(_ word: Word, of type: String) -> Diagnostic {
    Diagnostic(
      .invalidOption,
      "'\(type)' has a '\(word.text)' that takes the error, which Swift may call with 'nil' in place of the one that doesn't",
      at: word.location, fix: "give the one that you mean a name of its own")
  }

  static func misplacedError(_ word: Word, of type: String) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(type).\(word.text)' would take the error for an earlier parameter, since neither has a label",
      at: word.location, fix: "give the error's parameter a label")
  }

  static func mutatingHook(_ word: Word, of type: String) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(type).\(word.text)()' is 'mutating', and would only change the container's copy",
      at: word.location, fix: "make the type a class, or the method nonmutating")
  }
}

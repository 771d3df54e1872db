// Decorators, templates and lists that can't be made sense of.
extension Diagnostic {
  static func endlessTemplate(_ template: Definition, firstNeededAt location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .limit,
      "the template '\(template.title)' needs ever more bindings of itself, "
        + "and DIGen makes at most \(TemplateExpander.maximumDepth) in a row",
      at: template.location, notes: [Note("the first is needed here", at: location)],
      fix: "end the chain with a '// @Provides' function for one of the types, or give that parameter a default value")
  }

  static func unknownItem(_ title: String, in option: String, among known: Set<String>, at location: SourceLocation)
    -> Diagnostic
  {
    Diagnostic(
      .invalidOption, "'\(option):' lists '\(title)', which is no binding's type or name", at: location,
      fix: Spelling.question(about: title, among: known)
        ?? "annotate it, import its module in this file, or remove it from '\(option):'")
  }

  /// The first meaning is the one that counts.
  static func ambiguousItem(
    _ name: String, in option: String, meanings: [(module: String, binding: Definition)], at location: SourceLocation
  ) -> Diagnostic {
    let modules = meanings.map { "'\($0.module)'" }
    let names = meanings.map { "'\($0.binding.offers[0].name.text)'" }
    let qualified = meanings.map { "'\($0.module).\(name)'" }
    return Diagnostic(
      .nearMiss,
      "'\(name)' is a type of both \(modules.joined(separator: " and ")), and '\(option):' only takes that of \(modules[0])",
      at: location, notes: zip(names, meanings).map { Note("\($0) is bound here", at: $1.binding.location) },
      fix:
        "list the bindings by name, as \(names.joined(separator: " or ")), or write \(qualified.joined(separator: " or "))"
    )
  }

  static func missingTarget(of decorator: Definition, type: String, among known: Set<String>) -> Diagnostic {
    Diagnostic(
      .missingBinding, "'\(decorator.title)' decorates '\(type)', but no binding has that type or name",
      at: decorator.decoratesLocation,
      fix: Spelling.question(about: type, among: known) ?? "bind what it wraps, with 'as: \(type)'")
  }

  static func concealedTarget(of decorator: Definition, _ target: WiredBinding, in wiring: Wiring) -> Diagnostic {
    let offered = target.offers.map { wiring.describe($0.type) }
    return Diagnostic(
      .missingBinding,
      "'\(decorator.title)' decorates '\(wiring.describe(target.type))', which is bound only as '\(offered.joined(separator: "' and '"))'",
      at: decorator.decoratesLocation, notes: [.boundHere(target)],
      fix: "write " + offered.map { "'decorates: \($0)'" }.joined(separator: " or ")
        + ", and take that type as a parameter")
  }

  static func decoratedCollection(_ type: String, by decorator: Definition) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(decorator.title)' decorates '\(type)', but a collection can't be decorated",
      at: decorator.decoratesLocation,
      fix: "decorate its members; or remove 'decorates:', and give the result a type of its own")
  }

  static func ambiguousTarget(
    of decorator: Definition, type: String, among rivals: [(name: String, location: SourceLocation)]
  )
    -> Diagnostic
  {
    let shown = rivals.prefix(10)
    return Diagnostic(
      .ambiguousBinding, "\(rivals.count) bindings of '\(type)' could be what '\(decorator.title)' decorates",
      at: decorator.decoratesLocation, notes: shown.map { Note("'\($0.name)' is bound here", at: $0.location) },
      fix: "write " + shown.map { "'decorates: \($0.name)'" }.joined(separator: " or "))
  }

  static func wrappingParameters(of decorator: Definition, type: String, count: Int) -> Diagnostic {
    var fix = "give each of the others a binding with 'using:'"
    if count == 0 { fix = "add a parameter for the '\(type)' that it wraps" }
    return Diagnostic(
      .invalidOption,
      "'\(decorator.title)' decorates '\(type)', so it needs one parameter of that type, and has \(count)",
      at: decorator.decoratesLocation, fix: fix)
  }

  static func unkeptDecorator(_ decorator: Definition, around wrapped: String) -> Diagnostic {
    let option = decorator.isEager ? "eager" : "cleanup"
    return Diagnostic(
      .invalidOption,
      "'\(decorator.title)' has the lifetime of '\(wrapped)', whose instances the container doesn't keep",
      at: decorator.location, fix: "remove '\(option):'")
  }

  static func tiedDecorators(_ decorator: WiredBinding, and other: WiredBinding, on name: String, order: Int)
    -> Diagnostic
  {
    Diagnostic(
      .ambiguousBinding,
      "'\(other.title)' and '\(decorator.title)' both decorate '\(name)', and nothing says which is outside",
      at: decorator.location, notes: [.boundHere(other)],
      fix: "give the outer one a higher 'order:', such as 'order: \(order &+ 1)'")
  }
}

extension Definition {
  fileprivate var decoratesLocation: SourceLocation { decoration?.location ?? location }
}

/// A declaration that an annotation can't go on.
enum Misplacement {
  case type(TypeDeclaration, Symbol?)
  case initializer, function, property

  fileprivate var noun: String {
    switch self {
    case .type(let type, _):
      let article = [.enum, .extension, .actor].contains(type.kind) ? "an" : "a"
      return "\(article) \(type.kind.rawValue)"
    case .initializer: return "an initializer"
    case .function: return "a function"
    case .property: return "a property"
    }
  }

  fileprivate var fix: String {
    switch self {
    case .type(let type, let symbol): Self.fix(for: type, symbol: symbol)
    case .initializer: "write '// @Injectable'"
    case .function: "write '// @Provides'"
    case .property:
      "to offer its value, write '// @Provides'; to have it filled in, annotate its type and take it in 'init'"
    }
  }

  private static func fix(for type: TypeDeclaration, symbol: Symbol?) -> String {
    switch type.kind {
    case .protocol: "annotate a type that conforms to it: '// @Injectable(as: \(type.name))'"
    case .enum: "write '// @Provides' on a static member that gives the case to use"
    case .extension where symbol?.kind == .external:
      "write a '// @Provides' function that returns '\(symbol?.qualifiedName ?? "")'"
    case .extension: "move it to the type, or to one member of the extension"
    case .class, .struct, .actor: "write '// @Injectable'"
    }
  }
}

// Annotations that stand where they mean nothing.
extension Diagnostic {
  static func misplaced(_ annotation: Annotation, on target: Misplacement) -> Diagnostic {
    let kind = annotation.kind
    let place = kind == .injectable ? "a class, struct, actor or initializer" : kind.targets
    let fix =
      switch kind {
      case .mock, .factory: "move it to a protocol, or reword the comment"
      case .container: "move it to the struct of the container's inputs"
      case .injectable, .provides: target.fix
      }
    return Diagnostic(
      kind.misplacement, "\(kind.rawValue) goes on \(place), not on \(target.noun)", at: annotation.location, fix: fix)
  }

  static func missingSlashes(before annotation: Annotation) -> Diagnostic {
    let word = annotation.kind.rawValue
    return Diagnostic(
      .nearMiss, "'\(word)' is an attribute here, but DIGen's annotations are comments", at: annotation.location,
      fix: "write '// \(word)' on a line of its own; if it is another library's, put that module's name in front of it")
  }

  static func ignoredOption(_ option: Annotation.Option, of annotation: Annotation) -> Diagnostic {
    let word = annotation.kind.rawValue
    return Diagnostic(
      .nearMiss, "\(word) has no options, so DIGen ignores '\(option.label):'", at: option.location,
      fix: "write '// \(word)' alone")
  }

  /// `generic` is the generic type that the alias names, if it names one.
  static func aliasWithoutTemplate(for type: String, generic: Symbol?, at location: SourceLocation) -> Diagnostic {
    var fix = "move it to the type itself, or write a '// @Provides' function that returns it"
    if let generic { fix = "write '// @Injectable' above '\(generic.qualifiedName)' too" }
    return Diagnostic(
      .misplacedAnnotation,
      "'@Injectable' only goes on a type alias that gives a template its arguments, and no template gives '\(type)'",
      at: location, fix: fix)
  }
}

// Comments that look like an annotation or an option, and aren't one.
extension Parser {
  private static let otherKind = "; a function or a property takes '// @Provides'"

  private static let injectedProperty =
    "DIGen sets no properties: take this one as a parameter of 'init', and remove the comment; above a type or an 'init', write '// @Injectable'"

  /// What other tools call their annotations, with what to do instead.
  private static let borrowedNames = [
    "@Inject": injectedProperty, "@Autowired": injectedProperty,
    "@Singleton": "write '// @Injectable', which makes one shared instance, or remove the comment" + otherKind,
    "@Component": instead("@Injectable"), "@Service": instead("@Injectable"), "@Instantiable": instead("@Injectable"),
    "@Bean": instead("@Provides"), "@Binds": option("as: TheProtocol"),
    "@Transient": option("lifetime: .transient"),
    "@Named": option("named: theName")
      + "; to choose what a parameter gets, write 'using: [theParameter: theName]' on its type",
    "@Decorator": option("decorates: TheWrappedType"), "@Decorates": option("decorates: TheWrappedType"),
    "@Assisted": option("runtime: [theParameter]"), "@IntoSet": option("into: [TheProtocol]"),
    "@Scope": "for a lifetime, give the annotation an option such as 'lifetime: .transient'; for a child container, "
      + childContainer,
    "@Subcomponent": childContainer,
  ]

  private static let childContainer = instead("@Container(named: SessionContainer, parent: Container)")

  /// Words that only count as an option of another tool's beside an annotation, with DIGen's option for each.
  private static let borrowedOptions = [
    "scope": "lifetime:", "weak": "lifetime: .weak", "shared": "lifetime: .shared", "qualifier": "named:",
  ]

  private static func instead(_ annotation: String) -> String { "write '// \(annotation)', or remove the comment" }

  private static func option(_ option: String) -> String {
    "write '// @Injectable(\(option))', or '// @Provides' with that option above a function or a property; "
      + "if the declaration is annotated already, add '\(option)' there, and remove this comment"
  }

  /// The name at `offset` may also lack its `@`, or stand apart from it.
  mutating func warnOfMisspelling(at offset: Int) {
    let nameStart = lexer.bytes[offset] == .at ? lexer.skipBlanks(from: offset + 1) : offset
    let nameEnd = lexer.endOfWord(from: nameStart)
    // Commented-out code, such as `@Provider var store`, is no slip.
    guard (4..<15).contains(nameEnd - nameStart), !hasStrayText(after: nameEnd) else { return }
    let written = lexer.text.string(from: offset, to: nameEnd)
    if let fix = Self.borrowedNames[written] {
      return report(.nearMiss, "'\(written)' is not an annotation, so DIGen ignores it", at: offset, fix: fix)
    }
    let names = Annotation.Kind.allCases.filter { !$0.isCommonWord }.map(\.rawValue)
    guard written.count > 6, let meant = Spelling.nearest(to: written, among: names).first,
      Spelling.distance(Array(written.lowercased().utf8), Array(meant.lowercased().utf8)) <= 2
    else { return }
    let other =
      switch Annotation.Kind(rawValue: meant) {
      case .injectable: Self.otherKind
      case .provides: "; a type takes '// @Injectable'"
      default: ""
      }
    report(
      .nearMiss, "'\(written)' is not an annotation, so DIGen ignores it; did you mean '\(meant)'?", at: offset,
      fix: "write '// \(meant)', or reword the comment" + other)
  }

  /// Looks through the other comment lines above an annotated declaration, whose keyword is the current token.
  mutating func warnOfStrayOptions() {
    guard let kind = annotations.first?.annotation.kind else { return }
    var remaining = annotations.map(\.range)[...]
    var offset = prefix.commentsStart
    while offset < token.start {
      let slashes = lexer.skipBlanks(from: offset)
      offset = lexer.endOfLine(from: offset) + 1
      guard slashes < token.start, lexer.text.has("//", at: slashes) else { continue }
      let start = lexer.startOfCommentText(at: slashes)
      remaining = remaining.drop { $0.upperBound <= start }
      guard remaining.first?.contains(start) != true, let (written, option) = strayOption(at: start, beside: kind)
      else {
        continue
      }
      report(
        .nearMiss, "'\(written)' is not among the options of '\(kind.rawValue)', so DIGen ignores it", at: start,
        fix:
          "write '\(option)' inside parentheses that open right after '\(kind.rawValue)'; if this is prose, reword its start"
      )
    }
  }

  /// `lifetime: .transient`, `(as: Store)` or `@Profile(.test)`, but not prose such as `start: when it begins`.
  private mutating func strayOption(at offset: Int, beside kind: Annotation.Kind) -> (written: String, option: String)?
  {
    let isAttribute = lexer.bytes[offset] == .at
    let hasOpening = isAttribute || lexer.bytes[offset] == .leftParen || lexer.bytes[offset] == .comma
    let start = hasOpening ? lexer.skipBlanks(from: offset + 1) : offset
    let end = lexer.endOfWord(from: start)
    guard isAttribute || lexer.bytes[end] == .colon else { return nil }
    let word = lexer.text.string(from: start, to: end)
    let rest = lexer.text.string(from: end, to: lexer.endOfLine(from: end))
    let labels = kind == .container ? ContainerLabel.allCases.map(\.rawValue) : BindingLabel.allCases.map(\.rawValue)
    let option = { (label: String) -> String? in labels.contains(label) ? label + ":" : Self.borrowedOptions[label] }
    if isAttribute {
      // The first is SwiftUI's, commented out, and the others have their own warning.
      guard word != "Environment", Self.borrowedNames["@" + word] == nil else { return nil }
      guard rest.hasPrefix("(") || rest.allSatisfy(\.isWhitespace) else { return nil }
      return option(word.lowercased()).map { ("@" + word, $0) }
    }
    if let exact = option(word) { return Self.isOptionValue(rest.dropFirst()) ? (word + ":", exact) : nil }
    // A word that is only like a label needs a value that prose doesn't have.
    guard [": .", ":.", ": [", ": true"].contains(where: rest.hasPrefix), word.count > 3 else { return nil }
    return Spelling.nearest(to: word, among: labels + ["scope"]).first.flatMap(option).map { (word + ":", $0) }
  }

  /// Prose has several words in a row.
  private static func isOptionValue(_ text: Substring) -> Bool {
    let words = text.split(whereSeparator: \.isWhitespace)
    guard let first = words.first else { return false }
    if words.count == 1 || first.hasPrefix(".") || first.hasPrefix("[") || first.hasSuffix(",") { return true }
    if first == "any" { return words[1].first?.isUppercase == true }
    return ["//", "&", "->"].contains(words[1]) || first.hasPrefix("(") && words.contains("->")
  }
}

import SwiftSyntax

extension ExprSyntax {
  var model: InitialValue {
    switch self.as(ExprSyntaxEnum.self) {
    case .nilLiteralExpr: return .nil
    case .booleanLiteralExpr: return .literal(.boolean, text: trimmedDescription)
    case .integerLiteralExpr: return .literal(.integer, text: trimmedDescription)
    case .floatLiteralExpr: return .literal(.float, text: trimmedDescription)
    case .prefixOperatorExpr(let node) where node.operator.text == "-":
      guard case .literal(let kind, let text) = node.expression.model, kind != .string else { return .other(syntax) }
      return .literal(kind, text: "-" + text)
    case .stringLiteralExpr(let node):
      let isPlain = node.openingQuote.text == "\"" && node.segments.allSatisfy { $0.is(StringSegmentSyntax.self) }
      return isPlain ? .literal(.string, text: trimmedDescription) : .other(syntax)
    case .functionCallExpr(let node) where node.trailingClosure == nil:
      let access = node.calledExpression.as(MemberAccessExprSyntax.self)
      let callee = access?.declName.flattened == "init" ? access?.base : node.calledExpression
      guard let type = callee?.asType, type.canBeConstructed else { return .other(syntax) }
      return .construction(type, firstArgument: node.firstArgument, syntax)
    default: return .other(syntax)
    }
  }

  /// Its text, and the text of its names. Nil if it can't be written in another place.
  private var syntax: ExpressionSyntax? {
    let finder = FreeNameFinder(viewMode: .sourceAccurate)
    finder.walk(self)
    guard finder.isPortable else { return nil }
    return ExpressionSyntax(text: flattened, names: finder.names.map { .init(text: $0, range: 0..<0) })
  }

  /// The type that this spells, when read as one.
  private var asType: TypeSyntax? {
    guard !self.is(TupleExprSyntax.self), firstToken(viewMode: .sourceAccurate)?.text != "(" else { return nil }
    return SwiftSyntax.TypeSyntax.parsing(trimmedDescription)?.model
  }

  var condition: Condition {
    switch self.as(ExprSyntaxEnum.self) {
    case .booleanLiteralExpr(let node): return node.literal.text == "true" ? .always : .never
    case .prefixOperatorExpr(let node): return !node.expression.condition
    case .tupleExpr(let node): return .allOf(node.elements.map(\.expression.condition))
    case .sequenceExpr(let node):
      let alternatives = node.elements.split { $0.trimmedDescription == "||" }
      return .anyOf(alternatives.map { .allOf($0.filter { $0.trimmedDescription != "&&" }.map(\.condition)) })
    case .functionCallExpr(let node):
      let words = node.arguments.tokens(viewMode: .sourceAccurate).map(\.text)
      let argument = words.map { $0 == "," || $0 == ":" ? $0 + " " : $0 }.joined()
      return .atom(.test(function: node.calledExpression.trimmedDescription, argument: argument))
    default: return .atom(.flag(trimmedDescription))
    }
  }
}

extension TypeSyntax {
  fileprivate var canBeConstructed: Bool {
    switch self {
    case .named(let path): path.last?.name.first?.isUppercase == true
    case .array, .inlineArray, .dictionary: true
    default: false
    }
  }
}

extension FunctionCallExprSyntax {
  fileprivate var firstArgument: InitialValue.FirstArgument {
    guard let first = arguments.first else { return .absent }
    if let label = first.label { return .labelled(label.bare) }
    let start = first.firstToken(viewMode: .sourceAccurate)?.parent
    return start?.is(StringLiteralExprSyntax.self) == true ? .unlabelledString : .unlabelled
  }
}

/// Finds the words that an expression looks up in its scope.
private final class FreeNameFinder: SyntaxAnyVisitor {
  private(set) var names: [String] = []
  private(set) var isPortable = true

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    if let token = node.as(TokenSyntax.self) {
      let stops: [SwiftSyntax.TokenKind] = [.leftBrace, .pound, .atSign, .regexSlash, .poundIf]
      if stops.contains(token.tokenKind) { isPortable = false }
    } else if let reference = node.as(DeclReferenceExprSyntax.self) {
      let isMember =
        node.keyPathInParent == \MemberAccessExprSyntax.declName
        || node.parent?.is(KeyPathPropertyComponentSyntax.self) == true
      if !isMember { add(reference.baseName, in: node) }
    } else if let type = node.as(IdentifierTypeSyntax.self) {
      add(type.name, in: node)
    }
    return .visitChildren
  }

  private func add(_ name: TokenSyntax, in node: Syntax) {
    let hasSelector = node.firstToken(viewMode: .sourceAccurate) != name
    if case .binaryOperator = name.tokenKind { return }
    if !hasSelector, name.text != "_" { names.append(name.bare) }
  }
}

extension IfConfigDeclSyntax {
  /// The branches that some configuration takes, each with when it does.
  func liveClauses(when outer: Condition) -> [(IfConfigClauseSyntax, Condition)] {
    var remaining = outer
    return clauses.compactMap { clause in
      let test = clause.condition?.condition ?? .always
      defer { remaining = remaining && !test }
      return (remaining && test) == .never ? nil : (clause, remaining && test)
    }
  }
}

/// Finds where each string and regex literal is, in bodies and interpolations too.
final class LiteralFinder: SyntaxVisitor {
  private(set) var ranges: [Range<Int>] = []

  override func visit(_ node: StringLiteralExprSyntax) -> SyntaxVisitorContinueKind { add(node) }
  override func visit(_ node: SimpleStringLiteralExprSyntax) -> SyntaxVisitorContinueKind { add(node) }
  override func visit(_ node: RegexLiteralExprSyntax) -> SyntaxVisitorContinueKind { add(node) }

  private func add(_ node: some SyntaxProtocol) -> SyntaxVisitorContinueKind {
    ranges.append(node.positionAfterSkippingLeadingTrivia.utf8Offset..<node.endPositionBeforeTrailingTrivia.utf8Offset)
    return .visitChildren
  }
}

import SwiftSyntax

extension Reference {
  func header(
    _ node: some WithAttributesSyntax & WithModifiersSyntax, at keyword: TokenSyntax, when condition: Condition
  ) -> DeclarationHeader {
    header(attributes: node.attributes, modifiers: node.modifiers, at: keyword, when: condition)
  }

  func header(
    attributes: AttributeListSyntax, modifiers: DeclModifierListSyntax,
    at keyword: TokenSyntax, when condition: Condition
  ) -> DeclarationHeader {
    let live = attributes.live(when: condition)
    let first = live.first.map(Syntax.init) ?? modifiers.first.map(Syntax.init) ?? Syntax(keyword)
    var header = DeclarationHeader(
      location: location(of: keyword), firstLine: location(of: first).line, condition: condition)
    header.attributes = live.map { Attribute(name: $0.plainName, arguments: $0.argumentText) }
    let levels: [String: AccessLevel] = [
      "private": .private, "fileprivate": .fileprivate, "internal": .internal, "package": .package, "public": .public,
      "open": .public,
    ]
    let flags: [String: Modifiers] = [
      "static": .static, "class": .static, "nonisolated": .nonisolated, "mutating": .mutating, "lazy": .lazy,
      "convenience": .convenience, "weak": .weak, "unowned": .unowned,
    ]
    for modifier in modifiers {
      if modifier.detail == nil, let level = levels[modifier.name.text] { header.access = level }
      header.modifiers.formUnion(flags[modifier.name.text] ?? [])
    }
    return header
  }

  func function(
    _ kind: FunctionDeclaration.Kind, _ signature: FunctionSignatureSyntax, parent: Int?, header: DeclarationHeader,
    isGeneric: Bool
  ) -> FunctionDeclaration {
    let parameters = signature.parameterClause.parameters.map { node in
      let written = node.type.parameter(isVariadic: node.ellipsis != nil)
      return ParameterDeclaration(
        label: node.firstName.text == "_" ? nil : node.firstName.bare, name: (node.secondName ?? node.firstName).bare,
        location: location(of: node.firstName), type: written.type, specifiers: written.specifiers,
        defaultValue: node.defaultValue?.value.model)
    }
    return FunctionDeclaration(
      kind: kind, header: header, parent: parent, isGeneric: isGeneric, parameters: parameters,
      effects: signature.effectSpecifiers?.model ?? [],
      isRethrowing: signature.effectSpecifiers?.throwsClause?.throwsSpecifier.text == "rethrows",
      thrownType: signature.effectSpecifiers.flatMap {
        $0.model.contains(.throws) ? $0.throwsClause?.type?.model : nil
      },
      result: signature.returnClause?.type.model)
  }

  func properties(of node: VariableDeclSyntax, parent: Int?, when condition: Condition) -> [PropertyDeclaration] {
    var header = header(node, at: node.bindingSpecifier, when: condition)
    var properties: [PropertyDeclaration] = []
    let bindings = Array(node.bindings)
    for (index, binding) in bindings.enumerated() {
      let typed = bindings[index...].first { $0.typeAnnotation != nil || $0.initializer != nil }
      let accessors = binding.accessorBlock?.accessors.as(AccessorDeclListSyntax.self).map(Array.init) ?? []
      let kinds = accessors.map(\.accessorSpecifier.text)
      let isObserved = !kinds.isEmpty && kinds.allSatisfy { $0 == "willSet" || $0 == "didSet" }
      let isTuple = binding.pattern.is(TuplePatternSyntax.self)
      for (name, type) in Self.names(in: binding.pattern, type: typed?.typeAnnotation?.type.model) {
        header.location = location(of: name)
        properties.append(
          PropertyDeclaration(
            name: name.bare, header: header, parent: parent, isConstant: node.bindingSpecifier.text == "let",
            isStored: binding.accessorBlock == nil || isObserved, hasInitAccessor: kinds.contains("init"), type: type,
            initialValue: binding.initializer.map { isTuple ? .other(nil) : $0.value.model },
            effects: accessors.first { $0.accessorSpecifier.text == "get" }?.effectSpecifiers?.model ?? []))
      }
    }
    return properties
  }

  private static func names(in pattern: PatternSyntax, type: TypeSyntax?) -> [(TokenSyntax, TypeSyntax?)] {
    if let name = pattern.as(IdentifierPatternSyntax.self) { return [(name.identifier, type)] }
    let parts = pattern.as(TuplePatternSyntax.self)?.elements.map(\.pattern) ?? []
    if parts.count == 1 { return names(in: parts[0], type: type) }
    guard case .tuple(let elements) = type else { return parts.flatMap { names(in: $0, type: nil) } }
    return zip(parts, elements).flatMap { names(in: $0, type: $1.type) }
  }
}

extension AttributeListSyntax {
  func live(when condition: Condition) -> [AttributeSyntax] {
    flatMap { element in
      switch element {
      case .attribute(let attribute): [attribute]
      case .ifConfigDecl(let block):
        block.liveClauses(when: condition).flatMap { $0.elements?.as(AttributeListSyntax.self)?.live(when: $1) ?? [] }
      @unknown default: [AttributeSyntax]()
      }
    }
  }
}

extension AttributeSyntax {
  var plainName: String {
    guard case .named(let path) = attributeName.model else { return attributeName.flattened }
    return path.map(\.name).joined(separator: ".")
  }

  var argumentText: String? { leftParen == nil ? nil : arguments?.flattened ?? "" }
}

extension EffectSpecifiersSyntax {
  var model: Effects {
    let never: [String?] = ["Never", "Swift.Never"]
    let isThrowing = throwsClause != nil && !never.contains(throwsClause?.type?.trimmedDescription)
    let awaited: Effects = asyncSpecifier == nil ? [] : .async
    return awaited.union(isThrowing ? .throws : [])
  }
}

extension TokenSyntax {
  var bare: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }
}

extension SyntaxProtocol {
  /// Its tokens, with one space wherever there is trivia between them. A string literal stays as it is written.
  var flattened: String {
    if self.is(StringLiteralExprSyntax.self) || self.is(SimpleStringLiteralExprSyntax.self) || self.is(TokenSyntax.self)
    {
      return trimmedDescription
    }
    var text = ""
    var end: AbsolutePosition?
    for child in children(viewMode: .sourceAccurate) where child.trimmedLength.utf8Length > 0 {
      if let end, end != child.positionAfterSkippingLeadingTrivia { text += " " }
      text += child.flattened
      end = child.endPositionBeforeTrailingTrivia
    }
    return text
  }
}

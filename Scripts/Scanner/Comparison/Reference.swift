import SwiftSyntax

/// What the scanner should find at its full depth, worked out from SwiftParser's tree.
struct Reference {
  private(set) var file: ScannedFile
  /// Where an `@Injectable` can go: the offset of each type and initializer.
  private(set) var annotatable: [Int] = []
  let converter: SourceLocationConverter

  init(_ tree: SourceFileSyntax, path: String) {
    file = ScannedFile(path: path)
    converter = SourceLocationConverter(fileName: path, tree: tree)
    for item in tree.statements { add(Syntax(item.item), parent: nil, when: .always) }
  }

  func location(of node: some SyntaxProtocol) -> SourceLocation {
    let place = converter.location(for: node.positionAfterSkippingLeadingTrivia)
    return SourceLocation(path: file.path, line: place.line, column: place.column)
  }

  private mutating func add(_ node: Syntax, parent: Int?, when condition: Condition) {
    switch node.as(SyntaxEnum.self) {
    case .ifConfigDecl(let block):
      for (clause, condition) in block.liveClauses(when: condition) {
        for item in clause.elements?.as(CodeBlockItemListSyntax.self) ?? [] {
          add(Syntax(item.item), parent: parent, when: condition)
        }
        for item in clause.elements?.as(MemberBlockItemListSyntax.self) ?? [] {
          add(Syntax(item.decl), parent: parent, when: condition)
        }
      }
    case .importDecl(let node):
      file.imports.append(
        ImportDeclaration(
          path: node.path.map(\.name.bare), kindKeyword: node.importKindSpecifier?.text,
          header: header(node, at: node.importKeyword, when: condition)))
    case .typeAliasDecl(let node):
      file.aliases.append(
        AliasDeclaration(
          name: node.name.bare, header: header(node, at: node.typealiasKeyword, when: condition), parent: parent,
          genericParameters: node.genericParameterClause?.parameters.map(\.name.bare) ?? [],
          target: node.initializer.value.model))
    case .associatedTypeDecl(let node):
      file.aliases.append(
        AliasDeclaration(
          name: node.name.bare, header: header(node, at: node.associatedtypeKeyword, when: condition), parent: parent))
    case .initializerDecl(let node):
      annotatable.append(node.positionAfterSkippingLeadingTrivia.utf8Offset)
      file.functions.append(
        function(
          .initializer(isFailable: node.optionalMark != nil), node.signature, parent: parent,
          header: header(node, at: node.initKeyword, when: condition), isGeneric: node.genericParameterClause != nil))
    case .functionDecl(let node):
      let function = function(
        .function(name: node.name.bare), node.signature, parent: parent,
        header: header(node, at: node.funcKeyword, when: condition), isGeneric: node.genericParameterClause != nil)
      file.functions.append(function)
    case .variableDecl(let node) where !node.modifiers.map(\.name.text).contains("async"):
      for property in properties(of: node, parent: parent, when: condition) {
        file.properties.append(property)
        let isShared = property.name == "shared" && property.isStored && property.header.modifiers.contains(.static)
        if let parent, isShared { file.types[parent].hasSharedInstance = true }
      }
    case .enumCaseDecl:
      if let parent { file.types[parent].hasEnumCases = true }
    case .macroExpansionDecl(let node):
      let isMacro = !["warning", "error"].contains(node.macroName.text)
      if let parent, isMacro { file.types[parent].hasMacroMembers = true }
    default:
      if let group = node.asProtocol((any DeclGroupSyntax).self) { addType(group, parent: parent, when: condition) }
    }
  }

  private mutating func addType(_ node: some DeclGroupSyntax, parent: Int?, when condition: Condition) {
    guard let kind = TypeDeclaration.Kind(rawValue: node.introducer.text) else { return }
    let generics = node.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause
    annotatable.append(node.positionAfterSkippingLeadingTrivia.utf8Offset)
    file.types.append(
      TypeDeclaration(
        kind: kind, name: node.asProtocol((any NamedDeclSyntax).self)?.name.bare ?? "",
        extendedType: node.as(ExtensionDeclSyntax.self)?.extendedType.model,
        header: header(
          attributes: node.attributes, modifiers: node.modifiers, at: node.introducer, when: condition),
        parent: parent, genericParameters: generics?.parameters.map(\.name.bare) ?? [],
        inherited: node.inheritanceClause?.inheritedTypes.map(\.type.model) ?? [],
        hasWhereClause: node.genericWhereClause != nil))
    let index = file.types.count - 1
    for member in node.memberBlock.members { add(Syntax(member.decl), parent: index, when: condition) }
  }
}

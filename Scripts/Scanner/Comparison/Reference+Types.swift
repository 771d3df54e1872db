import SwiftSyntax

extension SwiftSyntax.TypeSyntax {
  var model: TypeSyntax {
    switch self.as(TypeSyntaxEnum.self) {
    case .identifierType(let node):
      let module = tokens(viewMode: .sourceAccurate).prefix { $0 != node.name }.prefix(1).map {
        TypeSyntax.Component(name: $0.bare, isModuleSelector: true)
      }
      return .named(module + [.init(name: node.name.bare, arguments: node.genericArgumentClause?.model ?? [])])
    case .classRestrictionType: return .named([.init(name: "class")])
    case .memberType(let node):
      guard case .named(let path) = node.baseType.model else { return .verbatim(flattened) }
      return .named(path + [.init(name: node.name.bare, arguments: node.genericArgumentClause?.model ?? [])])
    case .someOrAnyType(let node):
      return Self.hoistingOptionals(
        node.constraint.model, over: node.someOrAnySpecifier.text == "any" ? TypeSyntax.existential : TypeSyntax.opaque)
    case .optionalType(let node): return .optional(node.wrappedType.model)
    case .implicitlyUnwrappedOptionalType(let node): return .implicitlyUnwrapped(node.wrappedType.model)
    case .arrayType(let node): return .array(node.element.model)
    case .inlineArrayType(let node): return .inlineArray(count: node.count.model, element: node.element.model)
    case .dictionaryType(let node): return .dictionary(key: node.key.model, value: node.value.model)
    case .compositionType(let node): return .composition(node.elements.map(\.type.model))
    case .metatypeType(let node):
      return .metatype(node.baseType.model, ofProtocol: node.metatypeSpecifier.text == "Protocol")
    case .tupleType(let node):
      let elements = node.elements.map {
        TypeSyntax.TupleElement(label: $0.firstName?.text == "_" ? nil : $0.firstName?.bare, type: $0.type.model)
      }
      guard elements.count == 1 else { return .tuple(elements) }
      if case .verbatim = elements[0].type { return .verbatim(flattened) }
      return elements[0].type
    case .functionType(let node):
      let effects = node.effectSpecifiers?.model ?? []
      let result = node.returnClause.type.parameter(isVariadic: false)
      let names = node.parameters.map { $0.secondName?.bare }
      return .function(
        TypeSyntax.Function(
          parameters: node.parameters.map { $0.type.parameter(isVariadic: $0.ellipsis != nil) },
          parameterNames: names.allSatisfy { $0 == nil } ? [] : names, effects: effects,
          thrownType: effects.contains(.throws) ? node.effectSpecifiers?.throwsClause?.type?.model : nil,
          result: result.type, hasSendingResult: result.specifiers.contains(.sending)))
    case .attributedType(let node):
      guard case .function(var function) = node.baseType.model else { return node.baseType.model }
      let attributes = node.attributes.live(when: .always).filter { Self.specifiers[$0.plainName] == nil }
      function.attributes.insert(
        contentsOf: attributes.map { $0.plainName + ($0.argumentText.map { "(\($0))" } ?? "") }, at: 0)
      if node.specifiers.contains(where: { $0.flattened == "nonisolated(nonsending)" }) { function.isNonsending = true }
      return .function(function)
    default: return .verbatim(flattened)
    }
  }

  func parameter(isVariadic: Bool) -> TypeSyntax.Parameter {
    var specifiers: ParameterSpecifiers = isVariadic ? .variadic : []
    if let node = self.as(AttributedTypeSyntax.self) {
      let words = node.specifiers.map(\.flattened) + node.attributes.live(when: .always).map(\.plainName)
      // `@isolated(any)` is an attribute of a function type, not the `isolated` of a parameter.
      let isIsolated = node.specifiers.contains { $0.flattened == "isolated" }
      for word in words { specifiers.formUnion(Self.specifiers[word] ?? []) }
      if isIsolated { specifiers.insert(.isolated) }
    }
    return TypeSyntax.Parameter(type: model, specifiers: specifiers)
  }

  private static let specifiers: [String: ParameterSpecifiers] = [
    "escaping": .escaping, "autoclosure": .autoclosure, "inout": .inout, "sending": .sending, "borrowing": .borrowing,
    "__shared": .borrowing, "consuming": .consuming, "__owned": .consuming,
  ]

  private static func hoistingOptionals(_ type: TypeSyntax, over wrap: (TypeSyntax) -> TypeSyntax) -> TypeSyntax {
    if case .optional(let inner) = type { return .optional(hoistingOptionals(inner, over: wrap)) }
    if case .implicitlyUnwrapped(let inner) = type { return .implicitlyUnwrapped(hoistingOptionals(inner, over: wrap)) }
    return wrap(type)
  }
}

extension GenericArgumentClauseSyntax {
  var model: [TypeSyntax] { arguments.map(\.model) }
}

extension GenericArgumentSyntax {
  var model: TypeSyntax {
    if let type = argument.as(SwiftSyntax.TypeSyntax.self) { return type.model }
    let negated = argument.as(PrefixOperatorExprSyntax.self)?.expression
    guard let literal = (negated ?? argument.as(ExprSyntax.self))?.as(IntegerLiteralExprSyntax.self),
      let value = literal.representedLiteralValue
    else { return .verbatim(argument.flattened) }
    return .integer(negated == nil ? value : -value)
  }
}

import Foundation

/// How the declarations are written. Everything is `public` here; `source(of:)` drops the word in the app.
extension LawProgram {
  func source(of module: Module) -> String {
    let recipes = services.flatMap(\.recipes)
    let annotatedTypes = Set(recipes.filter(\.declaresType).map(\.name))
    var texts = declarations.filter { $0.module == module && !annotatedTypes.contains($0.name) }.map(\.text)
    for service in services {
      for recipe in service.recipes where recipe.module == module {
        let text = declaration(of: recipe, in: service)
        texts.append(recipe.condition.map { "#if \($0.text)\n\(text)\n#endif" } ?? text)
      }
    }
    let source = texts.map { $0 + "\n" }.joined()
    return module == .app ? source.replacingOccurrences(of: "public ", with: "") : source
  }

  func holderDeclaration(of service: Service) -> PlainDeclaration {
    let name = String(service.holder.prefix { $0 != "<" })
    let kind = service.lifetime == .weak ? "final class" : "struct"
    let generics = service.template == nil ? "" : "<Model>"
    let text = """
      public \(kind) \(name)\(generics): \(conformances(of: service.faces)) {
        public let record: Record
        public init(record: Record) { self.record = record }
      }
      """
    return PlainDeclaration(name: name, module: service.typesModule, text: text)
  }

  private func declaration(of recipe: Recipe, in service: Service) -> String {
    switch recipe.form {
    case .annotatedClass, .annotatedStruct:
      return annotatedType(of: recipe, in: service)
    case .initializer:
      let keyword = service.lifetime == .weak ? "convenience init" : "init"
      let body = "self.init(record: \(record(of: recipe, in: service)))"
      return """
        extension \(service.holder) {
          \(annotation("Injectable", of: recipe, in: service, resultType: service.holder))
          public \(keyword)\(signature(of: recipe, in: service)) { \(body) }
        }
        """
    case .globalProvider:
      return provider("func " + recipe.name.lowercasingFirst, of: recipe, in: service)
    case .staticProvider:
      let mark = recipe.declaresMark ? "public static var mark: String { \"mark\" }\n" : ""
      let head = service.template == nil ? "static func make" : "static func make<Model>"
      return "public enum \(recipe.name) {\n\(mark)\(provider(head, of: recipe, in: service))\n}"
    case .providerInside(let owner):
      let function = provider("static func " + recipe.name.lowercasingFirst, of: recipe, in: service)
      return "extension \(owner) {\n\(function)\n}"
    case .factoryProtocol, .structOfClosures:
      return factory(recipe, in: service)
    }
  }

  private func annotatedType(of recipe: Recipe, in service: Service) -> String {
    let kind = recipe.form == .annotatedClass ? "final class" : "struct"
    let instanceType = recipe.name + (service.template.map { "<\($0.argument)>" } ?? "")
    let comment = annotation("Injectable", of: recipe, in: service, resultType: instanceType)
    let faces = recipe.decoration.map { [face($0.face)] } ?? service.faces
    var text = """
      public \(kind) \(service.generalized(instanceType)): \(conformances(of: faces)) {
      \(Self.indented(members(of: recipe, in: service)))

      """
    // A type that is its own holder needs a way to make a fake. An initializer in an extension doesn't count.
    if declarations.contains(where: { $0.name == recipe.name }) {
      let keyword = recipe.form == .annotatedClass ? "convenience init" : "init"
      text += "  private init(holding record: Record) { self.record = record }\n}\n"
      text += "extension \(recipe.name) {\n  public \(keyword)(record: Record) { self.init(holding: record) }\n"
    }
    text += "}"
    guard service.template?.hasAlias == true else { return service.generalized(comment) + "\n" + text }
    return "// @Injectable\n\(text)\n\(comment)\npublic typealias \(service.stem)Alias = \(instanceType)"
  }

  private func members(of recipe: Recipe, in service: Service) -> [String] {
    let head = isolation(of: recipe) + "public init" + signature(of: recipe, in: service)
    guard recipe.product == .inner else {
      return ["public let record: Record", "\(head) { record = \(record(of: recipe, in: service)) }"]
    }
    return [
      "let wrapped: any Traced",
      "public var record: Record { wrapped.record }",
      "\(head) { wrapped = \(inner(of: recipe, in: service)) as! any Traced }",
    ]
  }

  private func provider(_ head: String, of recipe: Recipe, in service: Service) -> String {
    var resultType = service.faces[0].type
    let needsConcreteType = service.offer == .twoProtocols || service.lifetime == .weak || !service.collections.isEmpty
    if needsConcreteType { resultType = service.holder }
    if let decoration = recipe.decoration { resultType = face(decoration.face).type }
    let body =
      switch recipe.product {
      case .instance: "\(service.holder)(record: \(record(of: recipe, in: service)))"
      case .expression(let text): text
      case .inner: inner(of: recipe, in: service)
      }
    let comment = annotation("Provides", of: recipe, in: service, resultType: resultType)
    let function = "public \(head)\(signature(of: recipe, in: service)) -> \(resultType) { \(body) }"
    let text = comment + "\n" + isolation(of: recipe) + function
    return recipe.decoration == nil ? service.generalized(text) : text
  }

  /// Only a decorator that calls its closure at once needs an attribute.
  private func isolation(of recipe: Recipe) -> String {
    let callsMainActor = recipe.product == .inner && recipe.decoration?.closure?.isOnMainActor == true
    return callsMainActor ? "@MainActor " : ""
  }

  private func inner(of decorator: Recipe, in service: Service) -> String {
    guard let closure = decorator.decoration?.closure else { return "inner" }
    return "\(closure.effects.markers)inner(\(Self.arguments(service.runtime, labelled: false)))"
  }

  private func signature(of recipe: Recipe, in service: Service) -> String {
    let list = parameters(of: recipe, in: service).map(\.declaration).joined(separator: ", ")
    return "(\(list))\(recipe.effects.specifiers)"
  }

  private func record(of recipe: Recipe, in service: Service) -> String {
    let values = parameters(of: recipe, in: service).compactMap(\.recorded)
    return "Record(" + (["\"\(recipe.label)\""] + values).joined(separator: ", ") + ")"
  }

  private func conformances(of faces: [Face]) -> String {
    (Set(faces.flatMap(\.protocols)).sorted() + [part, "Traced"]).joined(separator: ", ")
  }
}

extension LawProgram.Service {
  /// The text with a template's generic parameter in place of its argument.
  func generalized(_ text: String) -> String {
    guard let template else { return text }
    return text.replacingOccurrences(of: template.argument, with: "Model")
  }

  /// A value of a text or function service that a trace shows as `label`.
  func literal(_ label: String) -> String { offer == .function ? "{ \"\(label)\" }" : "\"\(label)\"" }
}

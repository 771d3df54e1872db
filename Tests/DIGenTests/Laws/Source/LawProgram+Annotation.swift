/// How a recipe's options are written.
extension LawProgram {
  /// `resultType` is what the declaration gives, so that `as:` is left out where it would say the same.
  func annotation(_ word: String, of recipe: Recipe, in service: Service, resultType: String) -> String {
    var options: [String]
    if let decoration = recipe.decoration {
      options = ["decorates: " + decorated(decoration.face), "order: \(decoration.order)"]
    } else {
      options = offerOptions(of: service, resultType: resultType) + placeOptions(of: recipe, in: service)
    }
    let values = parameters(of: recipe, in: service).compactMap { parameter in
      parameter.using.map { "\(parameter.name): \($0)" }
    }
    if !values.isEmpty { options.append("using: " + Self.list(values)) }
    if let profiles = recipe.profiles { options.append("profile: " + Self.list(profiles.map { ".\($0)" })) }
    if service.isOnMainActor != settings.isOnMainActor {
      options.append(service.isOnMainActor ? "isolation: .mainActor" : "isolation: .nonisolated")
    }
    if recipe.isEager { options.append("eager: true") }
    if let start = recipe.start { options.append("start: \(start)") }
    if let cleanup = recipe.cleanup { options.append("cleanup: \(cleanup)") }
    if options.isEmpty { return "// @\(word)" }
    return "// @\(word)(\(options.joined(separator: ", ")))"
  }

  static func list(_ elements: [String]) -> String { "[" + elements.joined(separator: ", ") + "]" }

  private func decorated(_ label: String) -> String {
    let service = service(offering: label)
    if service.isNamed || service.template != nil { return face(label).name }
    return face(label).type
  }

  private func offerOptions(of service: Service, resultType: String) -> [String] {
    var options: [String] = []
    // A template's second face is another binding of it, and not another type of one binding.
    let faces = service.template == nil ? service.faces : [service.faces[0]]
    if faces.count > 1 {
      options.append("as: " + Self.list(faces.map(\.type)))
    } else if faces[0].type != resultType {
      options.append("as: " + faces[0].type)
    }
    if service.isNamed {
      options.append("named: " + (faces.count > 1 ? service.stem.lowercasingFirst + "Named" : faces[0].name))
    }
    return options
  }

  private func placeOptions(of recipe: Recipe, in service: Service) -> [String] {
    var options: [String] = []
    if service.lifetime != .shared { options.append("lifetime: .\(service.lifetime)") }
    if !service.runtime.isEmpty {
      let order = recipe.ownRuntime.isEmpty ? service.runtime : recipe.ownRuntime
      options.append("runtime: " + Self.list(order))
    }
    if service.level != .root { options.append("in: " + service.level.container) }
    guard recipe.joinsCollections, !service.collections.isEmpty else { return options }
    let types = service.collections.map(\.type)
    options.append("into: " + (types.count == 1 ? types[0] : Self.list(types)))
    if service.collections.contains(where: \.isDictionary) { options.append("key: \"\(service.stem.lowercased())\"") }
    if service.collections.contains(where: { !$0.isDictionary }) { options.append("order: \(service.order)") }
    return options
  }
}

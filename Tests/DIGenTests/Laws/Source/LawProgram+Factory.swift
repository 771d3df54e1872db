/// How a factory is written, as a `@Factory` protocol or as a struct of closures that conforms to the same protocol.
extension LawProgram {
  private struct Requirement {
    var closure: Parameter
    var result: String
    var runtime: [String]
    var effects: Effects
    var isMethod: Bool

    /// The reverse of the binding's order, since a method's parameters go by name.
    var labels: [String] { runtime.reversed() }

    var head: String {
      guard isMethod else { return "var \(closure.name): \(result)" }
      let list = labels.map { $0 + ": Int" }.joined(separator: ", ")
      return "func \(closure.name)(\(list))\(effects.specifiers) -> \(result)"
    }

    var declaration: String { isMethod ? head : "\(head) { get\(effects.specifiers) }" }

    var implementation: String {
      let call = "\(effects.markers)_\(closure.name)(\(runtime.joined(separator: ", ")))"
      return isMethod ? "public \(head) { \(call) }" : "public \(head) { get\(effects.specifiers) { \(call) } }"
    }

    var probe: String {
      let arguments = isMethod ? "(\(LawProgram.arguments(labels, labelled: true)))" : ""
      return LawProgram.deferred("self.\(closure.name)\(arguments)", effects: effects)
    }
  }

  func factory(_ recipe: Recipe, in service: Service) -> String {
    let requirements = recipe.needs.enumerated().map { position, need in
      Requirement(
        closure: parameter(at: position, of: recipe, in: service), result: type(of: need.target),
        runtime: runtime(of: need.target), effects: need.closure?.effects ?? [],
        isMethod: services(behind: need.target)[0].hasMethodAccessor || position.isMultiple(of: 2))
    }
    let name = service.stem
    let isolation = service.isOnMainActor ? "@MainActor " : ""
    let declaration = """
      \(isolation)public protocol \(name): Sendable {
      \(Self.indented(requirements.map(\.declaration)))
      }
      extension \(name) {
        nonisolated public var probes: [Deferred] { \(Self.list(requirements.map(\.probe))) }
      }
      """
    if recipe.form == .factoryProtocol {
      return annotation("Factory", of: recipe, in: service, resultType: "any " + name) + "\n" + declaration
    }
    let closures = requirements.map(\.closure)
    return """
      \(declaration)
      \(annotation("Injectable", of: recipe, in: service, resultType: name + "Closures"))
      \(isolation)public struct \(name)Closures: \(name) {
      \(Self.indented(closures.map { "let _\($0.name): \($0.type)" }))
        public init(\(closures.map(\.declaration).joined(separator: ", "))) {
      \(Self.indented(closures.map { "  _\($0.name) = \($0.name)" }))
        }
      \(Self.indented(requirements.map(\.implementation)))
      }
      """
  }

  static func indented(_ lines: [String]) -> String { lines.map { "  " + $0 }.joined(separator: "\n") }
}

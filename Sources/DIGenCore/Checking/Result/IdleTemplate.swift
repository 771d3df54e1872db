/// A template that nothing asks for, and that has no accessor for that reason.
package struct IdleTemplate {
  package let title: String
  package let location: SourceLocation
  package let isInMainModule: Bool
  let container: ContainerID
  /// The accessor that a reader would expect it to have.
  let memberName: String
  /// The labels of that accessor's parameters. Nil if it would be a property.
  let labels: [String?]?
  /// A type that it gives, with `…` for each argument: `Screen<…>`.
  private let pattern: String

  package var fix: String { "take it as a parameter, or write '// @Injectable' above 'typealias NAME = \(pattern)'" }

  static func all(among templates: [Definition], in wiring: Wiring) -> [IdleTemplate] {
    if templates.isEmpty { return [] }
    let used = Set(wiring.bindings.map(\.location))
    let idle = templates.filter { !used.contains($0.location) && !$0.offers.isEmpty }
    return idle.map { IdleTemplate($0, program: wiring.program) }
  }

  private init(_ template: Definition, program: Program) {
    let name = template.offers[0].name
    let isMethod = template.lifetime.form == .method
    title = template.title
    location = template.location
    isInMainModule = program.isInMainModule(file: template.file)
    container = template.container
    memberName = isMethod ? "make" + name.capitalized : name.text
    labels = isMethod ? template.parameters.filter(\.isRuntime).map(\.label) : nil
    pattern = (program.types.symbol(of: template.type)?.qualifiedName ?? template.title) + "<…>"
  }
}

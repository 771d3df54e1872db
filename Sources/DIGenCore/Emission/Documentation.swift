/// Words the doc comments of the generated code.
enum Documentation {
  static func lines(for note: MemberNote) -> [String] {
    switch note {
    case .inherited(let owner): return ["The one from `\(owner)`."]
    case .factory(let child):
      return ["A new `\(child)`, which sees this container's bindings and has its own instances."]
    case .accessor(let sources, let isOptional, let siblings):
      var lines = sources.map { source in
        let summary = summary(of: source)
        return source.profiles.map {
          "In \(list($0.map { "." + $0.name })), " + summary.prefix(1).lowercased() + summary.dropFirst()
        } ?? summary
      }
      if isOptional { lines.append("Elsewhere it is `nil`.") }
      lines += sources.filter { !$0.keptDefaults.isEmpty }.map {
        "`\($0.title)` keeps its default value for \(list($0.keptDefaults))."
      }
      return lines + (siblings.isEmpty ? [] : ["Overriding it leaves \(list(siblings)) real."])
    }
  }

  static func lines(for container: ContainerPlan) -> [String] {
    let summary = container.parent.map { "A scope inside `\($0.name)`, made by its `\($0.factory)`." }
    let warning =
      "A shared instance holds a closure that keeps this container alive. Call `shutdown()` to free them both."
    let mocking = container.mocks.map { _ in
      "Gives a mock for each protocol, and never builds a shared binding that `real:` doesn't list."
    }
    return [summary ?? mocking ?? "Builds this module's bindings, and keeps the shared ones."]
      + (container.holdsItself ? [warning] : [])
  }

  private static func summary(of source: MemberNote.Source) -> String {
    let subject = if case .initializer = source.recipe { "`\(source.title)`" } else { "value from `\(source.title)`" }
    switch source.recipe {
    case .input: return "What the container was made with."
    case .inputProperty: return "The value of `\(source.title)`."
    case .forwarded: return "The input `\(source.title)`."
    case .mock(_, let member): return "The `\(source.title)` at `mocks.\(member)`."
    case .collection: return "Every binding with `into: \(source.title)`."
    case .container, .childFactory: return "This container."
    case .factory: return "DIGen's implementation of `\(source.title)`."
    case .initializer, .function, .property:
      if source.isDecorator { return "It is wrapped in \(subject.hasPrefix("value") ? "the " : "")\(subject)." }
      let held = "for as long as something else holds it"
      switch source.lifetime {
      case .weak: return "One \(subject), \(held)."
      case .weakPerArguments: return "One \(subject) for each set of arguments, \(held)."
      case .transient: return "A new \(subject) each time."
      case .shared: return "One \(subject), built \(source.isEager ? "with the container" : "on first use")."
      }
    }
  }

  private static func list(_ names: [String]) -> String { names.map { "`\($0)`" }.joined(separator: ", ") }
}

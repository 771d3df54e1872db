import DIGenCore

/// The rows of `digen help annotations`. They are made from the lists that the parser reads, so none can be missing.
package enum AnnotationHelp {
  package typealias Row = (term: String, meaning: String)

  package static var annotations: [Row] { Annotation.Kind.allCases.map { ("// " + $0.rawValue, meaning(of: $0)) } }
  package static var bindingOptions: [Row] { BindingLabel.allCases.flatMap(rows) }
  package static var containerOptions: [Row] { ContainerLabel.allCases.map(row) }

  package static let accessors: [Row] = [
    ("container.store", "A shared binding. For Repository<User>, it is userRepository."),
    ("container.makeEditor()", "A transient one. A child container is made so too; end it with shutdown()."),
    ("mocked.makeRealCart()", "In a mocking container, a real Cart to test, whose needs are mocks."),
    (
      "mock.stubs.load, mock.calls.load",
      "A stub is a closure, or a property's value. An overload adds a label: findID."
    ),
  ]

  private static func meaning(of kind: Annotation.Kind) -> String {
    switch kind {
    case .injectable: "On a type or its init. The container builds it, and injects the parameters."
    case .provides: "On a function or a property. The container gives what that returns."
    case .container: "On a struct of inputs, or on an empty enum. It holds the container's options."
    case .mock: "On a protocol or a struct of closures. A mocking container mocks it, even if nothing needs that."
    case .factory: "On a protocol whose methods return bound types. DIGen implements it."
    }
  }

  private static func rows(for label: BindingLabel) -> [Row] {
    let rows: [Row] =
      switch label {
      case .as: [("Store", "Bind it as this type, or as [A, B], and not as its own.")]
      case .lifetime:
        [
          (".shared", "One instance for each container. This is the default."),
          (".transient", "A new instance each time."),
          (".weak", "One instance, for as long as something else holds it."),
        ]
      case .runtime: [("[id]", "The caller passes these parameters. The binding is transient.")]
      case .named: [("uploads", "Name the accessor.")]
      case .using: [("[queue: uploads, limit: 3]", "Give parameters a binding, a value, or their 'default'.")]
      case .into: [("[Plugin]", "Add it to this array or dictionary.")]
      case .order: [("10", "Its place in an array, or among decorators.")]
      case .key: [("\"books\"", "Its key in a dictionary.")]
      case .in: [("SessionContainer", "Put it in this child container.")]
      case .profile: [(".preview", "Use it only in this profile, in place of the ordinary binding.")]
      case .isolation: [(".nonisolated", "Let any thread ask for it. The other value is .mainActor.")]
      case .eager: [("true", "Build it in the container's init.")]
      case .cleanup: [("close", "Call this method in shutdown().")]
      case .start: [("connect", "Call this method on each new instance.")]
      case .decorates: [("Store", "Wrap the binding of this type or name.")]
      case .environment: [("true", "Put it into SwiftUI's environment. Or give a key path, or false.")]
      }
    return rows.map { ("\(label.rawValue): \($0.term)", $0.meaning) }
  }

  private static func row(for label: ContainerLabel) -> Row {
    let row: Row =
      switch label {
      case .named: ("Services", "Name the class.")
      case .isolation: (".nonisolated", "Let any thread ask for its bindings.")
      case .access: (".public", "Make the class public, or .package.")
      case .parent: ("Container", "Make it a child of this container.")
      case .profiles: ("[.staging]", "Add profiles to .live, .preview and .test.")
      case .as: ("Screens", "Bind the container itself as this protocol.")
      case .mocks: (".test", "Make it a mocking container, for .test or .preview.")
      case .real: ("[Cart]", "Let a mocking container build these.")
      case .strict: ("true", "Don't let it build what uses a live global.")
      case .samples: ("[User]", "Give these types a sample() function.")
      case .roots: ("[Migrate]", "Take from other modules only what these need.")
      }
    return ("\(label.rawValue): \(row.term)", row.meaning)
  }
}

/// One way to get an instance, with all that is known of it.
package final class Binding: LinkedBinding {
  /// What follows from the whole graph.
  package struct Traits {
    package let isolation: Isolation
    /// Its own `@available`, and that of all that it needs.
    let availability: Availability
    /// Those of building it and all that it needs.
    package let effects: Effects
    let pin: CallPin
  }

  package let id: BindingID
  package let shared: SharedDefinition
  package let links: Links
  package let treatment: Treatment?
  package let traits: Traits

  init(_ wired: WiredBinding, findings: Findings) {
    id = wired.id
    shared = wired.shared
    links = wired.links
    treatment = wired.treatment
    traits = Traits(
      isolation: findings.isolation[id], availability: findings.availability[id], effects: findings.effects[id],
      pin: findings.pins[id] ?? CallPin())
  }

  /// An eager binding's effects belong to the container's `init`.
  package var exposedEffects: Effects { isEager ? [] : traits.effects }
}

/// How a call is written so that it reaches the annotated declaration, and no overload of it.
struct CallPin {
  /// The default values that are written out, by the parameter's position.
  var defaults: [Int: SourceValue] = [:]
  var coercesArguments = false
  /// The function is coerced to this type.
  var functionType: TypeID?
  /// In an async context, an async overload would win.
  var needsSynchronousContext = false
}

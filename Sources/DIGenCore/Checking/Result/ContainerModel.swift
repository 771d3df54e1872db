/// A container to generate, with all that is known of it.
package final class ContainerModel {
  let id: ContainerID
  package let name: String
  /// The name that `in:` and `parent:` know it by. A mocking container has that of the one that it stands in for.
  let declaredName: String
  /// Its annotation; nil for the container that a module gets without asking.
  package let location: SourceLocation?
  package let parent: ContainerID?
  package let isolation: Isolation
  let access: AccessLevel
  /// The `#if` around it and its ancestors.
  let condition: Condition
  /// The binding of the struct that it is made with.
  package let input: BindingID?
  package let bindings: [BindingID]
  /// Its own, without its ancestors'.
  let accessors: [AccessorID]
  /// Its eager bindings, each after those that it needs.
  package let eagerSteps: [EagerStep]
  package let initEffects: Effects
  let initIsolation: Isolation
  /// Where its view modifier is unavailable, and why.
  package let environmentObstacle: Unavailability?

  static func all(in findings: Findings) -> [ContainerModel] {
    let wiring = findings.wiring
    var bindings = wiring.containers.all.map { _ in [BindingID]() }
    for binding in wiring.bindings { bindings[binding.container.index].append(binding.id) }
    return zip(wiring.containers.all, wiring.accessorsByContainer).map { spec, accessors in
      ContainerModel(spec, bindings: bindings[spec.id.index], accessors: accessors, findings: findings)
    }
  }

  private init(_ spec: ContainerSpec, bindings: [BindingID], accessors: [WiredAccessor], findings: Findings) {
    id = spec.id
    name = spec.name
    declaredName = spec.declaredName
    location = spec.place?.location
    parent = spec.parent
    isolation = spec.isolation
    access = spec.access
    condition = spec.condition
    // A container's own bindings come first, and its struct of inputs is the first of those.
    input = spec.inputs.isEmpty ? nil : bindings.first { findings.wiring[$0].recipe.isInput }
    self.bindings = bindings
    self.accessors = accessors.map(\.id)
    eagerSteps = findings.eagerSteps[id] ?? []
    initEffects = findings.effects.ofInit[id.index]
    initIsolation = findings.isolation.ofInit[id.index]
    environmentObstacle = findings.wiring.environmentObstacles[id]
  }
}

package struct EagerStep {
  let binding: BindingID
  /// The nearest eager bindings that it needs.
  let prerequisites: [BindingID]
}

struct ContainerID: Hashable {
  let index: Int

  static let root = ContainerID(index: 0)
}

/// A container to generate: the root, or a child scope.
final class ContainerModel {
  let id: ContainerID
  let name: String
  /// The name that `in:` and `parent:` know it by. A mocking container has that of the one that it stands in for.
  var declaredName: String
  /// Its annotation; nil for the container that a module gets without asking.
  var location: SourceLocation?

  var parent: ContainerID?
  var isolation = Isolation.mainActor
  var access = AccessLevel.internal
  /// The `#if` around it and its ancestors.
  var condition = Condition.always
  /// The binding of the struct that it is made with.
  var input: BindingID?
  var inputType: TypeID?
  var bindings: [BindingID] = []
  /// Its own, without its ancestors'.
  var accessors: [AccessorID] = []

  /// Its eager bindings, each after those that it needs.
  var eagerSteps: [EagerStep] = []
  var initEffects: Effects = []
  var hasMainActorEagerBinding = false

  init(id: ContainerID, name: String) {
    self.id = id
    self.name = name
    declaredName = name
  }

  /// The same container, with no bindings yet.
  func emptyCopy() -> ContainerModel {
    let copy = ContainerModel(id: id, name: name)
    (copy.declaredName, copy.location, copy.parent, copy.inputType) = (declaredName, location, parent, inputType)
    (copy.isolation, copy.access, copy.condition) = (isolation, access, condition)
    return copy
  }

  var initIsolation: Isolation { hasMainActorEagerBinding && !initEffects.contains(.async) ? .mainActor : isolation }
}

struct EagerStep {
  var binding: BindingID
  /// The nearest eager bindings that it needs.
  var prerequisites: [BindingID]
}

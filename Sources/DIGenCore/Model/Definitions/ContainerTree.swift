/// A container to generate: the root, or a child scope.
struct ContainerSpec {
  let id: ContainerID
  var name: String
  /// The name that `in:` and `parent:` know it by. A mocking container has that of the one that it stands in for.
  var declaredName: String
  /// Where its annotation is; nil for the container that a module gets without asking.
  var place: SourcePlace?
  /// The name of the struct or enum that has the annotation.
  var declaringType: String?
  var parent: ContainerID?
  var isolation: Isolation
  var access: AccessLevel
  /// The `#if` around it and its ancestors.
  var condition: Condition
  /// The struct that it is made with, and then that struct's properties.
  var inputs: [Definition] = []
  /// What its `as:` lists.
  var offers: [Offer] = []
}

/// A root container and its descendants, each parent before its children.
struct ContainerTree {
  let all: [ContainerSpec]
  private let lineages: [[ContainerID]]

  init(_ all: [ContainerSpec]) {
    self.all = all
    lineages = all.map { container in Array(sequence(first: container.id) { all[$0.index].parent }) }
  }

  subscript(id: ContainerID) -> ContainerSpec { all[id.index] }

  var root: ContainerSpec { all[0] }

  /// The container, then its ancestors up to the root.
  func lineage(of container: ContainerID) -> [ContainerID] { lineages[container.index] }

  func sees(_ target: ContainerID, from container: ContainerID) -> Bool {
    target == container || lineages[container.index].contains(target)
  }
}

// Edges are numbers and not references, so that a graph is a value, and freeing a long chain doesn't recurse.

struct ContainerID: Hashable {
  let index: Int

  static let root = ContainerID(index: 0)
}

struct BindingID: Hashable {
  let index: Int
}

struct AccessorID: Hashable {
  let index: Int
}

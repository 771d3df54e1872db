// Edges are numbers and not references, so that a graph is a value, and freeing a long chain doesn't recurse.

package struct ContainerID: Hashable {
  package let index: Int

  package static let root = ContainerID(index: 0)
}

package struct BindingID: Hashable {
  package let index: Int
}

package struct AccessorID: Hashable {
  let index: Int
}

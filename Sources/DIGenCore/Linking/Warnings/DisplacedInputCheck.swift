/// Finds the inputs of a mocking container that replace a child's input, so that what is passed to the child is ignored.
enum DisplacedInputCheck {
  static func warnings(among bindings: [Definition], in containers: ContainerTree, types: TypeTable) -> [Diagnostic] {
    let replacing = bindings.filter { !$0.replacedAccessors.isEmpty }
    var warnings: [Diagnostic] = []
    for child in containers.all where child.id != .root {
      for passed in child.inputs {
        let name = passed.offers[0].name.text
        let accessor = AccessorName(container: child.id, name: name, type: types.canonical(passed.type))
        for input in replacing where input.replacedAccessors[accessor] != nil {
          warnings.append(.displacedInput(passed, of: child, by: input))
        }
      }
    }
    return warnings
  }
}

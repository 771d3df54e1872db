/// What must be kept along with each binding of a wiring.
enum Companions {
  private struct AccessorKey: Hashable {
    var name: String
    var type: TypeID
  }

  /// From each binding to what it needs, what replaces or decorates it, and what has its name and type.
  static func digraph(of wiring: Wiring) -> Digraph {
    let key = { (accessor: WiredAccessor) in
      AccessorKey(name: accessor.name.text, type: wiring.types.unwrapped(accessor.type))
    }
    // A child's collection isn't its parent's namesake: it holds the parent's members, and not the other way round.
    let visible = wiring.accessors.filter { !$0.isHidden && !wiring.primary(of: $0).isCollection }
    let namesakes = Dictionary(grouping: visible, by: key)

    var successors = wiring.bindings.map { binding in
      var accessors = binding.links.accessors.map { wiring[$0] }
      accessors += accessors.flatMap { namesakes[key($0)] ?? [] }
      for parameter in binding.links.parameters {
        let reached = parameter.matches.compactMap(\.accessor) + parameter.displacingAccessors
        accessors += reached.map { wiring[$0] }
      }
      return accessors.flatMap(\.variants).map(\.binding.index)
    }
    for fault in wiring.faults where fault.kind == .rivalry {
      for binding in fault.bindings { successors[binding.index] += fault.bindings.map(\.index) }
    }
    return Digraph(successors: successors)
  }
}

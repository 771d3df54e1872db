/// Keeps of other modules' bindings only those that the container's roots, or its own module's bindings, reach.
///
/// Everything was linked before, so what is kept is wired as it would be without `roots:`.
struct RootSelection {
  private let wiring: Wiring
  private let definitions: Definitions
  private let roots: BindingList
  private let companions: Digraph
  /// The indices of the bindings that are reached.
  private let reached: Set<Int>

  init(_ wiring: Wiring, of definitions: Definitions) {
    self.wiring = wiring
    self.definitions = definitions
    let roots = BindingList(definitions.roots, program: wiring.program)
    self.roots = roots
    companions = Companions.digraph(of: wiring)
    let starts = wiring.bindings.filter { Self.isStart($0.definition, roots: roots, program: wiring.program) }
    reached = companions.reachable(from: starts.map(\.id.index))
  }

  private static func isStart(_ binding: Definition, roots: BindingList, program: Program) -> Bool {
    switch binding.recipe {
    case .input, .childFactory: return true
    case .inputProperty where binding.origin == .declared: return true
    case .collection: return false
    default: return binding.origin == .declared && program.isInMainModule(file: binding.file) || roots.contains(binding)
    }
  }

  var selection: Wiring {
    var part = wiring.keeping(reached)
    let interest = Interest(of: part.bindings, in: part)
    part.omissions.removeAll { omission in
      definitions.countsOnlyIfReached(omission) && !roots.contains(omission) && !interest.isAffected(by: omission)
    }
    part.invisibles.removeAll { !interest.isAffected(by: $0) }
    return part
  }
}

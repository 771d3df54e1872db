/// Finds all that `real:` must list for some bindings to be built, so that one message can name it all.
struct LiveNeeds {
  /// For each binding that is out of reach, those of its needs that are too.
  private var blockedNeeds: [BindingID: [BindingID]] = [:]
  /// The bindings that would be built if `real:` listed them.
  private let listable: [BindingID: WiredBinding]

  init(in wiring: Wiring, blocked: Set<BindingID>, listable: [WiredBinding]) {
    self.listable = Dictionary(listable.map { ($0.id, $0) }) { first, _ in first }
    for binding in wiring.bindings where blocked.contains(binding.id) {
      wiring.forEachDependency(of: binding) { _, _, target, _ in
        if blocked.contains(target) { blockedNeeds[binding.id, default: []].append(target) }
      }
    }
  }

  /// Each binding comes before its needs. The search gives up after visiting `limit` bindings, and says so.
  func toList(for starts: [BindingID], limit: Int = .max) -> (bindings: [WiredBinding], isComplete: Bool) {
    var found: [WiredBinding] = []
    var seen: Set<BindingID> = []
    var pending = Array(starts.reversed())
    while let id = pending.popLast() {
      guard seen.insert(id).inserted else { continue }
      if seen.count > limit { return (found, false) }
      if let binding = listable[id] { found.append(binding) }
      pending += blockedNeeds[id, default: []].reversed()
    }
    return (found, true)
  }
}

/// Names the bindings that need one, directly or not, where a fix to that one must be made to them all.
struct Dependents {
  /// A longer list would bury the fix.
  private static let mostNamed = 8

  private let wiring: Wiring
  private let users: Digraph

  init(in wiring: Wiring) {
    self.wiring = wiring
    users = wiring.users(includingDeferred: false)
  }

  /// " and 'Cart', 'Shop', which need it", or nothing. The search stops at a binding that `isAffected` refuses.
  func phrase(after binding: WiredBinding, where isAffected: (WiredBinding) -> Bool) -> String {
    var found = [binding.id.index]
    var position = 0
    while position < found.count, found.count <= Self.mostNamed + 1 {
      for user in users.successors[found[position]] where found.count <= Self.mostNamed + 1 && !found.contains(user) {
        if wiring.bindings[user].isAnnotated, isAffected(wiring.bindings[user]) { found.append(user) }
      }
      position += 1
    }
    let titles = found.dropFirst().map { "'\(wiring.bindings[$0].title)'" }
    if titles.isEmpty { return "" }
    let named = titles.prefix(Self.mostNamed).joined(separator: ", ") + (titles.count > Self.mostNamed ? ", …" : "")
    return " and what needs it (\(named))"
  }
}

extension SupportPiece {
  static let graphSource = #"""
    /// Which slots are built from which, read from lines such as `library: store, cache`. A `*` stands for any slot.
    nonisolated struct ContainerGraph {
      private var users: [String: [String]] = [:]
      #if Cleanups
      private var needs: [String: [String]] = [:]
      #endif

      init(_ text: String) {
        for line in text.split(separator: "\n") {
          let names = line.split { " :,".contains($0) }.map { String($0) }
          for need in names.dropFirst() { users[need, default: []].append(names[0]) }
          #if Cleanups
          needs[names[0], default: []] += names.dropFirst()
          #endif
        }
      }

      /// These slots and all that may be built from them, but not through one of `fixed`.
      func users(of names: [String], stoppingAt fixed: Swift.Set<String> = []) -> Swift.Set<String> {
        let found = reach(from: names.isEmpty ? [] : names + ["*"]) { users[$0, default: []].filter { !fixed.contains($0) } }
        return found.subtracting(["*"])
      }

      #if Cleanups
      /// This slot and all that is built from it without the help of a `*`.
      func certainUsers(of name: String, stoppingAt fixed: Swift.Set<String> = []) -> Swift.Set<String> {
        reach(from: [name]) { users[$0, default: []].filter { !fixed.contains($0) } }
      }

      /// All that these slots may be built from, directly or not.
      func needs(of names: [String]) -> Needs {
        Needs(names: reach(from: names.flatMap { needs[$0, default: []] }) { needs[$0, default: []] })
      }

      struct Needs {
        var names = Swift.Set<String>()
        func contains(_ name: String) -> Bool { names.contains(name) || names.contains("*") }
      }

      #endif
      private func reach(from starts: [String], through neighbours: (String) -> [String]) -> Swift.Set<String> {
        var found = Swift.Set<String>()
        var pending = starts
        while let name = pending.popLast() {
          if found.insert(name).inserted { pending += neighbours(name) }
        }
        return found
      }
    }
    """#
}

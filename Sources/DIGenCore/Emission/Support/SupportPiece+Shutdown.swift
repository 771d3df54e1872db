extension SupportPiece {
  static let shutdownSource = #"""
    /// One run of `shutdown()`.
    nonisolated final class ContainerShutdown: @unchecked Sendable {
      typealias Step = (cleanup: ContainerCleanup, failure: (any Swift.Error)?)
      private typealias Users = (possible: Swift.Set<String>, certain: Swift.Set<String>, real: Swift.Set<String>)

      /// The runs whose cleanups the caller is inside of.
      static let enclosing = _Concurrency.TaskLocal<[ContainerShutdown]>(wrappedValue: [])

      /// The instances that are still to be cleaned up, oldest first.
      var due: [ContainerEntry] = []
      /// The slot whose cleanup is running.
      var cleaning: String?
      /// The slots that this run's instances and builds may yet ask for. If one is built now, the run takes that build too.
      var wanted = ContainerGraph.Needs()
      /// The slots that it has had an instance or a build of.
      var taken = Swift.Set<String>()
      /// The builds that it has taken only because it was waiting anyway.
      var extras = Swift.Set<ObjectIdentifier>()
      /// The slots that it no longer wants, since what they need is cleaned up or has been built anew.
      var settled = Swift.Set<String>()
      #if WeakInstances
      /// The cleanups' own tables, for the weak bindings that others have begun to build anew.
      var weakTables: [String: AnyObject] = [:]
      #endif
      /// The first error of a cleanup.
      private(set) var outcome = Swift.Result<Void, any Swift.Error>.success(())
      private let graphText: String
      private let overridden: Swift.Set<String>
      private var knownGraph: ContainerGraph?
      private var knownUsers: [String: Users] = [:]

      init(_ graph: String, overridden: [String]) {
        graphText = graph
        self.overridden = Swift.Set(overridden)
      }

      /// It is read only if there is something to put in order.
      var graph: ContainerGraph {
        let graph = knownGraph ?? ContainerGraph(graphText)
        knownGraph = graph
        return graph
      }

      /// The newest instance that no other must go before.
      var next: ContainerEntry? {
        #if Handover
        let due = due.sorted { $0.birth ?? 0 < $1.birth ?? 0 }
        #endif
        return due.last { entry in !due.contains { goesFirst($0.name, before: entry.name) } }
      }

      /// A user goes before what it needs. If each may need the other, a certain need decides, and then one that no
      /// override has cut. On a cycle nothing does.
      private func goesFirst(_ first: String, before second: String) -> Bool {
        let ofSecond = users(of: second)
        guard ofSecond.possible.contains(first) else { return false }
        let ofFirst = users(of: first)
        guard ofFirst.possible.contains(second) else { return true }
        guard ofSecond.certain.contains(first) else { return false }
        guard ofFirst.certain.contains(second) else { return true }
        return ofSecond.real.contains(first) && !ofFirst.real.contains(second)
      }

      func possibleUsers(of name: String) -> Swift.Set<String> { users(of: name).possible }
      func certainUsers(of name: String) -> Swift.Set<String> { users(of: name).certain }

      private func users(of name: String) -> Users {
        if let users = knownUsers[name] { return users }
        let certain = graph.certainUsers(of: name)
        let real = overridden.isEmpty ? certain : graph.certainUsers(of: name, stoppingAt: overridden)
        let users = (graph.users(of: [name]), certain, real)
        knownUsers[name] = users
        return users
      }

      func run(_ body: () throws -> Void) {
        do { try Self.enclosing.withValue(Self.enclosing.get() + [self], operation: body) } catch { note(error) }
      }

      func note(_ error: any Swift.Error) {
        if case .success = outcome { outcome = .failure(error) }
      }

      nonisolated deinit {}
    }
    """#
}

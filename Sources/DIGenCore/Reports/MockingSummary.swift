import DIGenCore

/// What `digen check` says of each mocking container.
struct MockingSummary {
  let graph: DependencyGraph

  var text: String {
    var printer = Printer()
    for mocking in graph.mockingGraphs {
      printer.line("\(mocking[ContainerID.root].name) (.\(mocking.mockingProfile?.name ?? ""))".printable)
      printer.indented { write(mocking, to: &$0) }
    }
    for mock in graph.mocks {
      guard case .failure(let obstacle) = mock.conformance else { continue }
      printer.line("\(mock.title) has no mock, because \(obstacle.reason)".printable)
    }
    return printer.text
  }

  private func write(_ mocking: DependencyGraph, to printer: inout Printer) {
    let accessors = mocking.accessors.filter { !$0.isHidden && mocking.primary(of: $0).definition.origin != .realCopy }
    for treatment in [Treatment.mock, .real, .asWritten, .built] {
      let names = accessors.filter { $0.variants.contains { mocking[$0.binding].treatment == treatment } }.map(
        \.memberName)
      if !names.isEmpty {
        printer.line("\(treatment.phrase): \(Set(names).sorted().joined(separator: ", "))".printable)
      }
    }
    writeLiveGlobals(of: mocking, to: &printer)
    var written: Set<[String]> = []
    for accessor in accessors.sorted(by: { $0.memberName < $1.memberName }) {
      guard let reason = accessor.outOfReach?.reason, written.insert([accessor.memberName, reason]).inserted else {
        continue
      }
      printer.line("out of reach: \(accessor.memberName). \(reason)".printable)
    }
    for container in mocking.containers {
      guard let reason = container.environmentObstacle?.reason else { continue }
      printer.line("out of reach: the view modifier of '\(container.name)'. \(reason)".printable)
    }
  }

  /// What the bindings that are built without being listed reach by themselves.
  private func writeLiveGlobals(of mocking: DependencyGraph, to printer: inout Printer) {
    var lines: Set<String> = []
    for binding in mocking.bindings where binding.treatment == .built {
      for global in graph.program.liveGlobals(usedBy: binding.definition) {
        let line = "live: '\(binding.title)' uses '\(global.name)' at \(global.location.path):\(global.location.line)"
        if lines.insert(line).inserted { printer.line(line.printable) }
      }
    }
  }
}

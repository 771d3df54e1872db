import Foundation

/// The tasks interleave differently each time.
private let rounds = 3
/// Not a measure of speed: a round takes a fraction of a second.
private let secondsUntilHung = 20.0

/// Plays the history of the seed on the command line. At a fault it prints the trace and the faults, and exits with 1.
public func playHistory(openRoot: @escaping @Sendable (Fakes) async throws -> any Handle) async {
  guard let seed = CommandLine.arguments.dropFirst().first.flatMap({ Int($0) }) else { fatalError("usage: app SEED") }
  let graph = HistoryGraph(number: HistoryGraph.number(forSeed: seed))
  let history = HistoryAuthor(seed: seed, graph: graph).history()
  for _ in 0..<rounds {
    let trace = Trace(seed: seed, graph: graph)
    let finished = startWatchdog(for: trace)
    await Player(trace: trace, openRoot: openRoot).play(history)
    await wait(on: trace) { !$0.needsCleanup || !$0.owner.leavesCleanupsToATask || $0.cleanup?.span.hasEnded == true }
    report(trace.exclusively { Audit(trace: trace).faults }, in: trace)

    // A task that has given its result may hold on to it for a moment.
    await wait(on: trace, until: \.isFreed)
    report(
      trace.exclusively { trace.instances.filter { !$0.isFreed }.map { "leak: \($0) was never freed" } }, in: trace)
    finished.signal()
  }
}

/// It has a thread of its own, since a deadlock may take all of those that run tasks.
private func startWatchdog(for trace: Trace) -> DispatchSemaphore {
  let finished = DispatchSemaphore(value: 0)
  Thread.detachNewThread {
    guard finished.wait(timeout: .now() + secondsUntilHung) == .timedOut else { return }
    let lastLine = trace.exclusively { trace.lines.last ?? "" }
    report(
      ["hang: seed \(trace.seed) hasn't ended in \(Int(secondsUntilHung)) s; its last line is \(lastLine)"], in: trace)
  }
  return finished
}

/// Gives up well before the watchdog would, so that the fault is reported by its own name.
private func wait(on trace: Trace, until isSettled: (Instance) -> Bool) async {
  let deadline = Date() + secondsUntilHung / 4
  while Date() < deadline, !trace.exclusively({ trace.instances.allSatisfy(isSettled) }) {
    await Pause.sleep(microseconds: 1000).wait()
  }
}

private func report(_ faults: [String], in trace: Trace) {
  if faults.isEmpty { return }
  let lines = trace.exclusively { trace.lines }
  // One fault tends to repeat, so each rule gives only its first.
  var rules: Set<Substring> = []
  let firstFaults = faults.filter { rules.insert($0.prefix { $0 != ":" }).inserted }
  FileHandle.standardOutput.write(Data((lines + faults).map { $0 + "\n" }.joined().utf8))
  FileHandle.standardError.write(Data(firstFaults.map { $0 + "\n" }.joined().utf8))
  _exit(1)
}

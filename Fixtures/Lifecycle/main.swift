let container = Container()

// The draft goes before the newer file that its closure needs. What is asked for meanwhile gets a new file.
let file = container.draft.file()
let stopping = Task { await container.shutdown() }
while file.isOpen { await Task.yield() }
check(container.preview.file.isOpen)
events.append("asked")
await stopping.value
check(events == ["draft", "file", "asked"])

// An eager binding may open a child that needs another. Its closure doesn't keep the container alive.
weak var released: Launch?
do {
  let launch = try await container.makeLaunch(LaunchInput(hangs: false))
  released = launch
  launch.shutdown()
}
for _ in 0..<1000 where released != nil { try await Task.sleep(nanoseconds: 1_000_000) }
check(released == nil)

events = []
let starting = Task { try await container.makeLaunch(LaunchInput(hangs: true)) }
while events.isEmpty { await Task.yield() }
starting.cancel()
check((try? await starting.value) == nil)

// Builds that keep coming don't hold a shutdown up.
let network = container.makeNetwork()
_ = network.radio
let callers = (1...4).map { _ in Task.detached { [network] in while !Task.isCancelled { _ = try? await network.server } } }
await network.shutdown()
for caller in callers { caller.cancel() }

#if UNSAFE_OVERRIDE
  _ = container.makeNetwork { $0.meter = CountingMeter() }
#endif

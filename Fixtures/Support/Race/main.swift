import Foundation

/// Checks that it is closed once, and only while what it stands on is open.
final class Resource: @unchecked Sendable {
  private static let lock = NSLock()
  nonisolated(unsafe) private static var openCount = 0
  static var areAllClosed: Bool { lock.withLock { openCount == 0 } }

  private let base: Resource?
  private var isOpen = true

  init(on base: Resource? = nil) {
    self.base = base
    Self.lock.withLock { Self.openCount += 1 }
  }

  func close() {
    Self.lock.withLock {
      check(isOpen && base?.isOpen != false)
      (isOpen, Self.openCount) = (false, Self.openCount - 1)
    }
  }
}

struct Slots: Sendable {
  static let lines = #line..<Self.lastLine
  var pool: ContainerSlot<Resource> { .init("pool") }
  var cache: ContainerSlot<Resource> { .init("cache") }
  var index: ContainerSlot<Resource> { .init("index") }
  static let lastLine = #line
}

final class Services: Sendable {
  private let slots = Slots(), storage = ContainerLedger(Slots(), Slots.lines, { _ in })

  init() {
    storage.cleanUp(slots.pool) { $0.close() }
    storage.cleanUp(slots.cache) { $0.close() }
    storage.cleanUpAsync(slots.index) { await Task.yield(); $0.close() }
  }

  var pool: Resource { storage.shared(slots.pool) { Resource() } }
  var cache: Resource { storage.shared(slots.cache) { Resource(on: pool) } }
  var index: Resource {
    get async { await storage.sharedAsync(slots.index) { await Task.yield(); return Resource(on: self.cache) } }
  }

  func shutDown() async { await storage.shutDownAsync(ContainerGraph("cache: pool\nindex: cache")) }
}

for _ in 0..<1000 {
  let services = Services()
  let first = await withTaskGroup(of: ObjectIdentifier.self) { group in
    for _ in 0..<4 { group.addTask { await ObjectIdentifier(services.index) } }
    var seen: Set<ObjectIdentifier> = []
    for await instance in group { seen.insert(instance) }
    return seen
  }
  check(first.count == 1)
  await withTaskGroup { group in
    for _ in 0..<2 {
      group.addTask { await services.shutDown() }
      group.addTask { _ = services.cache }
      group.addTask { _ = await services.index }
    }
  }
  await services.shutDown()
  check(Resource.areAllClosed)
}
print("passed")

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

final class Slots {
  var pool: ContainerSlot<Resource> = .init("pool")
  var cache: ContainerSlot<Resource> = .init("cache")
  var index: ContainerSlot<Resource> = .init("index")
  var pages: ContainerSlot<ContainerWeakTable<Page>> = .init("pages")
}

final class Page: Sendable {}

final class Services: Sendable {
  private let storage = ContainerStorage(Slots(), { _ in })

  init() {
    storage.cleanUp(\.pool) { $0.close() }
    storage.cleanUp(\.cache) { $0.close() }
    storage.cleanUpAsync(\.index) { await Task.yield(); $0.close() }
  }

  var pool: Resource { storage.shared(\.pool) { Resource() } }
  var cache: Resource { storage.shared(\.cache) { Resource(on: pool) } }
  var index: Resource {
    get async { await storage.sharedAsync(\.index) { await Task.yield(); return Resource(on: self.cache) } }
  }

  func page(_ number: Int) -> Page { storage.weak(\.pages, [number]) { _ = cache; return Page() } }

  func shutDown() async { await storage.shutDownAsync("cache: pool\nindex: cache\npages: cache") }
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
  async let one = (0..<20).map(services.page)
  async let other = (0..<20).map(services.page)
  check(await one.elementsEqual(other, by: ===))
  await withTaskGroup { group in
    for _ in 0..<2 {
      group.addTask { await services.shutDown() }
      group.addTask { _ = services.cache }
      group.addTask { _ = services.page(0) }
      group.addTask { _ = await services.index }
    }
  }
  await services.shutDown()
  check(Resource.areAllClosed)
}
print("passed")

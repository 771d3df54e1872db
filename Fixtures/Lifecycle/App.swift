@MainActor var events: [String] = []

// @Injectable(cleanup: close)
@MainActor final class File {
  var isOpen = true
  func close() async {
    isOpen = false
    events.append("file")
    while events.last != "asked" { await Task.yield() }
  }
}

// @Injectable(cleanup: save)
@MainActor final class Draft {
  let file: () -> File
  init(file: @escaping () -> File) { self.file = file }
  func save() { events.append(file().isOpen ? "draft" : "lost") }
}

// @Injectable
@MainActor final class Preview { let file: File; init(file: File) { self.file = file } }

// @Container(named: Launch, parent: Container)
struct LaunchInput { let hangs: Bool }

// @Injectable(in: Launch, eager: true)
@MainActor final class Keys {
  init(hangs: Bool) async throws {
    events.append("keys")
    if hangs { try await Task.sleep(nanoseconds: 600_000_000_000) }
  }
}

// @Container(named: Account, parent: Launch)
enum AccountInput {}

// @Injectable(in: Account, eager: true)
@MainActor final class Wallet { init(keys: Keys) {} }

// @Injectable(in: Launch, eager: true)
@MainActor final class Greeter {
  let open: () -> Account
  init(open: @escaping () -> Account) async {
    self.open = open
    _ = open()
  }
}

// @Container(named: Network, parent: Container, isolation: .nonisolated)
enum NetworkInput {}

nonisolated struct Offline: Error {}
// @Injectable(in: Network, cleanup: close)
actor Radio { func close() {} }
// @Injectable(in: Network)
actor Server { init() async throws { await Task.yield(); throw Offline() } }

nonisolated protocol Meter { func tick() }
// @Injectable(as: Meter, in: Network)
nonisolated struct SilentMeter: Meter, Sendable { func tick() {} }
nonisolated final class CountingMeter: Meter { var count = 0; func tick() { count += 1 } }

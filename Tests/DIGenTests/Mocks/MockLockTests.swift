import Testing

/// No user's code runs, and no user's object is freed, while a mock's lock is held.
struct MockLockTests {
  private static let source = """
    import Foundation

    // @Mock
    protocol Desk: AnyObject, Sendable {
      var item: Witness? { get set }
      var fixed: Witness? { get }
      var title: String { get set }
      func keep(_ item: Witness)
      func later(_ work: @escaping @Sendable () async -> Void)
      @available(iOS 16, *) func keepNewer(_ item: Witness)
      func left(_ number: Int) -> Int
      func right(_ number: Int) -> Int
      func ping()
    }

    // @Container(named: Mocked, mocks: .preview)
    enum Wiring {}

    /// Stops the program unless another thread can use the mock now. That also finds a recursive lock.
    func checkUnlocked(_ desk: DeskMock) {
      let isDone = DispatchSemaphore(value: 0)
      Thread.detachNewThread {
        desk.ping()
        isDone.signal()
      }
      check(isDone.wait(timeout: .now() + 30) == .success)
    }

    final class Witness: Sendable {
      let desk: DeskMock
      init(_ desk: DeskMock) { self.desk = desk }
      deinit { checkUnlocked(desk) }
    }
    """

  private static let freeing = """
    /// `put` gives the mock the only reference to an object, which `drop` must free.
    func checkFreed(_ put: (DeskMock, Witness) -> Void, by drop: (DeskMock) -> Void) {
      let desk = DeskMock()
      put(desk, Witness(desk))
      check(desk.calls.ping.isEmpty)
      drop(desk)
      check(desk.calls.ping.count == 1)
    }

    let inStub = { (desk: DeskMock, item: Witness) in desk.stubs.keep = { _ in withExtendedLifetime(item) {} } }
    checkFreed(inStub) { $0.stubs.keep = { _ in } }
    checkFreed(inStub) { $0.stubs.keep = nil }
    checkFreed(inStub) { $0.stubs = DeskMock().stubs }
    checkFreed({ $0.stubs.fixed = $1 }) { $0.stubs.fixed = nil }
    checkFreed({ $0.stubs.item = $1 }) { $0.item = nil }
    checkFreed({ $0.keep($1) }) { $0.calls.keep.removeAll() }
    checkFreed({ $0.keep($1) }) { $0.calls.keep = [] }
    checkFreed({ $0.keep($1) }) { $0.calls = DeskMock().calls }
    checkFreed({ $0.keepNewer($1) }) { $0.calls.keepNewer.removeLast() }
    checkFreed({ desk, item in desk.later { withExtendedLifetime(item) {} } }) { $0.calls.later.removeAll() }

    // An edit that sets a value, and then finds that a change which it missed replaces that value.
    func edit<Value>(_ value: inout Value, _ body: (inout Value) throws -> Void) rethrows { try body(&value) }
    let desk = DeskMock()
    edit(&desk.stubs) {
      $0.fixed = Witness(desk)
      desk.stubs.fixed = nil
    }
    check(desk.fixed == nil && desk.calls.ping.count == 1)

    """

  private static let editing = """
    // The code of an edit runs without the lock, and what happens meanwhile is kept.
    _ = desk.left(1)
    desk.calls.left.removeAll { number in
      checkUnlocked(desk)
      _ = desk.left(number + 1)
      return true
    }
    check(desk.calls.left == [2] && desk.calls.ping.count == 2)

    edit(&desk.stubs) {
      checkUnlocked(desk)
      $0.left = { $0 + 1 }
      desk.stubs.right = { $0 + 2 }
      desk.title = "oak"
    }
    check(desk.left(0) == 1 && desk.right(0) == 2 && desk.title == "oak")

    let saved = desk.stubs
    try? edit(&desk.stubs) {
      $0.left = nil
      throw CancellationError()
    }
    check(desk.stubs.left == nil)
    edit(&desk.stubs) { $0 = saved }
    check(desk.left(0) == 1)

    """

  private static let racing = """
    // Threads that edit different properties lose neither each other's edits nor a call.
    let shared = DeskMock()
    DispatchQueue.concurrentPerform(iterations: 4) { thread in
      var taken = 0
      for round in 0..<2000 {
        switch thread {
        case 0:
          shared.stubs.left = { _ in round }
          check(shared.left(round) == round)
        case 1:
          shared.stubs.right = { _ in round }
          check(shared.right(round) == round)
        case 2:
          guard !shared.calls.left.isEmpty else { continue }
          check(shared.calls.left.removeFirst() == taken)
          taken += 1
        default:
          shared.ping()
          shared.calls.ping.removeLast()
        }
      }
    }
    check(shared.calls.right == Array(0..<2000) && shared.calls.ping.isEmpty)

    """

  /// The optimizer frees objects earlier, and the sanitizer sees races.
  @Test(arguments: ["-O", "-sanitize=thread"])
  func editsAndDeinitializersCanUseTheMock(flag: String) async throws {
    let main = "import Foundation\n" + Self.freeing + Self.editing + Self.racing
    let program = try await SwiftProgram.generating(from: ["App.swift": Self.source, "main.swift": main])
    let executable = try await program.build(flags: [flag])
    let outcome = try await Subprocess.run(
      [executable], in: program.folder, environment: ["TSAN_OPTIONS": "halt_on_error=1"])
    #expect(outcome.status == 0 && outcome.errors.isEmpty, "\(outcome)")
  }
}

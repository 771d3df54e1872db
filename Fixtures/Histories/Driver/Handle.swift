/// An instance of one of the graph's annotated types.
public protocol Service: AnyObject, Sendable {
  var part: Part { get }
}

/// What to override, by binding.
public typealias Fakes = [Int: Part]

/// A generated container, with its accessors by number. A method that ends in `Now` calls the synchronous API.
public protocol Handle: Sendable {
  func ask(for binding: Int) async throws -> any Service
  @MainActor func askNow(for binding: Int) throws -> any Service
  /// Asks for a weak binding that has no effects, and that the trace leaves out.
  func probe(_ key: ProbeKey)
  func shutdown() async throws
  func overriding(_ fakes: Fakes) async throws -> any Handle
  func makeChild(_ fakes: Fakes) async throws -> any Handle
  func withChild(_ fakes: Fakes, body: @Sendable (any Handle) async throws -> Void) async throws
  @MainActor func withChildNow(_ fakes: Fakes, body: @MainActor (any Handle) throws -> Void) throws
}

extension Handle {
  public func makeChild(_ fakes: Fakes) async throws -> any Handle { fatalError("this container has no child") }

  public func withChild(_ fakes: Fakes, body: @Sendable (any Handle) async throws -> Void) async throws {
    fatalError("this container has no child")
  }

  @MainActor public func withChildNow(_ fakes: Fakes, body: @MainActor (any Handle) throws -> Void) throws {
    fatalError("this container has no synchronous 'with…'")
  }
}

/// A generated closure.
public enum Supplier: Sendable {
  case synchronous(@Sendable () throws -> any Service)
  /// Its holder is on the main actor too.
  case onMainActor(@MainActor () throws -> any Service)
  case asynchronous(@Sendable () async throws -> any Service)

  func call() async throws -> any Service {
    switch self {
    case .synchronous(let closure): try closure()
    case .onMainActor(let closure): try await closure()
    case .asynchronous(let closure): try await closure()
    }
  }

  /// For the holder's synchronous methods. Nil if they can't call it.
  var callNow: (() throws -> any Service)? {
    switch self {
    case .synchronous(let closure): closure
    case .onMainActor(let closure): { try MainActor.assumeIsolated(closure) }
    case .asynchronous: nil
    }
  }
}

/// The argument of a weak binding. It can use a container when it is hashed or freed, which hangs if a lock is held.
public final class ProbeKey: Hashable, Sendable {
  private let number: Int
  private let whenHashed: (any Handle)?
  private let whenFreed: (any Handle)?

  init(_ number: Int, whenHashed: (any Handle)? = nil, whenFreed: (any Handle)? = nil) {
    self.number = number
    self.whenHashed = whenHashed
    self.whenFreed = whenFreed
  }

  deinit { whenFreed?.probe(ProbeKey(0)) }

  public static func == (first: ProbeKey, second: ProbeKey) -> Bool { first.number == second.number }

  public func hash(into hasher: inout Hasher) {
    whenHashed?.probe(ProbeKey(0))
    hasher.combine(number)
  }
}

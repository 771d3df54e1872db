/// The module that every law program imports. It is compiled once, so what is written here costs a seed nothing.
enum RecordingModule {
  static let files = [
    "Recording/Values.swift": values,
    "Recording/Journal.swift": journal,
    "Recording/Describer.swift": describer,
    "Recording/Inquiry.swift": inquiry,
    "Recording/Round.swift": round,
  ]

  private static let values = #"""
    public protocol Service: Sendable {}

    public protocol Traced: Sendable { var record: Record { get } }

    extension Service {
      public var itself: Self { self }
      public func begin() { note("started") }
      public func beginLater() async { note("started") }
      public func beginOrFail() throws { note("started") }
      public func close() { note("cleaned up") }
      public func closeLater() async throws { note("cleaned up") }
      public func closeWithError(_ error: (any Error)?) { note("cleaned up") }

      private func note(_ event: String) { Journal.note(event, of: (self as! any Traced).record) }
    }

    /// Gives an instance its identity, even if it is a struct.
    public final class Record: Sendable {
      let label: String
      let arguments: [(any Sendable)?]

      public init(_ label: String, _ arguments: (any Sendable)?...) {
        self.label = label
        self.arguments = arguments
        Journal.note("built", of: self)
      }
    }

    public struct Parcel: Sendable {
      let contents: [any Sendable]
      public init(_ contents: any Sendable...) { self.contents = contents }
    }

    public let noParcel: Parcel? = nil

    /// A call that is made when the trace describes it.
    public struct Deferred: Sendable {
      let call: @MainActor () async throws -> any Sendable

      public static func awaiting(_ call: @escaping @MainActor () async throws -> any Sendable) -> Self {
        Self(call: call)
      }
      public static func calling(_ call: @escaping @MainActor () throws -> any Sendable) -> Self { Self(call: call) }
    }

    /// Makes `try await` needed, whether or not the expression that is passed has effects.
    @MainActor public func settle<Value>(_ value: Value) async throws -> Value { value }
    @MainActor public func settle(_ answers: [Void?]) async throws {}
    """#

  private static let journal = #"""
    import Synchronization

    /// The values of the run-time arguments.
    public enum Passed {
      static let pass = Mutex(0)
      public static var from: Int { pass.withLock { 10 * $0 + 1 } }
      public static var to: Int { pass.withLock { 10 * $0 + 2 } }
    }

    /// What has happened to the instances of the seed that is being run.
    enum Journal {
      struct Entry {
        let event: String
        let record: Record
      }

      static let entries = Mutex<[Entry]>([])

      static var all: [Entry] { entries.withLock { $0 } }

      /// A test builds a fake before the container, and a provider builds it later, so that isn't compared.
      static func note(_ event: String, of record: Record) {
        guard record.label.hasPrefix(Inquiry.labelPrefix) else { return }
        if event == "built", record.label.hasSuffix("-fake") { return }
        entries.withLock { $0.append(Entry(event: event, record: record)) }
      }
    }
    """#

  private static let describer = #"""
    /// Describes values with all that they hold. Instances are numbered as they are first seen, since the order in
    /// which they are built can depend on threads.
    @MainActor final class Describer {
      private var numbers: [ObjectIdentifier: Int] = [:]
      private var path: [String] = []
      /// Keeps weak bindings alive, and addresses from being reused.
      private var seen: [Any] = []

      func describe(_ value: Any?) async throws -> String {
        guard let value else { return "nil" }
        seen.append(value)
        if let optional = value as? any Unwrappable { return try await describe(optional.unwrapped) }
        switch value {
        case let traced as any Traced: return try await describe(record: traced.record)
        case let parcel as Parcel: return "parcel(\(try await describe(each: parcel.contents)))"
        case let deferred as Deferred: return "gives \(try await describe(deferred.call()))"
        case let function as @Sendable () -> String: return "gives \(function())"
        case let array as [Any]: return "[\(try await describe(each: array))]"
        case let dictionary as [String: Any]:
          let keys = dictionary.keys.sorted()
          return "\(keys): [\(try await describe(each: keys.map { dictionary[$0] }))]"
        default: return "\(value)"
        }
      }

      func describe(record: Record) async throws -> String {
        if let number = numbers[ObjectIdentifier(record)] { return "\(record.label)#\(number)" }
        let number = numbers.count
        numbers[ObjectIdentifier(record)] = number
        // A cycle of transient bindings never comes back to the same instance.
        if path.contains(record.label) { return "\(record.label)#\(number)(again)" }
        path.append(record.label)
        defer { path.removeLast() }
        return "\(record.label)#\(number)(\(try await describe(each: record.arguments)))"
      }

      private func describe(each values: [Any?]) async throws -> String {
        var descriptions: [String] = []
        for value in values { descriptions.append(try await describe(value)) }
        return descriptions.joined(separator: ", ")
      }
    }

    protocol Unwrappable { var unwrapped: Any? { get } }

    extension Optional: Unwrappable {
      var unwrapped: Any? { map { $0 } }
    }
    """#
}

extension SupportPiece {
  static let isolatedCallsSource = #"""
    /// Calls a function of one of your types from any thread. Only the compiler knows whether such a type is on the main
    /// actor, since that may be its module's default, and it chooses the overload.
    nonisolated fileprivate enum ContainerCaller {
      /// The caller waits while the main actor has it.
      private nonisolated struct Parcel<Value>: @unchecked Sendable {
        let value: Value
      }

      private static let mainQueueKey = {
        let key = Dispatch.DispatchSpecificKey<Bool>()
        Dispatch.DispatchQueue.main.setSpecific(key: key, value: true)
        return Parcel(value: key)
      }()

      /// On Linux, the main queue needn't run on the main thread.
      private static var isOnMainActor: Bool {
        Foundation.Thread.isMainThread || Dispatch.DispatchQueue.getSpecific(key: mainQueueKey.value) == true
      }

      // Swift 5 doesn't tell the two apart by isolation, so each has a further parameter.
      static func call<Input, Value>(_ function: (Input) -> Value, with input: Input, _: Int = 0) -> Value { function(input) }

      static func call<Input, Value>(_ function: @MainActor (Input) -> Value, with input: Input, _: Bool = false) -> Value {
        let input = Parcel(value: input)
        if isOnMainActor { return MainActor.assumeIsolated { Parcel(value: function(input.value)) }.value }
        return Dispatch.DispatchQueue.main.sync { MainActor.assumeIsolated { Parcel(value: function(input.value)) } }.value
      }
    }
    """#

  static let openResultsSource = #"""
    nonisolated extension ContainerMockState {
      /// Like `fail`, and then gives the empty value of a type that only a generic argument tells. Stops if it has none.
      func emptyValue<Value>(_ requirement: Swift.StaticString, stub: Swift.StaticString, with arguments: [Any?] = []) -> Value {
        let candidates: [Any] = [(), Swift.Optional<Any>.none as Any, [Any](), [Swift.AnyHashable: Any](), Swift.Set<Swift.AnyHashable>(), "", 0, 0.0, false]
        for case let value as Value in candidates {
          fail(requirement, stub: stub, with: arguments)
          return value
        }
        stop(requirement, stub: stub, with: arguments)
      }
    }
    """#

  static let keptSamplesSource = #"""
    /// The samples that have an identity, so that a property gives the same one each time.
    nonisolated fileprivate final class ContainerKeptSamples: @unchecked Sendable {
      private let lock = Foundation.NSLock()
      private var samples: [String: Any] = [:]

      /// If two threads each make one, both get the one that was stored first.
      func sample<Value>(of property: String, _ make: () -> Value) -> Value {
        if let known = lock.withLock({ samples[property] }), let sample = known as? Value { return sample }
        let made = make()
        return lock.withLock {
          if let earlier = samples[property], let sample = earlier as? Value { return sample }
          samples[property] = made
          return made
        }
      }

      /// Returns them, so that they aren't freed under the lock.
      func forget() -> [String: Any] {
        lock.withLock {
          defer { samples = [:] }
          return samples
        }
      }

      nonisolated deinit {}
    }
    """#
}

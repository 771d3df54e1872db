extension SupportPiece {
  static let freedArgumentsSource = #"""
    nonisolated extension ContainerMockState {
      /// Keeping an object that passes itself from its `deinit` would crash, so such a call only goes into the log.
      func record<Call>(_ key: ContainerCallKey<Call>, _ call: Call, unlessFreed objects: [Any?]) {
        if objects.contains(where: Self.isBeingFreed) { note(key.name) } else { record(key, call) }
      }

      private static func isBeingFreed(_ value: Any?) -> Bool {
        guard let value else { return false }
        guard Swift.type(of: value) is Swift.AnyClass else { return isBeingFreed(wrapped(by: value)) }
        let object = value as AnyObject
        #if canImport(ObjectiveC)
          // Objective-C stops the program if a weak reference is made to such an object.
          if object is Foundation.NSObject { return object.containerAllowsWeakReference?() == false }
        #endif
        weak var reference: AnyObject?
        reference = object
        return Swift.withExtendedLifetime(object) { reference == nil }
      }

      /// A generic argument may be an optional, which `Any?` then wraps once more.
      private static func wrapped(by value: Any) -> Any? {
        guard Swift.type(of: value) is any Swift.ExpressibleByNilLiteral.Type else { return nil }
        let mirror = Swift.Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? mirror.children.first?.value : nil
      }
    }

    #if canImport(ObjectiveC)
      /// Declares a method that every `NSObject` has, and that Swift hides.
      @objc nonisolated fileprivate protocol ContainerWeakReferencing {
        @objc(allowsWeakReference) func containerAllowsWeakReference() -> Bool
      }
    #endif
    """#
}

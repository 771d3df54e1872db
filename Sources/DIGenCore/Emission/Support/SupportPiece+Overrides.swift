extension SupportPiece {
  static let overridesSource = #"""
    /// Replaces a container's bindings: `$0.store = FakeStore()`.
    @dynamicMemberLookup nonisolated public struct ContainerOverrides<Slots: AnyObject> {
      let _slots: Slots
      var _entries: [(name: String, assign: (Slots) -> Void)] = []
      #if TypedOverrides
      // A property of the same name wins, such as one that asks for `Sendable`.
      @_disfavoredOverload
      #endif
      public subscript<Value>(dynamicMember slot: Swift.ReferenceWritableKeyPath<Slots, ContainerSlot<Value>>) -> Value {
        @available(*, unavailable, message: "an override can only be assigned") get { fatalError() }
        set { _entries.append((_slots[keyPath: slot].name, { $0[keyPath: slot].value = newValue })) }
      }
    }
    """#
}

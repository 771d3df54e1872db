extension SupportPiece {
  static let unsafeValuesSource = #"""
    /// For bindings that give or take a type such as `OpaquePointer`, whose use `-strict-memory-safety` wants marked.
    nonisolated enum ContainerUnsafe {
      /// Gives `unsafe` something to cover, where only the compiler knows whether the expression needs it.
      @unsafe @discardableResult static func use<Value>(_ value: Value) -> Value { value }
    }
    """#
}

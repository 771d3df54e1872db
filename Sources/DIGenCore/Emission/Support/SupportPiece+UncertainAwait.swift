extension SupportPiece {
  static let uncertainAwaitSource = #"""
    nonisolated extension ContainerStorage {
      /// Gives `await` something to do, where only the compiler knows whether an implicit initializer needs one.
      func awaited<Value>(_ value: Value, isolation: isolated (any _Concurrency.Actor)? = #isolation) async -> Value { value }
    }
    """#
}

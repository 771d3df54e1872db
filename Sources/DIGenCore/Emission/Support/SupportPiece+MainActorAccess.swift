extension SupportPiece {
  static let mainActorAccessSource = #"""
    nonisolated extension ContainerStorage {
      /// Being on the main actor is all that it takes.
      final func exclusively<Result>(_ body: () -> Result) -> Result { body() }
    }
    """#
}

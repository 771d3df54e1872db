extension SupportPiece {
  static let inheritedCollectionsSource = #"""
    nonisolated extension ContainerStorage {
      /// Whether this container overrides one of the slots that `names` lists, with spaces between them.
      func overrides(anyOf names: String) -> Bool {
        overrides.contains { entry in names.split(separator: " ").contains { $0 == entry.name } }
      }
    }
    """#
}

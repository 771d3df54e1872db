extension SupportPiece {
  static let standInsSource = #"""
    nonisolated extension ContainerStorage {
      /// What has taken the place of a collection's member, if it has the type of the collection's elements.
      func member<Value, Element>(_ value: Value, as _: Element.Type) -> Element? { value as? Element }
    }
    """#
}

/// Tells that two rosters have the same binding, though their IDs differ.
struct DefinitionKey: Hashable {
  private let location: SourceLocation
  /// A template's bindings all have its location.
  private let offeredType: TypeID?
  private let isRealCopy: Bool

  init(_ definition: Definition) {
    location = definition.location
    offeredType = definition.offers.first?.type
    isRealCopy = definition.origin == .realCopy
  }
}

import Domain

// Nothing in this module binds a `Catalogue`, so its previews get a mock. The app ignores this container.
#if DEBUG
  // @Container(named: Previews, mocks: .preview, real: [searchModel, Journal])
  enum PreviewWiring {}

  @MainActor public func previewResult() -> String? {
    let previews = Previews()
    previews.mocks.catalogue.stubs.titles = ["Sample"]
    return previews.searchModel.first(startingWith: "S")
  }
#endif

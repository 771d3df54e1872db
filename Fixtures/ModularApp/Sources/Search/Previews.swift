import Domain

// Nothing in this module binds a `Catalogue`, so its previews get a mock. The app ignores this container.
#if DEBUG
  // @Container(named: PreviewMocks, mocks: .preview, real: [searchModel, Journal])
  enum PreviewWiring {}

  @MainActor public func previewResult() -> String? {
    let previews = PreviewMocks()
    previews.mocks.catalogue.stubs.titles = ["Sample"]
    return previews.searchModel.first(startingWith: "S")
  }
#endif

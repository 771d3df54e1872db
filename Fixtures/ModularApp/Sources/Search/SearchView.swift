#if canImport(SwiftUI)
  import Combine
  import SwiftUI

  extension Model: ObservableObject {}

  /// It can't see the app's container, whose modifier supplies the model.
  public struct SearchView: View {
    @EnvironmentObject private var model: Model

    public init() {}

    public var body: some View { Text(model.first(startingWith: "") ?? "No books") }
  }

  #if DEBUG
    #Preview { SearchView().previewMocks(PreviewMocks()) }
  #endif
#endif

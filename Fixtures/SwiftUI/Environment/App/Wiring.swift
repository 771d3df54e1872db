import Combine
import Feature
import Observation
import SwiftUI

// @Container
enum Wiring {}

// @Injectable(as: Store)
// @Injectable(as: Store, profile: .preview, using: [title: "sample"])
nonisolated struct Disk: Store { var title = "disk" }

// @Injectable(as: Analytics, environment: \.analytics)
nonisolated struct Tracker: Analytics { var name = "tracker" }

// @Injectable(decorates: Analytics)
nonisolated struct Batching: Analytics {
  let inner: any Analytics
  var name: String { "batched " + inner.name }
}

// The option of the binding that it replaces holds for it too.
// @Provides(profile: .preview)
@MainActor func previewPlayer() -> Player { Player(track: "jingle") }

// @Injectable(profile: .preview, environment: true)
@available(iOS 17, macOS 14, *)
@MainActor @Observable final class Grid {}

// @Injectable(environment: true)
@available(iOS 17, macOS 14, *)
@MainActor @Observable final class Hybrid: ObservableObject {}

#if DEBUG
  // @Injectable(environment: true)
  @MainActor final class Console: ObservableObject {}
#endif

// @Container(named: SessionContainer, parent: Container)
nonisolated struct Session { let user: String }

// @Injectable(in: SessionContainer, environment: true)
@MainActor final class Account: ObservableObject {
  let label: String

  init(user: String, store: any Store) { label = "\(user) on \(store.title)" }
}

// @Provides(in: SessionContainer, environment: \.analytics)
nonisolated func userTracker(user: String) -> Tracker { Tracker(name: user) }

// @Container(named: Mocked, mocks: .preview, real: [Library, Hybrid, Console, Account, userTracker])
enum MockedWiring {}

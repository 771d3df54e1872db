public import Combine
public import Observation
public import SwiftUI

public nonisolated protocol Store: Sendable { var title: String { get } }
public nonisolated protocol Analytics: Sendable { var name: String { get } }

// @Injectable(environment: true)
@available(iOS 17, macOS 14, *)
@MainActor @Observable public final class Library {
  public var title: String

  public init(store: any Store) { title = store.title }
}

// @Injectable(environment: true)
@MainActor public final class Player: ObservableObject {
  @Published public var track: String

  public init(track: String = "silence") { self.track = track }
}

nonisolated struct NoAnalytics: Analytics { let name = "nobody" }

private nonisolated enum AnalyticsKey: EnvironmentKey {
  static var defaultValue: any Analytics { NoAnalytics() }
}

extension EnvironmentValues {
  public nonisolated var analytics: any Analytics {
    get { self[AnalyticsKey.self] }
    set { self[AnalyticsKey.self] = newValue }
  }
}

public import SwiftUI

/// Reads by type, as an environment object, and by key path. Its module can't see the container.
@available(iOS 17, macOS 14, *)
public struct ShelfView: View {
  @Environment(Library.self) private var library
  @EnvironmentObject private var player: Player
  @Environment(\.analytics) private var analytics

  public init() {}

  public var body: some View { Text("\(library.title), \(player.track), \(analytics.name)") }
}

public struct PlayerView: View {
  @EnvironmentObject private var player: Player

  public init() {}

  public var body: some View { Text(player.track) }
}

import Combine
import Feature
import Observation
import SwiftUI

@available(iOS 17, macOS 14, *)
struct ExtrasView: View {
  @Environment(Grid.self) private var grid: Grid?
  @Environment(Hybrid.self) private var observed
  @EnvironmentObject private var published: Hybrid

  var body: some View { Text("\(grid == nil ? "no grid" : "grid"), \(observed === published ? "one" : "two")") }
}

struct AccountView: View {
  @EnvironmentObject private var account: Account

  var body: some View { Text(account.label) }
}

struct CountingView: View {
  @State private var count = 0

  var body: some View { Button("count \(count)") { count += 1 } }
}

/// Applies the modifiers again each time that its button is pressed.
struct Stage: View {
  let container: Container
  @State private var renders = 0

  var body: some View {
    CountingView().overriding { $0.player = Player(track: "\(renders)") }.container(container)
    Button("render \(renders)") { renders += 1 }
  }
}

/// Runs the scenario that its argument names. It stops at the first check that fails.
@main @MainActor enum Scenarios {
  static let container = Container()
  static let session = container.makeSessionContainer(Session(user: "ada"))

  static func main() {
    guard #available(iOS 17, macOS 14, *) else { return }
    switch CommandLine.arguments[1] {
    case "missingObservable": _ = ViewHost(ShelfView().environmentObject(Player()))
    case "missingObject": _ = ViewHost(AccountView().container(container))
    case "overridingAMock": _ = ViewHost(ShelfView().overriding { $0.player = Player() }.mocked(Mocked()))
    default:
      theRootSuppliesItsBindings()
      aChildSuppliesAllThatItGives()
      anOverrideSuppliesWhatItChanged()
      aMockingContainerHasAModifier()
      viewsKeepTheirStateAndFollowTheirObjects()
      check(ViewHost.changesDuringUpdates == 0)
    }
  }

  static func text(_ view: some View) -> String { ViewHost(view).texts.joined(separator: " | ") }

  @available(iOS 17, macOS 14, *)
  static func theRootSuppliesItsBindings() {
    let preview = Container(profile: .preview)
    check(text(ShelfView().container(container)) == "disk, silence, batched tracker")
    check(text(ShelfView().container(preview)) == "sample, jingle, batched tracker")
    check(text(ExtrasView().container(container)) == "no grid, one")
    check(text(ExtrasView().container(preview)) == "grid, one")
    check(text(ExtrasView().container(container).environment(Grid())) == "grid, one")
    check(text(PlayerView().environmentObject(Player(track: "nearer")).container(container)) == "nearer")
  }

  @available(iOS 17, macOS 14, *)
  static func aChildSuppliesAllThatItGives() {
    check(text(AccountView().sessionContainer(session).container(container)) == "ada on disk")
    check(text(ShelfView().sessionContainer(session)) == "disk, silence, ada")
    let changed = container.makeSessionContainer(Session(user: "bo")) { $0.player = Player(track: "own") }
    check(text(ShelfView().sessionContainer(changed).container(container)) == "disk, own, bo")
  }

  @available(iOS 17, macOS 14, *)
  static func anOverrideSuppliesWhatItChanged() {
    let onTape = ShelfView().overriding { $0.store = Disk(title: "tape") }
    check(text(onTape.container(container)) == "tape, silence, batched tracker")
    let byHand = onTape.environmentObject(Player(track: "by hand")).environment(\.analytics, Tracker(name: "mine"))
    check(text(byHand.container(container)) == "tape, by hand, mine")
    check(text(onTape) == "tape, silence, batched tracker")
    check(text(onTape.overriding { $0.analytics = Tracker(name: "spy") }.container(container)) == "tape, silence, spy")

    let both = VStack {
      AccountView()
      ShelfView()
    }
    let inSession = both.overriding(in: SessionContainer.self) {
      $0.store = Disk(title: "tape")
      $0.analytics = Tracker(name: "hidden by the child's")
    }
    check(text(inSession.sessionContainer(session).container(container)) == "ada on tape | disk, silence, ada")

    let inRoot = ShelfView().overriding {
      $0.store = Disk(title: "tape")
      $0.analytics = Tracker(name: "hidden by the child's")
    }
    check(text(inRoot.sessionContainer(session).container(container)) == "tape, silence, ada")
    let playing = Container { $0.player = Player(track: "the parent's") }.makeSessionContainer(Session(user: "bo"))
    check(text(inRoot.sessionContainer(playing)) == "tape, the parent's, bo")
  }

  @available(iOS 17, macOS 14, *)
  static func aMockingContainerHasAModifier() {
    let mocked = Mocked()
    mocked.mocks.analytics.stubs.name = "stub"
    check(text(ShelfView().mocked(mocked)) == "sample, jingle, stub")
    let child = mocked.makeSessionContainer(Session(user: "ada"))
    check(text(AccountView().mockedSessionContainer(child)) == "ada on sample")
  }

  @available(iOS 17, macOS 14, *)
  static func viewsKeepTheirStateAndFollowTheirObjects() {
    let stage = ViewHost(Stage(container: container))
    stage.use("count 0")
    stage.use("render 0")
    check(stage.texts == ["count 1", "render 1"])

    let shelf = ViewHost(ShelfView().container(container))
    container.library.title = "renamed"
    check(shelf.texts == ["renamed, silence, batched tracker"])
    container.player.track = "overture"
    check(shelf.texts == ["renamed, overture, batched tracker"])
  }
}

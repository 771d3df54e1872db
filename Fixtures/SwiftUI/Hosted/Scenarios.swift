import Combine
import SwiftUI

/// Runs the scenario that its argument names, in a process of its own. It stops at the first check that fails.
@main @MainActor enum Scenarios {
  static let container = Container()

  static func main() {
    switch CommandLine.arguments[1] {
    case "ownedIsBuiltOncePerIdentity": ownedIsBuiltOncePerIdentity()
    case "ownedIsBuiltOnFirstUse": ownedIsBuiltOnFirstUse()
    case "ownedObservesEveryKindOfModel": ownedObservesEveryKindOfModel()
    case "valueTracksObservableObjects": valueTracksObservableObjects()
    case "observedFollowsItsObject": observedFollowsItsObject()
    case "observedIsUpdatedOnAnyThread":
      ViewHost.updatePropertiesOffMainThread()
      observedFollowsItsObject()
    case "republishedForwardsChanges": republishedForwardsChanges()
    case "republishedTakesChangesFromAnyThread": republishedTakesChangesFromAnyThread()
    case "overrideReachesOnlyItsSubtree": overrideReachesOnlyItsSubtree()
    case "overrideIsMadeOncePerIdentity": overrideIsMadeOncePerIdentity()
    case "childContainerHasItsOwnValue": childContainerHasItsOwnValue()
    case "hostNoticesCarelessViews": return hostNoticesCarelessViews()
    case "defaultContainer": defaultContainer()
    case "missingContainer": _ = ViewHost(InboxView())
    default: check(false)
    }
    check(ViewHost.changesDuringUpdates == 0)
  }

  static func host(@ViewBuilder _ content: () -> some View) -> ViewHost { ViewHost(content().container(container)) }

  static func ownedIsBuiltOncePerIdentity() {
    let screen = host {
      Stage { renders in
        DetailView(title: "\(renders)")
        TrackedView()
        Text("render \(renders)")
      }
    }
    weak let first = PublishingModel.latest
    for _ in 1...100 { screen.use("Render") }
    check(screen.texts.first == "live 0" && screen.texts.contains("render 100"))
    check(PublishingModel.built == 1 && TrackedModel.built == 1 && first != nil)
    screen.use("Replace")
    check(screen.texts.first == "live 100")
    check(PublishingModel.built == 2 && TrackedModel.built == 2 && first == nil)
  }

  static func ownedIsBuiltOnFirstUse() {
    let screen = host { LateView() }
    check(PublishingModel.built == 0)
    screen.use("Show")
    check(screen.texts.first == "live late" && PublishingModel.built == 1)
  }

  static func ownedObservesEveryKindOfModel() {
    let mock = PublishingModel(title: "model", greeter: FixedGreeter(greeting: "mock"))
    let screens = [
      ("live plain", host { DetailView(title: "plain") }),
      ("tracked", host { TrackedView() }),
      ("mock model", ViewHost(DetailView(mock: mock))),
      ("live generic", host { GenericView { $0.makePublishingModel(title: "generic") } }),
      ("tracked", host { GenericView { $0.makeTrackedModel() } }),
      ("live any", host { ExistentialView { $0.makePublishingModel(title: "any") } }),
      ("tracked", host { ExistentialView { $0.makeTrackedModel() } }),
      ("replaying", host { GenericView { _ in ReplayingModel() } }),
    ]
    for (title, screen) in screens {
      check(screen.texts.first == title)
      screen.use("Title", typing: "typed")
      check(screen.texts.first == "typed")
    }
  }

  static func valueTracksObservableObjects() {
    let screen = host { RouterView() }
    check(screen.texts == ["home"])
    container.router.path = "settings"
    check(screen.texts == ["settings"])
  }

  static func observedFollowsItsObject() {
    let other = Container { $0.repository = SilentRepository() }
    let screen = ViewHost(Stage { CounterView().container($0 == 0 ? container : other) })
    container.counter.count = 1
    check(screen.texts.first == "1 ")
    screen.use("Name", typing: "typed")
    check(screen.texts.first == "1 typed" && container.counter.name == "typed")
    screen.use("Render")
    other.counter.count = 7
    check(screen.texts.first == "7 ")

    let existential = host { RepositoryView() }
    existential.use("Name", typing: "full")
    check(existential.texts.first == "full")
    check(ViewHost(RepositoryView().container(other)).texts.first == "silent")
  }

  static func republishedForwardsChanges() {
    let screen = host { SummaryView() }
    container.counter.count = 1
    check(screen.texts.first == "1 empty")
    container.repository.name = "full"
    check(screen.texts.first == "1 full")
    screen.use("Swap")
    check(screen.texts.first == "0 full")

    var summary: Summary? = container.makeSummary()
    weak let released = summary
    var changes = 0
    let subscription = summary?.objectWillChange.sink { changes += 1 }
    let replacement = Counter()
    for _ in 1...3 { _ = summary?.counter }
    container.counter.count += 1
    check(changes == 1)
    summary?.counter = replacement
    container.counter.count += 1
    check(changes == 2)
    replacement.count += 1
    check(changes == 3)
    summary = nil
    replacement.count += 1
    check(changes == 3 && released == nil)
    subscription?.cancel()
  }

  /// Combine allows it, so the forwarding closure must not insist on the main actor.
  static func republishedTakesChangesFromAnyThread() {
    let owner = BackgroundOwner()
    let heard = DispatchSemaphore(value: 0)
    let subscription = owner.objectWillChange.sink { @Sendable in heard.signal() }
    owner.model.changeOnAnotherThread()
    check(heard.wait(timeout: .now() + 60) == .success)
    subscription.cancel()
  }

  static func overrideReachesOnlyItsSubtree() {
    let screen = host {
      GreetingView()
      VStack {
        EnvironmentView()
        DetailView(title: "detail")
        CounterView()
        GreetingView().overriding { $0.greeter = FixedGreeter(greeting: "inner") }
      }
      .overriding { $0.greeter = FixedGreeter(greeting: "outer") }
      EnvironmentView()
    }
    container.counter.count = 3
    check(screen.texts == ["live", "outer", "outer detail", "Title", "3 ", "Name", "inner", "live"])
  }

  static func overrideIsMadeOncePerIdentity() {
    var made = 0
    let other = Container()
    let screen = ViewHost(
      Stage { renders in
        GreetingView()
          .overriding {
            made += 1
            $0.greeter = FixedGreeter(greeting: "override \(made)")
          }
          .container(renders <= 100 ? container : other)
      })
    for _ in 1...100 { screen.use("Render") }
    check(screen.texts.first == "override 1")
    screen.use("Replace")
    check(screen.texts.first == "override 2")
    screen.use("Render")
    check(screen.texts.first == "override 3")
  }

  static func childContainerHasItsOwnValue() {
    let session = container.makeSessionContainer(Session(user: "reader"))
    let screen = host {
      VStack {
        InboxView()
        InboxView().overriding { $0.inbox = Inbox(user: "inferred") }
        InboxView().overriding(in: SessionContainer.self) { $0.counter = Counter() }
        GreetingView()
      }
      .sessionContainer(session)
    }
    container.counter.count = 2
    check(screen.texts == ["reader 2", "inferred 2", "reader 0", "live"])
  }

  static func hostNoticesCarelessViews() {
    let screen = host { CarelessView(changesState: false) }
    container.counter.count = 1
    check(screen.texts == ["0"] && ViewHost.changesDuringUpdates == 0)
    _ = host { CarelessView(changesState: true) }
    check(ViewHost.changesDuringUpdates == 1)
  }

  static func defaultContainer() {
    let (first, second) = (ViewHost(CounterView()), ViewHost(CounterView()))
    first.use("Name", typing: "shared")
    check(second.texts.first == "0 shared")
    print(ViewHost(GreetingView()).texts[0], ViewHost(EnvironmentView()).texts[0])
  }
}

/// The two classes that every container's wrappers share.
struct ObservationEmitter {
  var prefix: String

  var relay: String { "\(prefix)ChangeRelay" }
  var viewStorage: String { "\(prefix)ViewStorage" }

  /// They are nonisolated because a main-actor `sink` closure would trap if a model published from another thread.
  func emit(into printer: inout Printer) {
    printer.lines(
      """

      /// Passes on the changes of one value at a time, if that value is an `ObservableObject`.
      private nonisolated final class \(relay) {
        private var source: (any Combine.ObservableObject)?
        private var subscription: Combine.AnyCancellable?

        func forward<Source>(_ value: Source, to publisher: Combine.ObservableObjectPublisher) {
          let object = value as? any Combine.ObservableObject
          guard object !== source else { return }
          source = object
          subscription = object.map { subscribe(publisher, to: $0) }
        }

        private func subscribe(_ publisher: Combine.ObservableObjectPublisher, to object: some Combine.ObservableObject) -> Combine.AnyCancellable {
          // Subscribing happens during a view update, so a publisher that replays its last value must not be heard.
          var isSubscribed = false
          defer { isSubscribed = true }
          return object.objectWillChange.sink { _ in if isSubscribed { publisher.send() } }
        }
        nonisolated deinit {}
      }

      /// Lives as long as a view's identity, and updates the view when the value that it observes changes.
      private nonisolated final class \(viewStorage)<Stored>: Combine.ObservableObject {
        let objectWillChange = Combine.ObservableObjectPublisher()
        var value: Stored?
        private let relay = \(relay)()
        private let secondRelay = \(relay)()

        func observe(_ value: Stored) { relay.forward(value, to: objectWillChange) }
        /// Goes on observing what `observe` was last given.
        func alsoObserve(_ value: Stored) { secondRelay.forward(value, to: objectWillChange) }
        nonisolated deinit {}
      }
      """)
  }
}

extension SupportPiece {
  static let mockObserversSource = #"""
    /// Tells those who observe a mock that one of its properties changes.
    nonisolated fileprivate protocol ContainerMockObserver: Sendable {
      func didRead(_ property: String)
      /// Nil stands for all of them.
      func willChange(_ property: String?)
    }

    nonisolated extension ContainerMockState {
      func didRead(_ property: String) {
        for observer in observers { observer.didRead(property) }
      }
    }
    """#

  static let observationSource = #"""
    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    nonisolated fileprivate final class ContainerRegistrar: ContainerMockObserver, Observation.Observable {
      private let registrar = Observation.ObservationRegistrar()

      /// Gives each property a key path.
      private subscript(property: String?) -> Bool { true }

      func didRead(_ property: String) {
        registrar.access(self, keyPath: \.[property])
        registrar.access(self, keyPath: \.[nil])
      }

      func willChange(_ property: String?) { registrar.withMutation(of: self, keyPath: \.[property]) {} }

      nonisolated deinit {}
    }
    """#

  static let changePublisherSource = #"""
    nonisolated fileprivate struct ContainerChangePublisher: ContainerMockObserver, @unchecked Sendable {
      let publisher = ObservableObjectPublisher()

      func didRead(_ property: String) {}

      func willChange(_ property: String?) { publisher.send() }
    }

    nonisolated extension ContainerMockState {
      fileprivate var objectWillChange: ObservableObjectPublisher {
        let known = observers.compactMap { $0 as? ContainerChangePublisher }
        return (known.first ?? ContainerChangePublisher()).publisher
      }
    }
    """#
}

package enum Isolation: String, CaseIterable {
  case mainActor, nonisolated
}

/// What decides a binding's isolation.
enum IsolationRule: Equatable {
  case fixed(Isolation)
  /// Linking replaces this with the isolation of the binding's container.
  case containersDefault
  /// It seems to belong to the main actor but can be built anywhere. In a nonisolated container it only goes to the
  /// main actor if it needs something there.
  case mainActorIfNeeded
  /// A decorator that goes to the main actor if something that it wraps is there.
  case likeWrapped

  /// Where the binding is unless something moves it.
  var initial: Isolation {
    if case .fixed(let isolation) = self { isolation } else { .nonisolated }
  }
}

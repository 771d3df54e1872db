import DIGenCore

/// A way of wiring that can be imported. It holds all that is particular to that way: how it is read, what can affect a
/// registration, and how the old container is made to ask the new one.
protocol OldLibrary {
  /// How the plan's totals name it.
  var title: String { get }
  var reading: Reading { get }
  /// Its containers hold a lock for as long as a request takes.
  var locksWhileBuilding: Bool { get }

  /// Whether a type is one of its containers, or is there to hold one.
  func isContainer(_ type: Symbol) -> Bool

  /// Whether the ask gets `target`, from the same container, whenever the app doesn't stop there.
  func alwaysReaches(_ target: Registration, by ask: Ask, of asker: Registration) -> Bool

  /// What asks the old container in the same way from another function.
  func standIn(for ask: Ask, of asker: Registration) -> OldRequest?

  /// The edits that make a registration ask DIGen's container.
  func forwarding(of registration: Registration, to request: NewRequest, in host: Host) -> [TextEdit]

  /// The member of the old container that gives DIGen's, as a call site of that key writes it.
  func accessor(of host: Host, askedFor key: Registration.Key) -> String

  /// What a module's forwarded registrations have in common. `owners` are the old containers that providers are members of.
  func support(for host: Host, owners: [Symbol]) -> [TextEdit]
}

extension OldLibrary {
  func accessor(of host: Host, askedFor key: Registration.Key) -> String { host.property }
}

/// An expression that asks the old container.
struct OldRequest {
  var text: String
  var handle: Registration.Handle?
}

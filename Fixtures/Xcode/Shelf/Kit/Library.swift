import Storage

// @Injectable
public struct Library {
  public let titles: [String]

  public init(store: any Store) { titles = store.load() }
}

#if canImport(Combine)
  import Combine
#endif

/// The one reading list that every screen shares. It is eager, so a list that can't be loaded makes the container's
/// `init` throw, and nothing that uses the list has to.
// @Injectable(eager: true, environment: true)
@MainActor final class ReadingListController: ObservableObject {
  /// In the order added. An ID that the catalogue doesn't have is kept.
  @Published private(set) var bookIDs: [Book.ID]
  private let store: any ReadingListStore

  init(store: any ReadingListStore) throws {
    self.store = store
    bookIDs = try store.load()
  }

  func contains(_ book: Book) -> Bool { bookIDs.contains(book.id) }

  func add(_ book: Book) throws {
    bookIDs = try store.update { ids in ids.contains(book.id) ? ids : ids + [book.id] }
  }

  func remove(_ book: Book) throws {
    bookIDs = try store.update { ids in ids.filter { $0 != book.id } }
  }
}

// @Injectable(lifetime: .transient)
@MainActor struct BookListViewModel {
  let books: [Book]
}

/// DIGen implements this, so a new screen takes one more line here.
// @Factory
@MainActor protocol Screens {
  func allBooks() -> BookListViewModel
  func toRead() -> ToReadViewModel
  func detail(for book: Book) -> BookDetailViewModel
}

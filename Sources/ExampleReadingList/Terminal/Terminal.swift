import Foundation

/// Shows the same view models as the window does, as text.
// @Injectable(lifetime: .transient)
@MainActor struct Terminal {
  enum Command {
    case list, toRead
    case show(String)
    case add(String)
    case remove(String)
  }

  let screens: any Screens

  private var allBooks: BookListViewModel { screens.allBooks() }

  func run(_ command: Command) throws -> String {
    switch command {
    case .list:
      return "Books (* is on your reading list):\n\(rows(allBooks.books))\n\n\(Invocation.usage)"
    case .toRead:
      let toRead = screens.toRead()
      return toRead.books.isEmpty ? toRead.emptyMessage : "To read:\n\(rows(toRead.books))"
    case .show(let query):
      let detail = screens.detail(for: try book(matching: query))
      let command = detail.isInList ? "remove" : "add"
      return "\(detail.book.title)\n\(detail.byline)\n\n\(detail.buttonTitle): \(command) \(number(of: detail.book))"
    case .add(let query):
      let detail = screens.detail(for: try book(matching: query))
      guard !detail.isInList else { return "\(detail.book.title) is already on your reading list." }
      try toggle(detail)
      return "Added \(detail.book.title) to your reading list."
    case .remove(let query):
      let detail = screens.detail(for: try book(matching: query))
      guard detail.isInList else { return "\(detail.book.title) isn't on your reading list." }
      try toggle(detail)
      return "Removed \(detail.book.title) from your reading list."
    }
  }

  private func toggle(_ detail: BookDetailViewModel) throws {
    detail.toggle()
    if let failure = detail.failure { throw failure }
  }

  /// A book has the same number in every list.
  private func number(of book: Book) -> Int { allBooks.books.prefix { $0 != book }.count + 1 }

  private func rows(_ books: [Book]) -> String {
    books.map(screens.detail)
      .map { "\($0.isInList ? "*" : " ") \(number(of: $0.book)). \($0.book.title) (\($0.byline))" }
      .joined(separator: "\n")
  }

  private func book(matching query: String) throws -> Book {
    let books = allBooks.books
    if let number = Int(query), number >= 1, number <= books.count { return books[number - 1] }
    let loosely: String.CompareOptions = [.caseInsensitive, .diacriticInsensitive]
    if let exact = books.first(where: { $0.title.compare(query, options: loosely) == .orderedSame }) { return exact }
    let matches = books.filter { $0.title.range(of: query, options: loosely) != nil }
    guard let match = matches.first else { throw UsageError("no book matches '\(query)'. They are:\n\(rows(books))") }
    guard matches.count == 1 else { throw UsageError("several books match '\(query)':\n\(rows(matches))") }
    return match
  }
}

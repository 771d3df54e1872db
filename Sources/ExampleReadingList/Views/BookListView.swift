#if canImport(SwiftUI)
  import SwiftUI

  struct BookListView: View {
    @Container.Owned({ $0.makeBookListViewModel() }) private var model

    var body: some View {
      List {
        ListSummary()
        ForEach(model.books) { BookLink(book: $0) }
      }
      .navigationTitle("All Books")
    }
  }

  /// It only shows the shared list, so it needs no model of its own.
  struct ListSummary: View {
    @EnvironmentObject private var controller: ReadingListController

    var body: some View { Text("\(controller.bookIDs.count) on your list").foregroundColor(.secondary) }
  }

  struct BookLink: View {
    let book: Book

    var body: some View {
      NavigationLink {
        BookDetailView(book: book).id(book.id)
      } label: {
        Text(book.title)
      }
    }
  }

  struct BookListViewPreviews: PreviewProvider {
    static var previews: some View { NavigationView { BookListView() }.withPreviewContainer() }
  }
#endif

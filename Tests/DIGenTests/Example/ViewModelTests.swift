import Foundation
import Testing

@testable import ExampleReadingList

@MainActor struct ExampleViewModelTests {
  private struct Refusal: Error {}

  private let folder: TemporaryFolder
  private var settings: Settings { Settings(directory: folder.url) }
  private let emma = Book(id: "emma", title: "Emma", author: "Jane Austen", year: 1815)

  init() throws { folder = try TemporaryFolder() }

  /// Its store starts empty, and accepts every change.
  private func mockedApp() throws -> MockedExample {
    let mocks = MockedExample.Mocks()
    var saved: [Book.ID] = []
    mocks.readingListStore.stubs.load = { saved }
    mocks.readingListStore.stubs.update = { edit in
      saved = edit(saved)
      return saved
    }
    return try MockedExample(ExampleInputs(catalogue: [emma]), mocks: mocks)
  }

  @Test func theDetailButtonChangesTheToReadList() throws {
    let container = try mockedApp()
    let (store, toRead) = (container.mocks.readingListStore, container.screens.toRead())
    #expect(container.screens.allBooks().books == [emma])
    let detail = container.screens.detail(for: emma)
    #expect(detail.buttonTitle == "Add to reading list")

    detail.toggle()
    #expect(detail.buttonTitle == "Remove from reading list")
    #expect(try toRead.books == [emma] && store.load() == ["emma"])

    container.makeBookDetailViewModel(for: emma).toggle()
    #expect(!detail.isInList && toRead.books.isEmpty && store.calls.update.count == 2)
  }

  @Test func thePreviewProfileHasBooksAndSavesNothing() throws {
    let container = try Container(settings, profile: .preview)
    container.makeBookDetailViewModel(for: container.catalogue[0]).toggle()
    #expect(container.makeToReadViewModel().books.map(\.year) == [1818, 1872, 1813])
    #expect(!folder.contains("reading-list.json"))
  }

  @Test func aListThatCannotBeLoadedStopsTheContainer() {
    let store = ReadingListStoreMock { $0.load = { throw Refusal() } }
    #expect(throws: Refusal.self) { try Container(settings) { $0.readingListStore = store } }
  }

  @Test func aChangeThatCannotBeSavedIsShownAndNotMade() throws {
    let container = try mockedApp()
    container.mocks.readingListStore.stubs.update = { _ in throw Refusal() }
    let detail = container.makeBookDetailViewModel(for: emma)
    detail.toggle()
    #expect(detail.failure is Refusal && !detail.isInList)
    #expect(container.mocks.readingListStore.spy.log == ["load", "update"])
  }

  @Test func overridingTheCatalogueKeepsTheSameList() throws {
    let container = try Container(settings, profile: .preview)
    let other = try container.overriding { $0.catalogue = [emma] }
    other.makeBookDetailViewModel(for: emma).toggle()
    #expect(other.makeToReadViewModel().books == [emma])
    #expect(container.readingListController.contains(emma))
  }

  @Test func aFileDamagedAfterLaunchIsLeftUntouched() throws {
    let detail = try Container(settings).makeBookDetailViewModel(for: emma)
    try folder.write("{", to: "reading-list.json")
    detail.toggle()
    #expect(detail.failure is StoreError)
    #expect(try folder.read("reading-list.json") == "{")
  }
}

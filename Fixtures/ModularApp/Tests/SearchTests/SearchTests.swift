import Dispatch
import Domain
import Search
import Testing
import XCTest

// The feature is tested without the app.
// @Container(named: Mocked, mocks: .test, real: [Journal])
enum Wiring {}

@MainActor @Test(arguments: 0..<20) func aStubbedSearchPasses(_: Int) async {
  let app = Mocked()
  app.mocks.catalogue.stubs.titles = ["Emma"]
  await Task.yield()
  #expect(app.makeRealModel().first(startingWith: "E") == "Emma" && app.journal.entries == ["searched E"])
}

final class SearchCase: XCTestCase {
  func testAStubbedCataloguePasses() { XCTAssertEqual(CatalogueMock { $0.titles = ["Emma"] }.titles, ["Emma"]) }
}

// These fail on purpose, when the flag is given.
#if UNSTUBBED
  @MainActor @Test func anUnstubbedSearchFails() { _ = Mocked().makeRealModel().first(startingWith: "E") }

  @Test func anUnstubbedCallOnAnotherQueueFails() async {
    let catalogue = Mocked.Mocks().catalogue
    _ = await withCheckedContinuation { done in DispatchQueue.global().async { done.resume(returning: catalogue.titles.count) } }
  }

  @Test func aCallThatNeverComesFails() async {
    let porter = PorterMock()
    _ = try? await porter.spy.next(\.greet, within: 0.05)
  }

  // @Mock
  protocol Porter { func greet() }

  extension SearchCase {
    func testAnUnstubbedCatalogueFails() { _ = CatalogueMock().titles }

    func testACallThatNeverComesFails() async {
      let porter = PorterMock()
      _ = try? await porter.spy.next(\.greet, within: 0.06)
    }
  }
#endif

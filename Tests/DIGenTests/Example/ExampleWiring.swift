@testable import ExampleReadingList

/// The example with a mock for its store. It has no way to reach the disk.
// @Container(named: MockedExample, mocks: .test, real: [ReadingListController])
struct ExampleInputs {
  let catalogue: [Book]
}

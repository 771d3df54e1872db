nonisolated extension ContainerReporter {
  /// XCTest doesn't say whether a test is running, so the message goes to standard error too.
  func withXCTest() -> Self {
    Self(
      failsTests: true,
      frameworks: frameworks + [
        { message in
          XCTFail(message)
          return false
        }
      ])
  }
}

extension SupportPiece {
  static let xcTestReportsSource = #"""
    nonisolated extension ContainerReporter {
      /// A reporter that also fails the running XCTest test.
      func withXCTest() -> Self {
        adding { message, site in
          XCTFail(message, file: site.filePath, line: site.line)
          // XCTest doesn't say whether a test is running, so the message goes to standard error too.
          return false
        }
      }
    }
    """#
}

extension SupportPiece {
  static let mockReporterSource = #"""
    /// What a call throws that has no stub.
    nonisolated struct ContainerMissingStub: Swift.Error, Swift.CustomStringConvertible {
      let description: String
    }

    /// A line of a test.
    nonisolated struct ContainerSite: Sendable {
      let fileID: String
      let filePath: Swift.StaticString
      let line: Swift.UInt

      init(_ fileID: String, _ filePath: Swift.StaticString, _ line: Swift.UInt) {
        self.fileID = fileID
        self.filePath = filePath
        self.line = line
      }
    }

    /// Says that a call has no stub.
    nonisolated struct ContainerReporter: Sendable {
      static var preview: Self { Self(failsTests: false) }

      let failsTests: Bool
      /// Where the mock or its container was made.
      var site = ContainerSite(#fileID, #filePath, #line)
      /// For each test framework, a function that reports a failure and returns whether a test received it.
      private var frameworks: [@Sendable (String, ContainerSite) -> Bool] = []

      init(failsTests: Bool) { self.failsTests = failsTests }

      func at(_ site: ContainerSite) -> Self {
        var reporter = self
        reporter.site = site
        return reporter
      }

      /// A reporter that tries one more test framework.
      func adding(_ framework: @escaping @Sendable (String, ContainerSite) -> Bool) -> Self {
        var reporter = self
        reporter.frameworks.append(framework)
        return reporter
      }

      /// Has a new mock report in the same way.
      func adopt<Mock: ContainerMocking>(_ mock: Mock) -> Mock {
        mock._mock.reporter = self
        return mock
      }

      /// Fails the running test. A message that no test receives goes to standard error.
      func report(_ message: String) {
        guard failsTests else { return }
        for reportFailure in frameworks {
          let wasReceived = reportFailure(message, site)
          if wasReceived { return }
        }
        let line = Foundation.Data("\(message) (\(site.fileID):\(site.line))\n".utf8)
        Foundation.FileHandle.standardError.write(line)
      }
    }
    """#
}

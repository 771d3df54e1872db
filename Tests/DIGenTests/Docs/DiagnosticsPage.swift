import DIGenCore

/// The text of `docs/diagnostics.md`, before digen's output is recorded into it.
enum DiagnosticsPage {
  static let path = "docs/diagnostics.md"

  static var text: String {
    let rows = DiagnosticID.allCases.map {
      "| [`\($0.rawValue)`](#\($0.rawValue)) | \($0.severity) | \($0.guide.summary) |"
    }
    let introduction = """
      <!-- Generated from Tests/DIGenTests/Docs/DiagnosticGuide.swift by `DIGEN_RECORD=1 swift test --filter Manual`. -->
      # Diagnostics

      An error stops generation and leaves the previous output as it was; a warning doesn't. One run reports all the faults
      that don't depend on each other. IDs are stable. [The command](command.md#check) describes the text and JSON formats.

      A binding is checked in each profile, even if nothing uses it. There are three exceptions. What `roots:` leaves out
      isn't checked, and a template is only checked for the types that are asked of it. A need that is only bound under an
      `#if` is reported by the compiler, in the configuration that lacks it.

      | ID | severity | meaning |
      |---|---|---|
      \(rows.joined(separator: "\n"))

      """
    return ([introduction] + sections.map(\.text)).joined(separator: "\n")
  }

  private static let importer = "```swift file=App.swift\nimport Kit\n```\n"

  static var sections: [(id: DiagnosticID, text: String)] {
    DiagnosticID.allCases.map { id in
      let guide = id.guide
      let text = """
        ## `\(id.rawValue)`

        \(guide.explanation)

        ```swift refused file=\(guide.isInDependency ? "Kit/Kit.swift" : guide.fileName.replacing(" ", with: "%20"))
        \(guide.example)
        ```
        \(guide.isInDependency ? importer : "")```text $ cd App && digen \(guide.command)
        ```

        """
      return (id, text)
    }
  }
}

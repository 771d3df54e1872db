import Foundation
import Testing

/// Each command is a run of the real executable.
struct ExampleTerminalTests {
  private let folder: TemporaryFolder
  private let file = "my list/reading-list.json"

  init() throws { folder = try TemporaryFolder() }

  @discardableResult
  private func run(_ arguments: [String]) async throws -> Subprocess.Outcome {
    try await Subprocess.run(
      [Repository.executable("ExampleReadingList"), "--directory", "my list"] + arguments, in: folder)
  }

  @discardableResult
  private func output(_ arguments: String...) async throws -> String {
    let outcome = try await run(arguments)
    #expect(outcome.status == 0 && outcome.errors.isEmpty, "\(outcome)")
    return outcome.output
  }

  @Test func noArgumentsShowTheBooksAndCommandsAndSaveNothing() async throws {
    let output = try await output()
    #expect(output.contains("  2. Frankenstein (Mary Shelley, 1818)\n") && output.contains("add BOOK"))
    #expect(!folder.contains("my list"))
  }

  @Test func aBookAddedInOneRunIsThereInTheNext() async throws {
    #expect(try await output("to-read") == "Your reading list is empty.\n")
    #expect(try await output("add", "les", "MISERABLES") == "Added Les Misérables to your reading list.\n")
    #expect(try await output("add", "2") == "Added Frankenstein to your reading list.\n")
    #expect(try await output("add", "frank") == "Frankenstein is already on your reading list.\n")
    #expect(
      try await output("to-read")
        == "To read:\n* 5. Les Misérables (Victor Hugo, 1862)\n* 2. Frankenstein (Mary Shelley, 1818)\n")
    #expect(try await output("show", "2") == "Frankenstein\nMary Shelley, 1818\n\nRemove from reading list: remove 2\n")
    #expect(try await output("remove", "5") == "Removed Les Misérables from your reading list.\n")
    #expect(try await output("remove", "5") == "Les Misérables isn't on your reading list.\n")
    #expect(try await output("show", "5").hasSuffix("Add to reading list: add 5\n"))
  }

  @Test func theSavedFileIsTheOneInTheDocs() async throws {
    try await output("add", "frankenstein")
    let page = try String(contentsOf: Repository.root.appendingPathComponent("docs/contributing.md"), encoding: .utf8)
    #expect(page.contains("```json\n\(try folder.read(file))\n```"))
  }

  @Test func unknownBooksAreKeptAndRepeatsShownOnce() async throws {
    try folder.write(#"{"version": 1, "books": ["emma", "moby-dick", "moby-dick"]}"#, to: file)
    #expect(try await output("to-read") == "To read:\n* 4. Moby-Dick (Herman Melville, 1851)\n")
    try await output("remove", "4")
    #expect(try folder.read(file).filter { !$0.isWhitespace } == #"{"books":["emma"],"version":1}"#)
  }

  @Test func overlappingRunsLoseNoBook() async throws {
    let example = "'\(Repository.executable("ExampleReadingList"))' --directory 'my list'"
    try await folder.shell("for book in 1 2 3 4 5 6 7 8; do \(example) add $book & done; wait")
    #expect(try await output("to-read").filter { $0 == "*" }.count == 8)
  }

  @Test(arguments: [
    ("", "is damaged"), (#"{"version": 1, "books": ["mob"#, "is damaged"), (#"{"books": []}"#, "is damaged"),
    (#"{"version": 1, "books": [3]}"#, "is damaged"), (#"{"version": 0, "books": []}"#, "is damaged"),
    (#"{"version": 2, "shelves": {}}"#, "has the newer format 2"),
  ])
  func anUnusableFileIsReportedAndLeftUntouched(contents: String, message: String) async throws {
    try folder.write(contents, to: file)
    for command in [["to-read"], ["add", "1"]] {
      let outcome = try await run(command)
      #expect(outcome.status == 1 && outcome.errors.contains("\(file) \(message)"), "\(outcome)")
    }
    #expect(try folder.read(file) == contents)
  }

  @Test func aFileInPlaceOfTheFolderIsReported() async throws {
    try folder.write("notes", to: "my list")
    let outcome = try await run(["add", "1"])
    #expect(outcome.status == 1 && outcome.errors.contains(file) && outcome.output.isEmpty, "\(outcome)")
    #expect(outcome.errors.contains("my list is a file, not a folder"), "\(outcome)")
    #expect(try folder.read("my list") == "notes")
  }

  @Test func savingKeepsTheModeAndALink() async throws {
    try folder.write(#"{"version": 1, "books": []}"#, to: "synced/list.json")
    try await folder.shell("chmod 600 synced/list.json; mkdir 'my list'; ln -s ../synced/list.json '\(file)'")
    try await output("add", "frankenstein")
    #expect(try folder.read("synced/list.json").contains("frankenstein"))
    let listing = try await folder.shell("test -L '\(file)' && ls -lA synced | tail -n +2 | cut -c1-10")
    #expect(listing.output == "-rw-------\n")
  }

  @Test func lostOutputIsAFailure() async throws {
    let outcome = try await folder.shell(
      "'\(Repository.executable("ExampleReadingList"))' --directory list 1</dev/null")
    #expect(outcome.status == 1 && outcome.errors.contains("standard output"), "\(outcome)")
  }

  @Test(arguments: [
    (["add"], "needs a book"), (["add", "0"], "no book matches"), (["add", "9"], "no book matches"),
    (["show", "emma"], "no book matches"), (["add", "the"], "several books match"),
    (["to-read", "1"], "takes no book"),
    (["borrow", "1"], "no command 'borrow'"), (["--folder"], "no option '--folder'"),
    (["--directory"], "needs a folder"),
  ])
  func wrongUsageIsExplained(arguments: [String], message: String) async throws {
    let outcome = try await run(arguments)
    #expect(outcome.status == 2 && outcome.errors.contains(message) && !folder.contains(file), "\(outcome)")
  }
}

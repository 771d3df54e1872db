import Foundation
import Testing

/// The example's own sources, built against SwiftUI or its stand-ins.
struct ExampleSwiftUITests {
  private func example() async throws -> SwiftProgram {
    try await SwiftProgram.generating(from: Repository.swiftFiles(in: "Sources/ExampleReadingList"))
  }

  @Test(arguments: CompilerMode.allCases)
  func compiles(in mode: CompilerMode) async throws {
    let outcome = try await example().diagnose(flags: StandIns.flags(for: mode))
    #expect(outcome.status == 0, "\(outcome)")
  }

  @Test(.enabled(if: StandIns.areUsable))
  func windowAndPreviewsWork() async throws {
    let program = try await example()
    let executable = try await program.build(flags: StandIns.flags(for: nil))
    let app = HostedApp(executable: executable, arguments: ["app", "--directory", program.folder.path("saved")])
    func toReadTabs(_ screens: [String]) -> [String] { screens.map { $0.components(separatedBy: " | To Read | ")[1] } }
    let empty = "Your reading list is empty."

    let adding = try await app.screens(pressing: ["Jane Eyre", "Add to reading list"])
    #expect(toReadTabs(adding) == [empty, empty, "Jane Eyre"])
    #expect(adding.first?.contains("0 on your list") == true && adding.last?.contains("1 on your list") == true)
    #expect(adding.last?.contains("Charlotte Brontë, 1847 | Remove from reading list") == true)

    let removing = try await app.screens(pressing: ["Jane Eyre", "Remove from reading list"])
    #expect(toReadTabs(removing) == ["Jane Eyre", "Jane Eyre", empty])

    #expect(toReadTabs(try await app.screens(preview: "RootViewPreviews")) == ["Frankenstein | Middlemarch"])
    #expect(try await app.screens(preview: "BookListViewPreviews").first?.hasSuffix("| The Trial") == true)
    #expect(try await app.screens(preview: "ToReadViewPreviews") == ["Frankenstein | Middlemarch | \(empty)"])
    let detail = try await app.screens(preview: "BookDetailViewPreviews", pressing: ["Add to reading list"])
    #expect(detail.last == "Pride and Prejudice | Jane Austen, 1813 | Remove from reading list")
  }
}

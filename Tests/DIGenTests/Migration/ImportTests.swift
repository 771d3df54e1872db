import Foundation
import Testing

/// The samples in `Fixtures/Importing`, from the patch to a running program.
struct ImportTests {
  private static func sample(_ path: String) throws -> String {
    try String(contentsOf: Repository.root.appendingPathComponent("Fixtures/Importing/" + path), encoding: .utf8)
  }

  private static func patched(_ kind: String, lineEnding: String = "\n") async throws -> TemporaryFolder {
    let files = try ["Types.swift": sample("Common/Types.swift"), "My Wiring.swift": sample(kind + "/Wiring.swift")]
    let folder = try TemporaryFolder(files: files.mapValues { $0.replacingOccurrences(of: "\n", with: lineEnding) })
    let outcome = try await folder.shell(
      "set -eo pipefail; digen migrate --patch | git apply --whitespace=nowarn; digen check")
    #expect(outcome.status == 0 && outcome.errors.contains(" 0 left."), "\(outcome)")
    return folder
  }

  @Test(arguments: ["Swinject", "Factory"])
  func withTheOldContainerRemovedTheAppGetsWhatItGot(kind: String) async throws {
    let folder = try await Self.patched(kind)
    // The providers that the patch has added, and a root in the place of the one that holds the bridge.
    let wiring = try folder.read("My Wiring.swift")
    let added = wiring.components(separatedBy: "\n\n").filter { $0.contains("func provide") }
    let kept = (added + ["// @Container(named: Services)\nenum Container {}"]).joined(separator: "\n\n")
    let main = """
      let new = Services()
      let parts = Parts(
        log: { new.log }, api: { new.api }, reader: { new.\(kind == "Swinject" ? "reader" : "makeReader()") },
        writer: { new.\(kind == "Swinject" ? "writer" : "makeWriter()") },
        session: { new.\(kind == "Swinject" ? "current" : "session") }, detail: new.makeDetail, feed: new.makeFeed)
      parts.verify(against: parts)
      \(kind == "Factory" ? "check(Services(profile: .preview).api is FakeServer)" : "")
      """
    try await SwiftProgram.generating(from: [
      "Types.swift": folder.read("Types.swift"), "Wiring.swift": kept, "main.swift": main,
    ]).run()
  }

  @Test func aHandWrittenContainerAndTheNewOneShareTheirInstances() async throws {
    let folder = try await Self.patched("HandWritten")
    let main = """
      let old = Container(folder: "books")
      let new = old.services
      let parts = Parts(
        log: { new.log }, api: { new.api }, reader: { new.disk }, writer: { new.disk }, session: { new.session },
        detail: new.makeDetail, feed: new.makeFeed)
      oldParts(old).verify(against: parts)
      check(Container(folder: "other").log !== old.log)
      """
    let files = try [
      "Types.swift": folder.read("Types.swift"), "Wiring.swift": folder.read("My Wiring.swift"), "main.swift": main,
    ]
    try await SwiftProgram.generating(from: files).run()
  }

  @Test(arguments: ["Swinject", "Factory", "HandWritten"])
  func aPatchKeepsLineEndingsAndIsNotMadeTwice(kind: String) async throws {
    let folder = try await Self.patched(kind, lineEnding: "\r\n")
    for name in ["Types.swift", "My Wiring.swift"] { #expect(try !folder.read(name).contains { $0 == "\n" }) }
    let again = try await folder.digen("migrate", "--patch")
    #expect(again.output.isEmpty && again.errors.contains("forwarded already"))
  }

  @Test(arguments: ["Swinject", "Factory"])
  func writeAddsOnlyCommentsAndAPatchCanFollow(kind: String) async throws {
    let wiring = try Self.sample(kind + "/Wiring.swift")
    let folder = try TemporaryFolder(files: ["Types.swift": Self.sample("Common/Types.swift"), "Wiring.swift": wiring])
    #expect(try await folder.digen("migrate", "--write").output.contains("left: it needs --patch"))
    let annotated = try folder.read("Types.swift")
    #expect(
      try annotated.split(separator: "\n").filter { !$0.hasPrefix("// @") }
        == Self.sample("Common/Types.swift").split(separator: "\n"))
    // DIGen's `Container` would hide the library's.
    #expect(try folder.read("Wiring.swift") == wiring + "\n// @Container(named: Services)\nenum ServicesInputs {}\n")

    let outcome = try await folder.shell(
      "set -eo pipefail; digen migrate --write; digen migrate --patch | git apply; digen check")
    #expect(
      outcome.status == 0 && outcome.errors.contains("annotated already") && outcome.errors.contains(" 0 left."),
      "\(outcome)")
    let direct = try await Self.patched(kind)
    #expect(try folder.read("Types.swift") == direct.read("Types.swift"))
    #expect(try folder.read("Wiring.swift") == direct.read("My Wiring.swift"))
    #expect(try await folder.digen("migrate", "--write", "--patch").status == 2)
  }
}

import Foundation
import Testing

struct GoldenTests {
  private static let isRecording = ProcessInfo.processInfo.environment["DIGEN_RECORD"] != nil

  @Test func goldensAreFound() throws {
    #expect(try !Golden.all().isEmpty)
  }

  @Test(arguments: try Golden.all())
  func output(of golden: Golden) async throws {
    let options = try golden.options()
    let outcome = try await golden.program(with: options).folder.digen(options.digenArguments)
    try #require(outcome.status == (outcome.errors.contains(": error: ") ? 1 : 0), "\(outcome)")
    try compare(Golden.withoutSupportCode(outcome.output), with: Golden.containerFile, of: golden)
    try compare(outcome.errors, with: Golden.diagnosticsFile, of: golden)
    if Self.isRecording { Issue.record("DIGEN_RECORD is set: read the changes, then run the tests without it") }
  }

  @Test(.disabled(if: isRecording), arguments: try Golden.all().filter { $0.text(of: Golden.containerFile) != nil })
  func program(of golden: Golden) async throws {
    let options = try golden.options()
    var program = try golden.program(with: options)
    try await program.add(program.folder.digen(options.digenArguments).output, as: Golden.containerFile)
    try #require(golden.text(of: "main.swift") != nil, "a container needs a main.swift that uses it")

    for flags in options.builds { try await program.run(flags: flags) }
    for refusal in options.refusals {
      let outcome = try await program.diagnose(flags: refusal.flags)
      #expect(outcome.status != 0 && outcome.errors.contains(refusal.word), "\(refusal)\n\(outcome)")
    }
    if let flags = options.builds.first {
      try await program.typecheck(Golden.containerFile, in: options.modes, flags: flags)
    }
  }

  /// Empty text stands for no file.
  private func compare(_ actual: String, with file: String, of golden: Golden) throws {
    let expected = golden.text(of: file)
    if let expected, !actual.isEmpty, expected.utf8.elementsEqual(actual.utf8) { return }
    if expected == nil, actual.isEmpty { return }
    if Self.isRecording { return try golden.record(actual.isEmpty ? nil : actual, as: file) }

    let lines = { (text: String) in text.split(separator: "\n", omittingEmptySubsequences: false) }
    let changes = lines(actual).difference(from: lines(expected ?? "")).map { change in
      switch change {
      case .remove(let offset, let line, _): (offset, "-\(offset + 1): \(line)")
      case .insert(let offset, let line, _): (offset, "+\(offset + 1): \(line)")
      }
    }
    let report = changes.sorted { $0.0 < $1.0 }.map(\.1).joined(separator: "\n")
    Issue.record("\(golden.testDescription)/\(file) differs; DIGEN_RECORD=1 records it anew\n\(report)")
  }
}

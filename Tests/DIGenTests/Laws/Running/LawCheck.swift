import Foundation

/// Holds the seeds of one batch to one law.
struct LawCheck: Sendable {
  struct Verdict: Sendable {
    var failures: [String] = []
  }

  private struct Breach: Error {
    var reason: String
  }

  private struct Trace {
    var lines: [Substring.UTF8View]
  }

  let law: any Law
  let batch: LawBatch

  func run(on programs: [LawProgram]) async throws -> Verdict {
    let originals = programs.map(law.original)
    let pairs = originals.map { (original: $0, rewritten: law.rewrite($0)) }.filter { $0.original != $0.rewritten }
    let originalBuilds = try await batch.build(originals)
    let rewrittenBuilds = try await batch.build(pairs.map(\.rewritten))

    var verdict = Verdict()
    for (original, rewritten) in pairs {
      let inquiry = law.inquiry(original: original, rewritten: rewritten)
      do {
        let first = try await trace(of: original, called: "original", for: inquiry, among: originalBuilds)
        let second = try await trace(of: rewritten, called: "rewritten", for: inquiry, among: rewrittenBuilds)
        try Self.compare(first, second)
        try await checkMistakeIsRefused(in: original)
      } catch let breach as Breach {
        try await keep(original, as: "original", with: inquiry)
        try await keep(rewritten, as: "rewritten", with: inquiry)
        let place = "The programs are in " + keepingFolder(for: original)
        verdict.failures.append("law \(law.name), seed \(original.seed): \(breach.reason)\n\(place)")
      }
    }
    return verdict
  }

  private func trace(
    of program: LawProgram, called side: String, for inquiry: LawInquiry, among builds: LawBatch.Builds
  ) async throws -> Trace {
    let folder: TemporaryFolder
    switch builds[program.seed] {
    case .success(let built): folder = built
    case .failure(let refusal):
      let messages = refusal.errors.isEmpty ? refusal.messages : refusal.errors.prefix(3).joined()
      throw Breach(reason: "\(refusal.program) refuses the \(side) program\n\(messages.prefix(2000))")
    case nil: preconditionFailure("seed \(program.seed) wasn't built")
    }
    let outcome = try await batch.run(inquiry.arguments(for: program), in: folder)
    guard outcome.status == 0 else {
      throw Breach(reason: "the \(side) program stops with status \(outcome.status)\n\(outcome.errors.prefix(2000))")
    }
    let lines = outcome.output[...].utf8.split(separator: UInt8(ascii: "\n"))
    if let fault = lines.firstIndex(where: { $0.first == UInt8(ascii: "!") }) {
      throw Breach(
        reason: "in the \(side) program\n\(Self.heading(above: fault, in: lines))\n\(Substring(lines[fault]))")
    }
    return Trace(lines: lines)
  }

  private static func compare(_ first: Trace, _ second: Trace) throws {
    let line = { (trace: Trace, index: Int) in index < trace.lines.count ? Substring(trace.lines[index]) : "(the end)" }
    for index in 0..<max(first.lines.count, second.lines.count) where line(first, index) != line(second, index) {
      let heading = heading(above: index, in: first.lines)
      throw Breach(
        reason: "the traces differ\n\(heading)\noriginal:  \(line(first, index))\nrewritten: \(line(second, index))")
    }
  }

  /// The line that names the round's profile and plan.
  private static func heading(above index: Int, in lines: [Substring.UTF8View]) -> Substring {
    lines.prefix(index).last { $0.first == UInt8(ascii: "=") }.map(Substring.init) ?? ""
  }

  private func checkMistakeIsRefused(in original: LawProgram) async throws {
    guard let mistake = law.mistake(in: original) else { return }
    for (side, program) in [("original", mistake), ("rewritten", law.rewrite(mistake))] {
      do {
        _ = try await LawCompiler.generate(LawSources(programs: [program]))
      } catch let refusal as LawCompiler.Refusal where !refusal.errors.isEmpty {
        continue
      } catch is LawCompiler.Refusal {
        throw Breach(reason: "digen fails without an error on the \(side) program with a mistake")
      }
      try await keep(program, as: "mistake", with: LawInquiry(program))
      throw Breach(reason: "digen accepts the \(side) program with a mistake")
    }
  }

  private func keepingFolder(for program: LawProgram) -> String { ".build/laws/\(law.name)-\(program.seed)" }

  /// Writes out the seed alone, with its arguments, and with its `Container.swift` if the tool gives one.
  private func keep(_ program: LawProgram, as side: String, with inquiry: LawInquiry) async throws {
    let sources = LawSources(programs: [program])
    let generated = try? await LawCompiler.generate(sources)
    let files = try generated ?? TemporaryFolder(files: sources.files)
    try files.write(inquiry.arguments(for: program).joined(separator: "\n") + "\n", to: "arguments")

    let folder = Repository.root.appendingPathComponent(keepingFolder(for: program))
    let destination = folder.appendingPathComponent(side)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try? FileManager.default.removeItem(at: destination)
    try withExtendedLifetime(files) { try FileManager.default.copyItem(at: files.url, to: destination) }
  }
}

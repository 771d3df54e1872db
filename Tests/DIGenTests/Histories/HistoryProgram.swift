import Foundation

/// A graph's container, compiled and linked with the driver in `Fixtures/Histories/Driver`.
struct HistoryProgram: Sendable {
  /// `DIGEN_HISTORIES_TOOL` points the histories at another build of the tool.
  private static let tool =
    ProcessInfo.processInfo.environment["DIGEN_HISTORIES_TOOL"] ?? Repository.executable("digen")

  private static let sanitizer = ["-sanitize=thread"]
  private static let plainDriver = Task { try await compileDriver(flags: []) }
  private static let sanitizedDriver = Task { try await compileDriver(flags: sanitizer) }

  private let graph: HistoryGraph
  private let folder: TemporaryFolder

  init(_ graph: HistoryGraph, isSanitized: Bool) async throws {
    self.graph = graph
    folder = try TemporaryFolder(files: ["App/Services.swift": graph.servicesSource, "main.swift": graph.mainSource])
    try await Subprocess.require([Self.tool, "generate", "App", "--output=Container.swift"], in: folder)
    let driver = try await (isSanitized ? Self.sanitizedDriver : Self.plainDriver).value
    // The handles' needless `try await` would be warned of.
    let options = ["-module-name", "App", "-o", "app", "-suppress-warnings", "-I", driver.url.path]
    let inputs = ["App/Services.swift", "Container.swift", "main.swift", driver.path("Driver.o")]
    try await Self.swiftc(options + (isSanitized ? Self.sanitizer : []) + inputs, in: folder)
  }

  /// Returns what went wrong, if anything did. Each seed has a process of its own, so a crash or a hang ends no other.
  func play(seed: Int) async throws -> String? {
    // Thread Sanitizer would otherwise sleep for a second as each process ends.
    let environment = ["SWIFT_BACKTRACE": "enable=no", "TSAN_OPTIONS": "halt_on_error=1 atexit_sleep_ms=0"]
    let outcome = try await Subprocess.run([folder.path("app"), "\(seed)"], in: folder, environment: environment)
    if outcome.status == 0, outcome.errors.isEmpty { return nil }
    let kept = try keep(trace: outcome.output, of: seed)
    return "seed \(seed) ended with status \(outcome.status); see \(kept.path)\n\(outcome.errors)"
  }

  private func keep(trace: String, of seed: Int) throws -> URL {
    let kept = Repository.root.appendingPathComponent(".build/histories/\(seed)")
    try FileManager.default.createDirectory(at: kept, withIntermediateDirectories: true)
    let files = [
      "Services.swift": graph.servicesSource,
      "Container.swift": try folder.read("Container.swift"),
      "main.swift": graph.mainSource,
      "trace.txt": trace,
    ]
    for (name, text) in files { try Data(text.utf8).write(to: kept.appendingPathComponent(name)) }
    return kept
  }

  /// Returns a folder with `Driver.swiftmodule` and `Driver.o`.
  private static func compileDriver(flags: [String]) async throws -> TemporaryFolder {
    let driver = Repository.fixtures.appendingPathComponent("Histories/Driver")
    let ownSources = try FileManager.default.contentsOfDirectory(atPath: driver.path)
      .filter { $0.hasSuffix(".swift") }
      .map { driver.appendingPathComponent($0).path }
    let sharedSources = [
      "Support/SeededGenerator", "Random/Dice", "Histories/HistoryGraph", "Histories/HistoryGraph+Author",
    ]
    .map { Repository.root.appendingPathComponent("Tests/DIGenTests/\($0).swift").path }
    let products = try TemporaryFolder()
    let options = ["-c", "-parse-as-library", "-module-name", "Driver", "-warnings-as-errors"]
    let outputs = ["-o", "Driver.o", "-emit-module-path", "Driver.swiftmodule"]
    try await swiftc(options + flags + outputs + ownSources.sorted() + sharedSources, in: products)
    return products
  }

  private static func swiftc(_ arguments: [String], in folder: TemporaryFolder) async throws {
    // The compiler's check of its own output only costs time.
    let options = ["-wmo", "-swift-version", "6", "-Xfrontend", "-disable-llvm-verify"]
    try await Subprocess.require(["swiftc"] + options + arguments, in: folder)
  }
}

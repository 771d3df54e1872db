import Foundation
import PackagePlugin

/// Runs `digen`.
struct Tool {
  /// The arguments that say what one run reads.
  struct Sources {
    var name = ""
    var arguments: [String]
  }

  /// The tool's exit code for a path that it can't read or write.
  private static let couldNotRun: Int32 = 2

  let url: URL
  /// The package's or the project's.
  let folder: URL
  var worksInFolder = false
  let sandboxAdvice: String

  /// Runs it on each in turn, and then throws if any run failed.
  func run(_ invocation: Invocation, on choices: [Sources]) throws {
    let statuses = try choices.map { sources in
      if choices.count > 1 { Diagnostics.progress("Target \(sources.name)") }
      return try run(invocation.arguments(adding: sources.arguments))
    }
    if statuses.contains(Self.couldNotRun), invocation.writes, !FileManager.default.isWritableFile(atPath: folder.path)
    {
      Diagnostics.progress(sandboxAdvice)
    }
    if let status = statuses.first(where: { $0 != 0 }) { throw PluginFailure("digen exited with code \(status)") }
  }

  private func run(_ arguments: [String]) throws -> Int32 {
    // SwiftPM prints both of a plugin's streams on standard output, where warnings would spoil a graph or a container.
    let errors = Pipe()
    let process = Process()
    process.executableURL = url
    process.arguments = arguments
    process.standardError = errors
    if worksInFolder { process.currentDirectoryURL = folder }
    try process.run()
    let text = String(decoding: errors.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    if !text.isEmpty { Diagnostics.progress("\n" + text.trimmingCharacters(in: .newlines)) }
    return process.terminationStatus
  }
}

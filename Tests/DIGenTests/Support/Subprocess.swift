import Foundation
import Testing

/// Runs programs, at most one for each core, however many tests ask at once.
enum Subprocess {
  struct Outcome: Sendable, CustomStringConvertible {
    /// The exit code or, as in a shell, 128 plus the signal that ended it.
    var status: Int32
    var output: String
    var errors: String

    var description: String { "exit status \(status)\n\(output)\(errors)" }
  }

  /// A program that had to succeed didn't.
  struct Failure: Error, CustomStringConvertible {
    var command: [String]
    var outcome: Outcome

    var description: String { "\(command.joined(separator: " "))\n\(outcome)" }
  }

  /// Not a measure of speed: it only turns a hang into a failure.
  private static let secondsUntilKilled = 300.0
  private static let cores = Permits(count: ProcessInfo.processInfo.activeProcessorCount)

  /// `environment` is added to that of the tests.
  static func run(
    _ command: [String], in folder: TemporaryFolder, environment: [String: String] = [:]
  ) async throws -> Outcome {
    if command.first?.hasPrefix("swift") == true { try skipIfQuick() }
    await cores.take()
    defer { Task { await cores.giveBack() } }

    // Files, unlike pipes, never fill up and block the program.
    let streams = try TemporaryFolder(files: ["output": "", "errors": ""])
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = command
    process.currentDirectoryURL = folder.url
    process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
    process.standardInput = FileHandle.nullDevice
    let handles = try ["output", "errors"].map { try FileHandle(forWritingTo: URL(fileURLWithPath: streams.path($0))) }
    // On Linux a finished Process keeps them open, and with over a thousand open the next one can crash as it starts.
    defer { for handle in handles { try? handle.close() } }
    (process.standardOutput, process.standardError) = (handles[0], handles[1])
    let status = try await finish(process)
    return Outcome(status: status, output: try streams.read("output"), errors: try streams.read("errors"))
  }

  /// With `DIGEN_QUICK` set, a test ends as cancelled where it would first use the toolchain.
  static func skipIfQuick() throws {
    #if compiler(>=6.3)
      if ProcessInfo.processInfo.environment["DIGEN_QUICK"] != nil { try Test.cancel("It compiles a program.") }
    #endif
  }

  /// Throws unless the program succeeds.
  @discardableResult
  static func require(
    _ command: [String], in folder: TemporaryFolder, environment: [String: String] = [:]
  ) async throws -> Outcome {
    let outcome = try await run(command, in: folder, environment: environment)
    guard outcome.status == 0 else { throw Failure(command: command, outcome: outcome) }
    return outcome
  }

  private static func finish(_ process: Process) async throws -> Int32 {
    let watchdog = Task {
      try await Task.sleep(nanoseconds: UInt64(secondsUntilKilled * 1e9))
      if process.isRunning { kill(process.processIdentifier, SIGKILL) }
    }
    defer { watchdog.cancel() }
    return try await withCheckedThrowingContinuation { continuation in
      process.terminationHandler = {
        continuation.resume(returning: $0.terminationStatus + ($0.terminationReason == .exit ? 0 : 128))
      }
      do { try process.run() } catch { continuation.resume(throwing: error) }
    }
  }
}

/// A counting semaphore that suspends rather than blocks.
private actor Permits {
  private var count: Int
  private var waiting: [CheckedContinuation<Void, Never>] = []

  init(count: Int) { self.count = count }

  func take() async {
    if count > 0 { count -= 1 } else { await withCheckedContinuation { waiting.append($0) } }
  }

  func giveBack() {
    if waiting.isEmpty { count += 1 } else { waiting.removeFirst().resume() }
  }
}

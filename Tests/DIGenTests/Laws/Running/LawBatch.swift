import Foundation

/// Builds and runs the programs of one batch. What several laws have in common is done once.
actor LawBatch {
  /// By seed, the folder with its executable, or why it has none.
  typealias Builds = [Int: Result<TemporaryFolder, LawCompiler.Refusal>]

  private let compiler = LawCompiler()
  private var builds: [(programs: [LawProgram], task: Task<Builds, any Error>)] = []
  private var runs: [[String]: Task<Subprocess.Outcome, any Error>] = [:]

  func build(_ programs: [LawProgram]) async throws -> Builds {
    if let earlier = builds.first(where: { $0.programs == programs }) { return try await earlier.task.value }
    let task = Task { try await buildSettingFaultsAside(programs) }
    builds.append((programs, task))
    return try await task.value
  }

  func run(_ arguments: [String], in folder: TemporaryFolder) async throws -> Subprocess.Outcome {
    let command = [folder.path("app")] + arguments
    let environment = ["SWIFT_BACKTRACE": "enable=no"]
    let task = runs[command] ?? Task { try await Subprocess.run(command, in: folder, environment: environment) }
    runs[command] = task
    return try await task.value
  }

  /// A seed that is refused must not hide the others, so they are built again without it.
  private func buildSettingFaultsAside(_ programs: [LawProgram]) async throws -> Builds {
    guard !programs.isEmpty else { return [:] }
    do {
      let folder = try await compiler.build(LawSources(programs: programs))
      return Dictionary(uniqueKeysWithValues: programs.map { ($0.seed, .success(folder)) })
    } catch let refusal as LawCompiler.Refusal {
      if programs.count == 1 { return [programs[0].seed: .failure(refusal)] }
      var builds: Builds = [:]
      let errors = refusal.errors
      for program in programs {
        let own = errors.filter { $0.range(of: "[sS]eed\(program.seed)[A-Z]", options: .regularExpression) != nil }
        if !own.isEmpty { builds[program.seed] = .failure(.init(program: refusal.program, messages: own.joined())) }
      }
      // If the messages name no seed, halving finds it.
      let rest = programs.filter { builds[$0.seed] == nil }
      let firstCount = builds.isEmpty ? rest.count / 2 : rest.count
      for part in [rest[..<firstCount], rest[firstCount...]] {
        builds.merge(try await buildSettingFaultsAside(Array(part))) { $1 }
      }
      return builds
    }
  }
}

extension LawCompiler.Refusal {
  /// Each error, with the line that the compiler quotes below it. The line of a `@Container` names every seed, so it
  /// is only the message that counts there.
  var errors: [String] {
    let lines = messages.components(separatedBy: "\n")
    return zip(lines, lines.dropFirst()).filter { $0.0.contains("error: ") }.map { error, next in
      program == "swiftc" ? "\(error)\n\(next)\n" : error + "\n"
    }
  }
}

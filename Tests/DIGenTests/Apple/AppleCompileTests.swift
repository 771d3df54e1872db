import Foundation
import Testing

/// A build for Linux ignores `@available`, and has no isolated `deinit` to crash on.
@Suite(.enabled(if: AppleTarget.canBeCompiledFor, "Scripts/check-apple runs these"))
struct AppleCompileTests {
  @Test(arguments: try Golden.all().filter { $0.text(of: Golden.containerFile) != nil }, AppleTarget.allCases)
  func aGoldenCompilesAndArchives(golden: Golden, target: AppleTarget) async throws {
    let options = try golden.options()
    var program = try golden.program(with: options)
    let container = try await program.folder.digen(options.digenArguments).output
    try program.add(container, as: Golden.containerFile)
    // In Swift 5 mode, top-level code is only on the main actor if it awaits something.
    try program.folder.write(
      program.folder.read("App/main.swift") + "\nawait _Concurrency.Task.yield()\n", to: "App/main.swift")
    let mode = options.modes.contains(.xcode26) ? CompilerMode.xcode26.flags : []
    // Each system takes one level, since all four for every golden would take most of CI's time.
    try await check(
      program, container: container, flags: target.flags() + mode + (options.builds.first ?? []),
      levels: [target == .iOS ? "-O" : "-Onone"])
  }

  @Test(arguments: AppleTarget.allCases)
  func theSwiftUIRecipesCompileAndArchive(target: AppleTarget) async throws {
    let program = try await SwiftUIRecipeTests.recipes()
    let container = try program.folder.read("App/Container.swift")
    try await check(program, container: container, flags: target.flags() + CompilerMode.xcode26.flags)
  }

  @Test
  func theToolCompilesForItsOldestSystem() async throws {
    let core = SwiftProgram.Module(name: "DIGenCore", files: try Repository.swiftFiles(in: "Sources/DIGenCore"))
    let program = try SwiftProgram(files: Repository.swiftFiles(in: "Sources/DIGen"), modules: [core])
    try await program.compile(flags: AppleTarget.macOS.flags() + ["-parse-as-library"])
  }

  @Test(arguments: AppleTarget.allCases)
  func theseChecksCanFail(target: AppleTarget) async throws {
    let newer = try SwiftProgram(files: ["main.swift": #"print("a -> b".contains("->"), Duration.zero)"#])
    let outcome = try await newer.diagnose(flags: target.flags())
    #expect(outcome.errors.contains("is only available in"))

    let source = "final class Slot { var value = 0 }\nfinal class Mended { nonisolated deinit {} }"
    let flags = try await target.flags() + CompilerMode.xcode26.flags
    let code = try await SwiftProgram(files: ["Classes.swift": source]).intermediateCode(flags: flags)
    #expect(classes(in: source, withIsolatedDeinitIn: code) == ["Slot"])
  }

  private func check(_ program: SwiftProgram, container: String, flags: [String], levels: [String] = ["-Onone", "-O"])
    async throws
  {
    for level in levels { try await program.compile(flags: flags + [level]) }
    guard levels.contains("-Onone") else { return }
    #expect(classes(in: container, withIsolatedDeinitIn: try await program.intermediateCode(flags: flags)) == [])
  }

  private func classes(in source: String, withIsolatedDeinitIn code: String) -> [String] {
    let declared = source.components(separatedBy: " class ").dropFirst().map {
      $0.prefix { $0.isLetter || $0.isNumber }
    }
    return code.split(separator: "\n").filter { $0.hasPrefix("// ") && $0.hasSuffix(".__isolated_deallocating_deinit") }
      .map { $0.dropFirst(3).split(separator: ".").dropLast().last ?? "" }.filter(declared.contains).map(String.init)
  }
}

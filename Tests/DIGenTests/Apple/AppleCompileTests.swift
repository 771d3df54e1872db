import Foundation
import Testing

/// A build for Linux ignores `@available`, and has no isolated `deinit` to crash on.
@Suite(.enabled(if: AppleTarget.canBeCompiledFor, "Scripts/check-apple runs these"))
struct AppleCompileTests {
  /// The one of Xcode 26's settings that changes what a closure's type needs of the system.
  private static let nonsendingByDefault = ["-enable-upcoming-feature", "NonisolatedNonsendingByDefault"]

  @Test(arguments: try Golden.all().filter { $0.text(of: Golden.containerFile) != nil }, AppleTarget.allCases)
  func aGoldenCompilesAndArchives(golden: Golden, target: AppleTarget) async throws {
    let options = try golden.options()
    var program = try golden.program(with: options)
    let container = try await program.folder.digen(options.digenArguments).output
    try program.add(container, as: Golden.containerFile)
    // In Swift 5 mode, top-level code is only on the main actor if it awaits something.
    try program.folder.write(
      program.folder.read("App/main.swift") + "\nawait _Concurrency.Task.yield()\n", to: "App/main.swift")
    let hasXcodeMode = options.modes.contains(.xcode26)
    let flags =
      try await target.flags() + (hasXcodeMode ? CompilerMode.xcode26.flags : []) + (options.builds.first ?? [])
    // Each system takes one level, since all four for every golden would take most of CI's time.
    switch target {
    case .iOS: try await program.compile(flags: flags + ["-O"])
    case .macOS: try await checkDebugBuild(of: program, flags: flags + (hasXcodeMode ? [] : Self.nonsendingByDefault))
    }
  }

  @Test(arguments: AppleTarget.allCases)
  func theSwiftUIRecipesCompileAndArchive(target: AppleTarget) async throws {
    let program = try await SwiftUIRecipeTests.recipes()
    let flags = try await target.flags() + CompilerMode.xcode26.flags
    try await program.compile(flags: flags + ["-O"])
    switch target {
    case .iOS: try await program.compile(flags: flags + ["-Onone"])
    case .macOS: try await checkDebugBuild(of: program, flags: flags)
    }
  }

  @Test(arguments: AppleTarget.allCases)
  func theEnvironmentCompilesAndArchives(target: AppleTarget) async throws {
    let flags = try await target.flags() + CompilerMode.xcode26.flags + ["-parse-as-library"]
    switch target {
    case .iOS:
      try await EnvironmentTests.app().compile(flags: flags + ["-O"])
      try await EnvironmentTests.manyBindings(200).compile(flags: flags)
    case .macOS: try await checkDebugBuild(of: EnvironmentTests.app(), flags: flags)
    }
  }

  @Test
  func theToolCompilesForItsOldestSystem() async throws {
    let libraries = [
      ("DIGenCore", "DIGenCore"), ("DIGenMigration", "DIGenCore/Migration"), ("DIGenReports", "DIGenCore/Reports"),
      ("DIGenCommandLine", "DIGen/CommandLine"), ("DIGenProjects", "DIGen/Projects"),
    ]
    func files(in folder: String) throws -> [String: String] {
      let inner = libraries.map(\.1).filter { $0.hasPrefix(folder + "/") }.map { "Sources/" + $0 }
      return try Repository.swiftFiles(in: "Sources/" + folder, excluding: inner)
    }
    let modules = try libraries.map { SwiftProgram.Module(name: $0, files: try files(in: $1)) }
    let program = try SwiftProgram(files: files(in: "DIGen"), modules: modules)
    try await program.compile(flags: AppleTarget.macOS.flags() + ["-parse-as-library"])
  }

  @Test(arguments: AppleTarget.allCases)
  func theseChecksCanFail(target: AppleTarget) async throws {
    let newer = try SwiftProgram(files: ["main.swift": #"print("a -> b".contains("->"), Duration.zero)"#])
    let outcome = try await newer.diagnose(flags: target.flags())
    #expect(outcome.errors.contains("is only available in"))

    let source = "final class Slot { var value = 0 }\nfinal class Mended { nonisolated deinit {} }"
    let flags = try await target.flags() + CompilerMode.xcode26.flags
    let program = try SwiftProgram(files: ["Classes.swift": source])
    let code = try await program.intermediateCode(of: "Classes.swift", flags: flags)
    #expect(classes(in: source, withIsolatedDeinitIn: try program.folder.read(code.sil)) == ["Slot"])
  }

  /// Each function's name says whether the check must report it.
  @Test func unguardedUsesOfANewerSystemAreFound() async throws {
    let generated = """
      nonisolated func count<Value>(_ value: Value) -> Int { [value].count }
      struct Box { let work: () async -> Void }

      func badClosure(_ work: @escaping () async -> Void) -> Int { count(work) }
      func badOptional(_ work: (() async -> Void)?) -> Int { count(work) }
      func badAfterAwait(_ work: @escaping () async -> Void) async -> Int {
        await work()
        return count(work)
      }
      func badInClosure(_ work: @escaping () async -> Void) -> () -> Int { { count(work) } }
      func badElse(_ work: @escaping () async -> Void) -> Int { if #available(macOS 15, *) { 0 } else { count(work) } }
      func badCheck(_ work: @escaping () async -> Void) -> Int { if #available(macOS 14, *) { count(work) } else { 0 } }
      @available(macOS 14, *) func badAttribute(_ work: @escaping () async -> Void) -> Int { count(work) }
      func badExistential() -> AnyKeyPath { \\Shelf.store }

      func goodBox(_ work: @escaping () async -> Void) -> Int { count(Box(work: work)) }
      func goodCheck(_ work: @escaping () async -> Void) async -> Int {
        guard #available(macOS 15, *) else { return 0 }
        await work()
        return count(work)
      }
      @available(macOS 15, *) func goodAttribute(_ work: @escaping () async -> Void) -> () -> Int { { count(work) } }
      @available(macOS 13, *) func goodDuration() -> Int { count(Duration.zero) }
      func goodCallOfTheUsersCode() -> Int { usersOwn {} }
      """
    let users = """
      protocol Store<Item> { associatedtype Item }
      nonisolated struct Shelf { let store: any Store<Int> }
      func usersOwn(_ work: @escaping () async -> Void) -> Int { count(work) }
      """
    let program = try SwiftProgram(files: ["Generated.swift": generated, "App.swift": users])
    let flags = try await AppleTarget.macOS.flags() + CompilerMode.xcode26.flags
    let code = try await program.intermediateCode(of: "Generated.swift", flags: flags)
    let outcome = try await findUnguardedUses(in: code, of: program)

    let faults = outcome.errors.split(separator: "\n").filter { $0.contains(" reaches ") }
    let reported = faults.map { $0.prefix(while: \.isLetter) }
    let expected = generated.split { !$0.isLetter }.filter { $0.hasPrefix("bad") }
    #expect(outcome.status == 1 && reported.sorted() == expected.sorted(), "\(outcome)")
  }

  /// The container has no isolated `deinit`, and calls nothing that the oldest system lacks. The flags are for macOS.
  private func checkDebugBuild(of program: SwiftProgram, flags: [String]) async throws {
    let container = try program.folder.read("App/" + Golden.containerFile)
    let code = try await program.intermediateCode(of: Golden.containerFile, flags: flags)
    #expect(classes(in: container, withIsolatedDeinitIn: try program.folder.read(code.sil)) == [])
    let outcome = try await findUnguardedUses(in: code, of: program)
    #expect(outcome.status == 0, "\(outcome)")
  }

  private func findUnguardedUses(in code: (sil: String, ir: String), of program: SwiftProgram) async throws
    -> Subprocess.Outcome
  {
    let script = Repository.root.appendingPathComponent("Scripts/Apple/find-unguarded.py")
    return try await Subprocess.run([script.path, code.sil, code.ir], in: program.folder)
  }

  private func classes(in source: String, withIsolatedDeinitIn code: String) -> [String] {
    let declared = source.components(separatedBy: " class ").dropFirst().map {
      $0.prefix { $0.isLetter || $0.isNumber }
    }
    return code.split(separator: "\n").filter { $0.hasPrefix("// ") && $0.hasSuffix(".__isolated_deallocating_deinit") }
      .map { $0.dropFirst(3).split(separator: ".").dropLast().last ?? "" }.filter(declared.contains).map(String.init)
  }
}

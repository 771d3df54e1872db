import Foundation

/// The modules that take the place of Apple's, built once for all tests.
enum StandIns {
  /// Where the real SwiftUI exists, the two would clash. Code is then compiled against that, and views aren't hosted.
  static var areUsable: Bool {
    #if canImport(SwiftUI)
      false
    #else
      true
    #endif
  }

  /// Plain Swift 6, then each other mode.
  static let modes: [CompilerMode?] = [nil] + CompilerMode.allCases

  static func flags(for mode: CompilerMode?) async throws -> [String] {
    guard areUsable else { return AppleTarget.hostFlags + (mode?.flags ?? []) }
    let products = try await built.value
    return ["-I", products, "-L", products, "-Xlinker", "-rpath", "-Xlinker", products] + (mode?.flags ?? [])
  }

  /// The stand-ins have no macros, so each `#Preview` becomes a function: `preview1()`, `preview2()` and so on.
  static func expandingPreviews(in source: String) -> String {
    source.components(separatedBy: "#Preview {").enumerated().map { number, rest in
      number == 0 ? rest : "@MainActor @ViewBuilder func preview\(number)() -> some View {" + rest
    }.joined()
  }

  private static let built = Task<String, any Error> {
    let products = Repository.executable("StandIns")
    try FileManager.default.createDirectory(atPath: products, withIntermediateDirectories: true)
    for module in ["Combine", "SwiftUICore", "SwiftUI", "AppKit"] {
      let sources = try Repository.swiftFiles(in: "Fixtures/SwiftUI/StandIns/\(module)")
      // Apple builds its modules in Swift 5 mode too.
      let options = ["-swift-version", "5", "-warnings-as-errors", "-package-name", "standins", "-wmo"]
      let outputs = ["-o", "\(products)/lib\(module).so", "-emit-module-path", "\(products)/\(module).swiftmodule"]
      try await Subprocess.require(
        [
          "swiftc", "-emit-library", "-module-name", module, "-module-link-name", module, "-I", products, "-L",
          products,
        ]
          + options + outputs + sources.keys.sorted(),
        in: TemporaryFolder(files: sources))
    }
    return products
  }
}

extension Repository {
  /// The text of every Swift file below a folder of the checkout, by file name.
  static func swiftFiles(in path: String, excluding inner: [String] = []) throws -> [String: String] {
    let folder = root.appendingPathComponent(path)
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { file in
      file.hasSuffix(".swift") && !inner.contains { "\(path)/\(file)".hasPrefix($0 + "/") }
    }
    return Dictionary(
      uniqueKeysWithValues: try files.map { folder.appendingPathComponent($0) }.map {
        ($0.lastPathComponent, try String(contentsOf: $0, encoding: .utf8))
      })
  }
}

extension SwiftProgram {
  /// These sources, with the `Container.swift` that the real tool makes of them. The tool must have nothing to say.
  static func generating(from files: [String: String], modules: [Module] = []) async throws -> SwiftProgram {
    var program = try SwiftProgram(files: files, modules: modules)
    let arguments = ["generate", "App"] + modules.flatMap { ["--module", "\($0.name)=\($0.name)"] }
    let outcome = try await program.folder.digen(arguments)
    guard outcome.status == 0, outcome.errors.isEmpty else {
      throw Subprocess.Failure(command: arguments, outcome: outcome)
    }
    try program.add(outcome.output, as: "Container.swift")
    return program
  }
}

import Foundation

/// Generates and compiles law programs. A library that only differs in its comments is compiled once.
actor LawCompiler {
  /// The tool or the compiler refused the sources.
  struct Refusal: Error {
    var program: String
    var messages: String
  }

  /// `DIGEN_LAWS_TOOL` points the laws at another build of the tool.
  static let tool = ProcessInfo.processInfo.environment["DIGEN_LAWS_TOOL"] ?? Repository.executable("digen")

  /// Each folder holds a module's `.swiftmodule` and `.o`. The key is the module's code and that of its imports.
  private var compiledModules: [String: Task<TemporaryFolder, any Error>] = [:]

  /// Returns a folder with the sources and `Container.swift`.
  static func generate(_ sources: LawSources) async throws -> TemporaryFolder {
    let folder = try TemporaryFolder(files: sources.files)
    var command = [tool, "generate", "App", "--module-name=App", "--output=Container.swift"]
    command += (["Recording"] + sources.libraries).map { "--module=\($0)=\($0)" }
    if sources.settings.hasSourceLocations { command.append("--source-locations") }
    let outcome = try await Subprocess.run(command, in: folder)
    guard outcome.status == 0 else { throw Refusal(program: "digen", messages: outcome.description) }
    return folder
  }

  /// Returns a folder with the executable `app`.
  func build(_ sources: LawSources) async throws -> TemporaryFolder {
    let folder = try await Self.generate(sources)
    let files = sources.files
    let paths = { (name: String) in files.keys.filter { $0.hasPrefix(name + "/") }.sorted() }
    var flags = sources.settings.isDebug ? ["-DDEBUG"] : []
    var objects: [String] = []
    var key = ""
    for name in ["Recording"] + sources.libraries {
      key += name + paths(name).map { Self.code(in: files[$0] ?? "") }.joined()
      let products = try await module(name, key: key, arguments: flags + paths(name), in: folder)
      flags += ["-I", products.url.path]
      objects.append(products.path("\(name).o"))
    }
    let inputs = paths("App") + paths("Scenario") + ["Container.swift"] + objects
    try await Self.swiftc(["-module-name", "App", "-o", "app"] + flags + inputs, in: folder)
    return folder
  }

  private func module(
    _ name: String, key: String, arguments: [String], in folder: TemporaryFolder
  ) async throws -> TemporaryFolder {
    let task =
      compiledModules[key]
      ?? Task {
        let products = try TemporaryFolder()
        let outputs = ["-o", products.path("\(name).o"), "-emit-module-path", products.path("\(name).swiftmodule")]
        try await Self.swiftc(["-c", "-parse-as-library", "-module-name", name] + outputs + arguments, in: folder)
        return products
      }
    compiledModules[key] = task
    return try await task.value
  }

  private static func code(in source: String) -> String {
    source.utf8.split(separator: UInt8(ascii: "\n"))
      .filter { !$0.drop { $0 == UInt8(ascii: " ") }.starts(with: "//".utf8) }
      .map { String(decoding: $0, as: UTF8.self) + "\n" }.joined()
  }

  private static func swiftc(_ arguments: [String], in folder: TemporaryFolder) async throws {
    var options = ["-wmo", "-swift-version", "6", "-warnings-as-errors"]
    // This style quotes only the faulty line, so a message names no seed but the one at fault.
    options.append("-diagnostic-style=llvm")
    // The compiler's check of its own output only costs time.
    options += ["-Xfrontend", "-disable-llvm-verify"]
    let outcome = try await Subprocess.run(["swiftc"] + options + arguments, in: folder)
    guard outcome.status == 0 else { throw Refusal(program: "swiftc", messages: outcome.description) }
  }
}

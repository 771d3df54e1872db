import Foundation

/// Swift sources in a temporary folder, for the real compiler: Swift 6 unless the flags say otherwise, and warnings
/// as errors. The main module is `App`. It can call `check(_:)`, which stops the program when a condition is false.
struct SwiftProgram: Sendable {
  /// A module that the main module and later modules can import.
  struct Module: Sendable {
    var name: String
    /// Text by file name.
    var files: [String: String]
    var isInSamePackage = true
  }

  /// Holds `App/` and a folder for each module.
  let folder: TemporaryFolder
  /// If set, the other modules are compiled with these in the place of the main module's flags.
  var flagsOfModules: [String]?
  private var files: [String]
  private let modules: [Module]

  private static let checkFunction = """
    nonisolated func check(_ holds: Swift.Bool, file: Swift.StaticString = #fileID, line: Swift.UInt = #line) {
      if !holds { Swift.fatalError("check failed", file: file, line: line) }
    }
    """

  /// `files` is text by file name.
  init(files: [String: String], modules: [Module] = []) throws {
    folder = try TemporaryFolder(files: ["CheckFunction.swift": Self.checkFunction])
    for module in modules + [Module(name: "App", files: files)] {
      for (name, text) in module.files { try folder.write(text, to: "\(module.name)/\(name)") }
    }
    self.files = files.keys.sorted().map { "App/\($0)" } + ["CheckFunction.swift"]
    self.modules = modules
  }

  /// Adds a file to the main module.
  mutating func add(_ text: String, as name: String) throws {
    try folder.write(text, to: "App/\(name)")
    files.append("App/\(name)")
  }

  /// Builds and runs it, and returns what it printed. Throws if either fails.
  @discardableResult
  func run(flags: [String] = [], arguments: [String] = []) async throws -> String {
    try await Subprocess.require([build(flags: flags)] + arguments, in: folder).output
  }

  /// Returns the executable's path, for a test that runs it several times or expects it to stop.
  func build(flags: [String] = []) async throws -> String {
    let products = try await buildModules(flags: flags)
    let objects = modules.map { "\(products)/\($0.name).o" }
    let options = Self.options(module: "App", products: products, flags: flags)
    try await Subprocess.require(["swiftc", "-wmo", "-o", "\(products)/app"] + options + files + objects, in: folder)
    return folder.path("\(products)/app")
  }

  /// What the compiler says of the whole main module. A status other than 0 means that it refuses it.
  func diagnose(flags: [String] = []) async throws -> Subprocess.Outcome {
    let options = Self.options(module: "App", products: try await buildModules(flags: flags), flags: flags)
    return try await Subprocess.run(["swiftc", "-wmo", "-emit-sil", "-o", "/dev/null"] + options + files, in: folder)
  }

  /// Throws unless one file is clean in each mode; of the others, only declarations are read. It goes as far as SIL,
  /// because data races are only diagnosed there.
  func typecheck(_ file: String, in modes: [CompilerMode] = CompilerMode.allCases, flags: [String] = []) async throws {
    guard !modes.isEmpty else { return }
    let products = try await buildModules(flags: flags)
    let inputs = files.flatMap { $0 == "App/\(file)" ? ["-primary-file", $0] : [$0] }
    let frontend = try await Self.frontend.value
    for mode in modes {
      let options = Self.options(module: "App", products: products, flags: mode.flags + flags)
      try await Subprocess.require(frontend + ["-emit-sil", "-o", "/dev/null"] + options + inputs, in: folder)
    }
  }

  /// Throws unless the whole main module gets through code generation. It needn't be for a system that can run here.
  func compile(flags: [String]) async throws {
    let options = Self.options(module: "App", products: try await buildModules(flags: flags), flags: flags)
    try await Subprocess.require(["swiftc", "-wmo", "-c", "-o", "/dev/null"] + options + files, in: folder)
  }

  /// One file of the main module as a debug build compiles it. Returns the paths of its SIL and its IR in `folder`.
  func intermediateCode(of file: String, flags: [String]) async throws -> (sil: String, ir: String) {
    let products = try await buildModules(flags: flags)
    let options = Self.options(module: "App", products: products, flags: flags.filter { $0 != "-Xfrontend" })
    let inputs = files.flatMap { $0 == "App/\(file)" ? ["-primary-file", $0] : [$0] }
    let command = try await Self.frontend.value + options + inputs + ["-Onone"]
    let paths = (sil: "\(products)/code.sil", ir: "\(products)/code.ll")
    try await Subprocess.require(command + ["-emit-silgen", "-o", paths.sil], in: folder)
    try await Subprocess.require(command + ["-emit-ir", "-o", paths.ir], in: folder)
    return paths
  }

  /// Returns a new folder that holds them, so that builds with different flags can run at once.
  private func buildModules(flags: [String]) async throws -> String {
    let products = ".products-\(UUID().uuidString)"
    try FileManager.default.createDirectory(atPath: folder.path(products), withIntermediateDirectories: false)
    for module in modules {
      let command =
        ["swiftc", "-wmo", "-c", "-parse-as-library", "-o", "\(products)/\(module.name).o"]
        + ["-emit-module-path", "\(products)/\(module.name).swiftmodule"]
      let options = Self.options(
        module: module.name, package: module.isInSamePackage ? "app" : module.name, products: products,
        flags: flagsOfModules ?? flags)
      let sources = module.files.keys.sorted().map { "\(module.name)/\($0)" }
      try await Subprocess.require(command + options + sources, in: folder)
    }
    return products
  }

  private static func options(module: String, package: String = "app", products: String, flags: [String]) -> [String] {
    let version = flags.contains("-swift-version") ? [] : ["-swift-version", "6"]
    return ["-module-name", module, "-package-name", package, "-I", products, "-warnings-as-errors"] + version + flags
  }

  /// Only the frontend can compile one file of a module. It lacks the paths that the driver would have given it.
  private static let frontend = Task<[String], any Error> {
    let folder = try TemporaryFolder(files: ["Empty.swift": ""])
    let job = try await Subprocess.require(["swiftc", "-###", "-typecheck", "Empty.swift"], in: folder).output
    let words = job.split(whereSeparator: \.isWhitespace).map(String.init)
    let paths = ["-sdk", "-plugin-path", "-external-plugin-path", "-in-process-plugin-server-path"]
    return ["swiftc", "-frontend"] + zip(words, words.dropFirst()).flatMap { paths.contains($0) ? [$0, $1] : [] }
  }
}

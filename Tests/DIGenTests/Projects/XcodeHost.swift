import Foundation

/// Runs the plugins' Xcode halves as Xcode would: compiled with its module, and told only of the project's own targets.
struct XcodeHost: Sendable {
  struct Target: Encodable, Sendable {
    var name, product, kind: String
    var files: [String]
  }

  struct BuildCommand: Decodable {
    var words, inputs, outputs: [String]
  }

  struct Reply {
    var status: Int32
    /// Its diagnostics and progress, as JSON.
    var messages: String
    var printed: String
  }

  let project: ShelfProject
  var targets: [Target]
  var tools = Repository.tools

  init(_ project: ShelfProject) {
    self.project = project
    let files = { (names: [String]) in names.map(project.path) }
    targets = [
      Target(
        name: "Shelf", product: "Shelf", kind: "application",
        files: files(["App/main.swift", "App/Home.swift", "App/Icon.png"])),
      Target(name: "Kit", product: "ShelfKit", kind: "framework", files: files(["Kit/Library.swift"])),
      Target(
        name: "Widget", product: "Widget", kind: "app-extension",
        files: files(["Widget/Widget.swift", "App/WidgetOnly.swift"])),
      Target(name: "ShelfTests", product: "ShelfTests", kind: "bundle.unit-test", files: files(["Tests/Probe.swift"])),
    ]
  }

  /// Asks the build plugin for its one command, and runs that.
  func build(_ target: String) async throws -> (command: BuildCommand, run: Subprocess.Outcome, messages: String) {
    let reply = try await ask("DIGenPlugin", [target])
    guard reply.status == 0,
      let command = try JSONDecoder().decode([BuildCommand].self, from: Data(reply.printed.utf8)).first
    else {
      throw Subprocess.Failure(
        command: [target], outcome: .init(status: reply.status, output: reply.messages, errors: reply.printed))
    }
    return (command, try await Subprocess.run(command.words, in: TemporaryFolder()), reply.messages)
  }

  func ask(_ plugin: String, _ arguments: [String]) async throws -> Reply {
    let request = try JSONSerialization.data(withJSONObject: ["performCommand": request(arguments)])
    let scratch = try TemporaryFolder()
    try scratch.write(
      bytes: withUnsafeBytes(of: UInt64(request.count).littleEndian, Array.init) + request, to: "request")
    let executable = try await Self.plugins.value + "/" + plugin
    let outcome = try await Subprocess.run(["bash", "-c", #""$0" <request"#, executable], in: scratch)
    return Reply(
      status: outcome.status, messages: outcome.output.replacingOccurrences(of: "\\/", with: "/"),
      printed: outcome.errors)
  }

  /// In the form of SwiftPM's `HostToPluginMessage`.
  private func request(_ arguments: [String]) throws -> [String: Any] {
    let paths = [project.path(""), project.folder.path("work")] + tools.map(\.path)
    let package: [String: Any] = [
      "identity": "shelf", "displayName": "Shelf", "directoryId": 0, "origin": ["root": [String: Any]()],
      "toolsVersion": ["major": 6, "minor": 2, "patch": 0], "dependencies": [Int](), "productIds": [Int](),
      "targetIds": [Int](),
    ]
    var context: [String: Any] = [
      "paths": paths.map { ["subpath": String($0.dropFirst())] }, "packages": [package], "pluginWorkDirId": 1,
      "accessibleTools": Dictionary(uniqueKeysWithValues: zip(tools.map(\.name), (2...).lazy.map { ["path": $0] })),
    ]
    for key in ["targets", "products", "xcodeTargets", "xcodeProjects", "toolSearchDirIds"] { context[key] = [Int]() }
    let description = String(decoding: try JSONEncoder().encode(targets), as: UTF8.self)
    return ["context": context, "rootPackageId": 0, "arguments": [description] + arguments]
  }

  /// The folder of the plugins' executables.
  private static let plugins = Task<String, any Error> {
    let folder = try TemporaryFolder()
    let products = Repository.executable("XcodePlugins")
    try FileManager.default.createDirectory(atPath: products, withIntermediateDirectories: true)
    let info = try await Subprocess.require(["swiftc", "-print-target-info"], in: folder).output
    let paths = try JSONDecoder().decode(TargetInfo.self, from: Data(info.utf8)).paths
    let api = paths.runtimeResourcePath + "/pm/PluginAPI"
    let compiler =
      ["swiftc", "-wmo", "-parse-as-library", "-swift-version", "6", "-warnings-as-errors"]
      + ["-package-description-version", "6.2", "-I", api, "-I", products]
    func sources(_ path: String) throws -> [String] {
      let url = Repository.root.appendingPathComponent(path)
      return try FileManager.default.contentsOfDirectory(atPath: url.path).flatMap { name in
        name.hasSuffix(".swift") ? [url.path + "/" + name] : try sources(path + "/" + name)
      }
    }
    let standIn = [
      "-module-name", "XcodeProjectPlugin", "-emit-module-path", products + "/XcodeProjectPlugin.swiftmodule",
    ]
    try await Subprocess.require(
      compiler + standIn + ["-c", "-o", "standin.o"] + sources("Fixtures/Xcode/StandIn"), in: folder)
    for plugin in ["DIGenPlugin", "DIGenCommandPlugin"] {
      let linking = ["standin.o", "-L", api, "-lPackagePlugin", "-Xlinker", "-rpath", "-Xlinker", api]
      try await Subprocess.require(
        compiler + linking + ["-module-name", "Plugin", "-o", products + "/" + plugin] + sources("Plugins/" + plugin),
        in: folder)
    }
    return products
  }

  private struct TargetInfo: Decodable {
    struct Paths: Decodable {
      var runtimeResourcePath: String
    }

    var paths: Paths
  }
}

import Foundation
import PackagePlugin

/// Which targets use the build plugin. A plugin isn't told, and a manifest may compute it, so this has SwiftPM run the manifest.
struct PluginUsers {
  /// As much of `swift package dump-package` as matters here.
  private struct Dump: Decodable {
    struct Target: Decodable {
      var name: String
      var pluginUsages: [[String: Reference]]?
      /// SwiftPM also runs a plugin that is named here.
      var dependencies: [[String: Reference]]

      var usesPlugin: Bool {
        ((pluginUsages ?? []) + dependencies).flatMap(\.values).contains { $0.name == "DIGenPlugin" }
      }
    }

    /// An array that starts with a name.
    struct Reference: Decodable {
      var name: String

      init(from decoder: any Decoder) throws {
        var elements = try decoder.unkeyedContainer()
        name = try elements.decode(String.self)
      }
    }

    var targets: [Target]
  }

  /// Nil if SwiftPM gave no answer.
  private let names: Set<String>?

  init(in context: PluginContext) {
    do {
      let targets = try JSONDecoder().decode(Dump.self, from: Self.dump(in: context)).targets
      names = Set(targets.filter(\.usesPlugin).map(\.name))
    } catch {
      names = nil
      Diagnostics.warning(
        "'swift package dump-package' didn't tell DIGen which targets use the plugin; give --target NAME")
    }
  }

  func isUsed(by target: any Target) -> Bool { names?.contains(target.name) == true }

  func isMissing(from target: any Target) -> Bool { names?.contains(target.name) == false }

  private static func dump(in context: PluginContext) throws -> Data {
    // The plugin may only write to its own folder. It is in a sandbox already, and macOS allows no second one inside that.
    let folder = context.pluginWorkDirectoryURL.appendingPathComponent("Manifest").path
    let places = ["--scratch-path", "--cache-path", "--config-path", "--security-path"].flatMap { [$0, folder] }
    let options = [
      "--package-path", context.package.directoryURL.path, "--manifest-cache", "none", "--disable-sandbox",
    ]
    let output = Pipe()
    let process = Process()
    process.executableURL = try context.tool(named: "swift").url
    process.arguments = ["package"] + options + places + ["dump-package"]
    // The user's build folder is locked by the SwiftPM that runs this plugin, and its variable would win over the option.
    let variables = ["SWIFTPM_BUILD_DIR": folder, "SWIFTPM_MODULECACHE_OVERRIDE": folder]
    process.environment = ProcessInfo.processInfo.environment.merging(variables) { $1 }
    process.standardOutput = output
    // SwiftPM has shown the manifest's warnings once already.
    process.standardError = FileHandle.nullDevice
    try process.run()
    defer { process.waitUntilExit() }
    return output.fileHandleForReading.readDataToEndOfFile()
  }
}

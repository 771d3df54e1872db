// Off Apple's systems, PackagePlugin stops at a request from Xcode. So the request comes as an ordinary command, whose
// first argument describes the project. Diagnostics and tools still go through the real library.
import Foundation
@_spi(PackagePluginInternal) import PackagePlugin

extension XcodeBuildToolPlugin {
  public static func main() async throws { try await Relay<Self>.main() }
}

extension XcodeCommandPlugin {
  public static func main() async throws { try await Relay<Self>.main() }
}

private struct Relay<Wrapped: Plugin>: CommandPlugin {
  private struct TargetDescription: Decodable {
    var name, product, kind: String
    var files: [String]
  }

  private struct BuildCommand: Encodable {
    var words, inputs, outputs: [String]
  }

  func performCommand(context host: PluginContext, arguments: [String]) throws {
    let targets = try JSONDecoder().decode([TargetDescription].self, from: Data(arguments[0].utf8)).map(target)
    let project = XcodeProject(
      id: "0", displayName: host.package.displayName, directoryURL: host.package.directoryURL, targets: targets)
    let context = XcodePluginContext(xcodeProject: project, host: host)
    if let plugin = Wrapped() as? any XcodeCommandPlugin {
      try plugin.performCommand(context: context, arguments: Array(arguments.dropFirst()))
    } else if let plugin = Wrapped() as? any XcodeBuildToolPlugin,
      let target = targets.first(where: { $0.displayName == arguments[1] })
    {
      let commands = try plugin.createBuildCommands(context: context, target: target).compactMap(described)
      print(String(decoding: try JSONEncoder().encode(commands), as: UTF8.self))
    }
  }

  private func target(_ target: TargetDescription) -> XcodeTarget {
    let kinds: [String: XcodeProduct.Kind] = ["application": .application, "framework": .framework]
    let files = target.files.map {
      File(url: URL(fileURLWithPath: $0), type: $0.hasSuffix(".swift") ? .source : .resource)
    }
    return XcodeTarget(
      id: target.name, displayName: target.name,
      product: XcodeProduct(name: target.product, kind: kinds[target.kind] ?? .other(target.kind)),
      inputFiles: FileList(files))
  }

  private func described(_ command: Command) -> BuildCommand? {
    guard case .buildCommand(_, let tool, let arguments, _, let inputs, let outputs) = command else { return nil }
    return BuildCommand(words: [tool.path] + arguments, inputs: inputs.map(\.path), outputs: outputs.map(\.path))
  }
}

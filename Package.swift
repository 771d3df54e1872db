// swift-tools-version: 6.2
import PackageDescription

// As a dependency, the tool is built for the shortest build. Optimizing it takes minutes, and saves tenths of a second.
let isDependency = Context.packageDirectory.split(separator: "/").dropLast().last == "checkouts"
// Batches use every core. Xcode's build system may expect a whole module's outputs, so they are for Linux only.
let batches: SwiftSetting = .unsafeFlags(
  ["-no-whole-module-optimization", "-enable-batch-mode"], .when(platforms: [.linux], configuration: .release))
let toolSettings: [SwiftSetting] = isDependency ? [.unsafeFlags(["-Onone", "-gnone"]), batches] : []

let package = Package(
  name: "DIGen",
  platforms: [.macOS(.v12), .iOS(.v15)],
  products: [
    .executable(name: "digen", targets: ["digen"]),
    .plugin(name: "DIGenPlugin", targets: ["DIGenPlugin"]),
    .plugin(name: "DIGenCommandPlugin", targets: ["DIGenCommandPlugin"]),
  ],
  targets: [
    .target(name: "DIGenCore", swiftSettings: toolSettings),
    // A plugin in this package only finds the tool if the target has the product's name.
    .executableTarget(name: "digen", dependencies: ["DIGenCore"], path: "Sources/DIGen", swiftSettings: toolSettings),
    .executableTarget(
      name: "DIGenPluginTool", path: "Plugins/DIGenPluginTool", swiftSettings: toolSettings + [.define("PLUGIN_TOOL")]),
    .plugin(name: "DIGenPlugin", capability: .buildTool(), dependencies: ["DIGenPluginTool"]),
    .plugin(
      name: "DIGenCommandPlugin",
      capability: .command(intent: .custom(verb: "digen", description: "Run digen on a target and its dependencies.")),
      dependencies: ["digen"]),
    .executableTarget(name: "ExampleReadingList", plugins: ["DIGenPlugin"]),
    .testTarget(
      name: "DIGenTests", dependencies: ["DIGenCore", "digen", "ExampleReadingList"], plugins: ["DIGenPlugin"]),
  ]
)

// swift-tools-version: 6.2
import PackageDescription

// A release's commit names its prebuilt tool here, which both plugins then run. On main they compile theirs.
let prebuiltTool: Target? = nil

// Optimizing the tool takes minutes, and saves a user's build tenths of a second. So it is only done on request.
let isOptimized = Context.environment["DIGEN_OPTIMIZE"] == "1"
let toolSettings: [SwiftSetting] = [.unsafeFlags([isOptimized ? "-O" : "-Onone"])]

func library(_ name: String, in path: String, excluding: [String] = [], on dependencies: [Target.Dependency]) -> Target
{
  .target(name: name, dependencies: dependencies, path: path, exclude: excluding, swiftSettings: toolSettings)
}

let package = Package(
  name: "DIGen",
  platforms: [.macOS(.v12), .iOS(.v15)],
  products: [
    .executable(name: "digen", targets: ["digen"]),
    .plugin(name: "DIGenPlugin", targets: ["DIGenPlugin"]),
    .plugin(name: "DIGenCommandPlugin", targets: ["DIGenCommandPlugin"]),
  ],
  targets: [
    // What the build plugin's tool shares with the command.
    library("DIGenCore", in: "Sources/DIGenCore", excluding: ["Migration", "Reports"], on: []),
    library("DIGenCommandLine", in: "Sources/DIGen/CommandLine", on: ["DIGenCore"]),
    .executableTarget(
      name: "DIGenPluginTool", dependencies: ["DIGenCommandLine"], path: "Plugins/DIGenPluginTool",
      swiftSettings: toolSettings),

    // What the command adds.
    library("DIGenMigration", in: "Sources/DIGenCore/Migration", on: ["DIGenCore"]),
    library("DIGenReports", in: "Sources/DIGenCore/Reports", on: ["DIGenCore"]),
    library("DIGenProjects", in: "Sources/DIGen/Projects", on: ["DIGenCommandLine"]),
    // A plugin in this package only finds the tool if the target has the product's name.
    .executableTarget(
      name: "digen",
      dependencies: ["DIGenCommandLine", "DIGenCore", "DIGenMigration", "DIGenProjects", "DIGenReports"],
      path: "Sources/DIGen", exclude: ["CommandLine", "Projects"], swiftSettings: toolSettings),

    .plugin(
      name: "DIGenPlugin", capability: .buildTool(),
      dependencies: [.target(name: prebuiltTool?.name ?? "DIGenPluginTool")]),
    .plugin(
      name: "DIGenCommandPlugin",
      capability: .command(intent: .custom(verb: "digen", description: "Run digen on a target and its dependencies.")),
      dependencies: [.target(name: prebuiltTool?.name ?? "digen")]),

    .executableTarget(name: "ExampleReadingList", plugins: ["DIGenPlugin"]),
    .testTarget(
      name: "DIGenTests", dependencies: ["DIGenCore", "DIGenMigration", "DIGenReports", "digen", "ExampleReadingList"],
      plugins: ["DIGenPlugin"]),
  ]
)

if let prebuiltTool { package.targets.append(prebuiltTool) }

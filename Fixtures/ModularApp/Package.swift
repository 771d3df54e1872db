// swift-tools-version: 6.0
import PackageDescription

// A diamond: App needs Lending and Search, and both need Domain.
let package = Package(
  name: "ModularApp",
  platforms: [.macOS(.v12)],
  dependencies: [
    .package(name: "DIGen", path: "../..")
  ],
  targets: [
    .target(name: "Domain"),
    .target(name: "Lending", dependencies: ["Domain"]),
    .target(name: "Search", dependencies: ["Domain"], plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")]),
    .executableTarget(
      name: "App", dependencies: ["Lending", "Search"], plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")]),
    .testTarget(
      name: "SearchTests", dependencies: ["Search"], plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")]),
    .testTarget(name: "AppTests", dependencies: ["App"], plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")]),
  ]
)

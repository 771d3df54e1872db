// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Storage",
  products: [.library(name: "Storage", targets: ["Storage", "Unused"])],
  targets: [
    .target(name: "Storage", dependencies: [.target(name: "StorageCore")]),
    .target(name: "StorageCore", path: "Core"),
    .target(name: "Unused"),
  ]
)

import Foundation
import PackagePlugin

/// Which targets name the build plugin in the manifest. SwiftPM doesn't tell a plugin, so the tool reads it.
/// A target whose name or plugins the manifest computes is in neither group.
struct PluginUsers {
  private let lines: Set<Substring>

  init(in package: Package, tool: URL) throws {
    let output = Pipe()
    let process = Process()
    process.executableURL = tool
    process.arguments = ["_plugin-users", package.directoryURL.appendingPathComponent("Package.swift").path]
    process.standardOutput = output
    try process.run()
    let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    lines = Set(text.split(separator: "\n"))
  }

  func isUsed(by target: any Target) -> Bool { lines.contains("uses \(target.name)") }

  func isMissing(from target: any Target) -> Bool { lines.contains("lacks \(target.name)") }
}

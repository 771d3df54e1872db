import Foundation

/// The checkout that these tests were compiled from, and what its build made.
enum Repository {
  static let root = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized
  static let fixtures = root.appendingPathComponent("Fixtures")

  /// The executables that the plugins run, by the names that they ask for.
  static var tools: [(name: String, path: String)] {
    let paths = ["DIGenPluginTool-tool", "DIGenPluginTool"].map(executable)
    return [
      ("digen", executable("digen")),
      ("DIGenPluginTool", paths.first(where: FileManager.default.fileExists) ?? paths[0]),
    ]
  }

  /// An executable that was built along with the tests.
  static func executable(_ name: String) -> String {
    let tests = Bundle(for: TemporaryFolder.self).bundleURL
    let products = tests.pathExtension == "xctest" ? tests.deletingLastPathComponent() : tests
    return products.appendingPathComponent(name).path
  }
}

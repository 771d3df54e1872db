import Foundation

/// The checkout that these tests were compiled from, and what its build made.
enum Repository {
  static let root = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized
  static let fixtures = root.appendingPathComponent("Fixtures")

  /// The executables that the plugins run.
  static let tools = ["digen"]

  /// An executable that was built along with the tests.
  static func executable(_ name: String) -> String {
    let tests = Bundle(for: TemporaryFolder.self).bundleURL
    let products = tests.pathExtension == "xctest" ? tests.deletingLastPathComponent() : tests
    return products.appendingPathComponent(name).path
  }
}

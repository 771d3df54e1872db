import Foundation

/// A copy of `Fixtures/Xcode/Shelf`: an app with a framework, a local package, a widget and tests.
struct ShelfProject: Sendable {
  /// A path that is taken from a URL without decoding won't lead here.
  static let root = "my app 100%25"

  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try FileManager.default.copyItem(
      atPath: Repository.fixtures.appendingPathComponent("Xcode/Shelf").path, toPath: folder.path(Self.root))
  }

  func path(_ relative: String) -> String { folder.path(Self.root + "/" + relative) }

  func write(_ text: String, to relative: String) throws { try folder.write(text, to: Self.root + "/" + relative) }

  func read(_ relative: String) throws -> String { try folder.read(Self.root + "/" + relative) }

  /// Throws unless the app, with this container, prints what it should and compiles for macOS.
  func check(container: String) async throws {
    func module(_ name: String, _ file: String) throws -> SwiftProgram.Module {
      .init(name: name, files: [name + ".swift": try read(file)], isInSamePackage: false)
    }
    let program = try SwiftProgram(
      files: [
        "main.swift": read("App/main.swift"), "Screen.swift": read("App/Home.swift"), "Container.swift": container,
      ],
      modules: [
        module("StorageCore", "Packages/Storage/Core/Disk.swift"),
        module("Storage", "Packages/Storage/Sources/Storage/Store.swift"), module("ShelfKit", "Kit/Library.swift"),
      ])
    let output = try await program.run()
    guard output == "Shelf has Emma and Persuasion\n" else { throw WrongOutput(output: output) }
    if AppleTarget.canBeCompiledFor { try await program.compile(flags: AppleTarget.macOS.flags() + ["-O"]) }
  }

  struct WrongOutput: Error {
    var output: String
  }
}

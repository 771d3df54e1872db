import Foundation

@main @MainActor enum EntryPoint {
  static func main() {
    do {
      let invocation = try Invocation(CommandLine.arguments.dropFirst())
      switch invocation.action {
      case .help: try show(Invocation.usage)
      case .terminal(let command): try show(Container(invocation.settings).makeTerminal().run(command))
      case .app: try openWindow(with: invocation.settings)
      }
    } catch {
      FileHandle.standardError.write(Data("error: \(error)\n".utf8))
      exit(error is UsageError ? 2 : 1)
    }
  }

  private struct LostOutput: Error, CustomStringConvertible {
    let description = "can't write to standard output"
  }

  /// Unlike `print`, this notices a full disk or a closed pipe.
  private static func show(_ text: String) throws {
    do { try FileHandle.standardOutput.write(contentsOf: Data((text + "\n").utf8)) } catch { throw LostOutput() }
  }

  private static func openWindow(with settings: Settings) throws {
    #if canImport(SwiftUI)
      ReadingListApp.run(with: try Container(settings))
    #else
      throw UsageError("'app' needs SwiftUI, which this platform doesn't have")
    #endif
  }
}

/// What the build plugin runs: `digen generate` and nothing else, since every user compiles it in each cold build.
/// The rest of its sources are symbolic links, and are compiled as one module.
@main
enum Tool {
  static var commands: [any Command.Type] { [GenerateCommand.self] }

  static func main() {
    exit { () throws(Failure) in
      try GenerateCommand.run(arguments: ArgumentFile.expand(CommandLine.arguments.dropFirst()).dropFirst())
    }
  }
}

extension SourceSelection {
  /// The plugin lists the files itself.
  func resolvingProject() throws(Failure) -> SourceSelection {
    guard project == nil, target == nil else { throw Failure("only the 'digen' command reads projects") }
    return self
  }
}

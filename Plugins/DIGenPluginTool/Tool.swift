import DIGenCommandLine

/// What the build plugin runs: `digen generate` and nothing else, since a user without a prebuilt tool compiles it in
/// each cold build.
@main
enum Tool {
  static func main() {
    exit { () throws(Failure) in
      let arguments = try ArgumentFile.expand(CommandLine.arguments.dropFirst())
      // The plugin lists the files itself.
      return try GenerateCommand.run(arguments: arguments.dropFirst(), readingProjects: nil)
    }
  }
}

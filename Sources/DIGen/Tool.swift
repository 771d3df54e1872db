import DIGenCommandLine
import DIGenCore
import DIGenProjects

/// The `digen` executable.
@main
enum Tool {
  /// In the order of the help.
  private static var commands: [any Command.Type] {
    [
      GenerateCommand.self,
      CheckCommand.self,
      GraphCommand.self,
      WhyCommand.self,
      MigrateCommand.self,
      SourcesCommand.self,
    ]
  }

  static func main() {
    exit { () throws(Failure) in try run(ArgumentFile.expand(CommandLine.arguments.dropFirst())) }
  }

  private static func run(_ arguments: [String]) throws(Failure) -> ExitCode {
    switch arguments.first {
    case nil:
      Console.writeErrors(Help.overview(of: commands))
      return .couldNotRun
    case "--version":
      try Console.writeOutput("digen \(version)\n")
      return .success
    case "help" where arguments.dropFirst().first == Help.annotationsTopic:
      try Console.writeOutput(Help.annotations)
      return .success
    case "--help", "-h", "help":
      try Console.writeOutput(
        arguments.count > 1 ? Help.page(for: command(named: arguments[1])) : Help.overview(of: commands))
      return .success
    case let name?:
      return try command(named: name).run(
        arguments: arguments.dropFirst(), readingProjects: SourceSelection.readingProject)
    }
  }

  private static func command(named name: String) throws(Failure) -> any Command.Type {
    if let command = commands.first(where: { $0.name == name }) { return command }
    if name.likelyMeaning(among: [Help.annotationsTopic]) != nil {
      throw Failure("did you mean 'digen help annotations'?")
    }
    throw Failure(unknown: "command", name, among: commands.map { $0.name })
  }
}

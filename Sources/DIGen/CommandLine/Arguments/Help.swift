/// The text of `--help`, made from the commands and their options.
package enum Help {
  package static func overview(of commands: [any Command.Type]) -> String {
    """
    digen writes a dependency injection container from comments in Swift sources.

    Usage: digen COMMAND [ARGUMENT…]

    Commands:
    \(table(commands.map { ($0.name, $0.summary) }))

    Options:
    \(table([("-h, --help", "Show this help or, after a command, that command's."), ("--version", "Show the version.")]))

    'digen help annotations' lists the comments that digen reads, and their options.

    Exit codes: 0 fine, 1 errors in the sources or a stale --check, 2 wrong usage or an unusable path.

    """
  }

  package static func page<Subject: Command>(for command: Subject.Type) -> String {
    let options = command.allOptions.map { option in
      (option.names.joined(separator: ", ") + (option.placeholder.map { " " + $0 } ?? ""), option.help)
    }
    return """
      \(command.summary)

      Usage: digen \(command.name) \(command.usage)

      A PATH is a Swift file, or a folder that is searched with its subfolders. The default is the current folder.
      With --project, give no PATH. An .xcodeproj, an .xcworkspace or a lone Package.swift means --project.

      Options:
      \(table(options + [("@FILE", "Read arguments from FILE, one a line."), ("-h, --help", "Show this help.")]))

      """
  }

  package static func table(_ rows: [(term: String, meaning: String)]) -> String {
    let width = rows.map(\.term.count).max() ?? 0
    return rows.map { "  \($0.term)\(String(repeating: " ", count: width - $0.term.count))  \($0.meaning)" }
      .joined(separator: "\n")
  }
}

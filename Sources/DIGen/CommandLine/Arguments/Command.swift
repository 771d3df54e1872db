/// One of the tool's commands. Its stored properties are its settings. List it in `Tool.commands`.
package protocol Command {
  static var name: String { get }
  /// One line, for the list of commands.
  static var summary: String { get }
  /// What follows its name in the usage line.
  static var usage: String { get }
  /// Its own; those of `sources` are added.
  static var options: [Option<Self>] { get }

  /// What to say of options that it lacks, and that users expect.
  static var adviceOnOptions: [String: String] { get }

  /// How many arguments that are no options come before the paths.
  static var namesBeforePaths: Int { get }

  /// The files to scan. Every argument that is no option starts out in its `paths`.
  var sources: SourceSelection { get set }

  init()
  func run() throws(Failure) -> ExitCode
}

extension Command {
  package static var namesBeforePaths: Int { 0 }
  package static var adviceOnOptions: [String: String] { [:] }

  static var allOptions: [Option<Self>] { options + SourceSelection.options() }

  package static func run(arguments: ArraySlice<String>, readingProjects: SourceSelection.ProjectReading?)
    throws(Failure) -> ExitCode
  {
    if arguments.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" }) {
      try Console.writeOutput(Help.page(for: self))
      return .success
    }
    var command = try Self(arguments: arguments)
    command.sources.readProject = readingProjects
    // `!= nil` would need a run-time description of this function type, which macOS 12 can't make.
    if case .some = readingProjects { command.sources.takeProjectFromPaths(after: namesBeforePaths) }
    let code = try command.run()
    command.sources.warnOfPackagesAsModules()
    command.sources.warnOfJoinedTargets(after: namesBeforePaths)
    command.sources.adviseProject(after: namesBeforePaths, hasErrors: code == .foundErrors)
    return code
  }

  private init(arguments: ArraySlice<String>) throws(Failure) {
    self.init()
    let options = Self.allOptions
    var remaining = arguments
    var given: Set<String> = []
    var paths: [String] = []
    while let argument = remaining.popFirst() {
      if argument == "--" {
        paths += remaining
        break
      }
      guard argument.hasPrefix("-") else {
        paths.append(argument)
        continue
      }
      let (name, attached) = argument.splitAtEquals
      guard let option = options.first(where: { $0.names.contains(name) }) else {
        if let advice = Self.adviceOnOptions[name] { throw Failure("unknown option '\(name)'; \(advice)") }
        throw Failure(unknown: "option", name, among: options.flatMap(\.names) + ["--help"])
      }
      guard let placeholder = option.placeholder else {
        guard attached == nil else { throw Failure("'\(name)' takes no value") }
        try option.apply(&self, "")
        continue
      }
      guard option.isRepeatable || given.insert(option.names[0]).inserted else {
        throw Failure("'\(name)' is given twice")
      }
      let value = attached ?? (remaining.first?.hasPrefix("-") == false ? remaining.removeFirst() : "")
      guard !value.isEmpty else { throw Failure("'\(name)' needs a value: \(name) \(placeholder)") }
      try option.apply(&self, value)
    }
    sources.paths = paths
  }
}

extension String {
  /// What stands before and after the first `=`.
  var splitAtEquals: (before: String, after: String?) {
    guard let equals = utf8.firstIndex(of: UInt8(ascii: "=")) else { return (self, nil) }
    return (String(Substring(utf8[..<equals])), String(Substring(utf8[equals...].dropFirst())))
  }
}

import Foundation
import PackagePlugin

/// What follows `swift package digen`.
struct Invocation {
  /// The tool's options that take no value. Whatever follows any other option isn't a path.
  private static let flags = [
    "--check", "--in-place", "--modules", "--patch", "--source-locations", "--unused", "--write",
  ]

  /// The tool's commands that read sources. It answers any other word by itself.
  private static let commands = ["check", "generate", "graph", "migrate", "sources", "why"]

  let targetNames: [String]
  /// Those for the tool.
  let arguments: [String]
  /// The same, with what each `@FILE` holds.
  private let expanded: [String]

  init(_ arguments: [String], defaultCommand: String? = nil) throws {
    // The extractor would drop the `--`, and so turn the paths after it into options.
    let options = arguments.prefix { $0 != "--" }
    var extractor = ArgumentExtractor(Array(options))
    targetNames = extractor.extractOption(named: "target")
    // SwiftPM acts on these, and passes them on all the same.
    _ = extractor.extractFlag(named: "allow-writing-to-package-directory")
    _ = extractor.extractFlag(named: "disable-sandbox")
    _ = extractor.extractOption(named: "allow-writing-to-directory")
    let remaining = extractor.remainingArguments + arguments[options.endIndex...]
    self.arguments = remaining.isEmpty ? defaultCommand.map { [$0] } ?? [] : remaining
    expanded = self.arguments.flatMap(Self.expanding)
    // SwiftPM talks to a plugin through its standard input, and passes no other pipe on.
    if let pipe = arguments.first(where: { $0.hasPrefix("@/dev/") || $0 == "/dev/stdin" }) {
      throw PluginFailure("the plugin can't read '\(pipe)'; give a file")
    }
    if options.last == "--target" { throw PluginFailure("'--target' needs a value: --target NAME") }
    if has("--target"), !has("--project") {
      throw PluginFailure("'--target' is in an argument file; give it on the command line")
    }
  }

  var command: String { arguments.first ?? "help" }

  var writes: Bool { has("-o", "--output", "--write") && !has("--check") }

  /// For a run that `needsTarget` is false for. A project's target is the tool's to find.
  func ownSources() throws -> [Tool.Sources] {
    guard has("--project"), !targetNames.isEmpty else { return [Tool.Sources(arguments: [])] }
    guard targetNames.count == 1 || allowsSeveralTargets else {
      throw PluginFailure("'\(command)' works on one target; give only one")
    }
    return targetNames.map { Tool.Sources(name: $0, arguments: ["--target=" + $0]) }
  }

  /// Whether the user has named the main module, which the tool takes only once.
  var namesModule: Bool { has("--module-name") }

  /// After `--`, an argument file would be taken for a path.
  func arguments(adding sources: [String]) -> [String] {
    let end = arguments.firstIndex(of: "--") ?? arguments.endIndex
    return arguments[..<end] + sources + arguments[end...]
  }

  /// False for help, and when the arguments name their own sources.
  var needsTarget: Bool {
    if !Self.commands.contains(command) || has("--help", "-h", "--project") { return false }
    let options = expanded.prefix { $0 != "--" }
    let amongOptions = zip(options, options.dropFirst()).filter { previous, argument in
      let isValue = previous.hasPrefix("-") && !previous.contains("=") && !Self.flags.contains(previous)
      return !argument.hasPrefix("-") && !isValue
    }
    let operands = amongOptions.count + expanded[options.endIndex...].dropFirst().count
    // A missing name is for the tool to report, before a path can be taken for it.
    let names = command == "why" ? 1 : 0
    return operands == names || (operands > names && !targetNames.isEmpty)
  }

  /// Whether the output of several runs, one after another, still makes sense.
  var allowsSeveralTargets: Bool {
    ["check", "migrate"].contains(command) && !has("--format", "--patch", "--write")
  }

  private func has(_ options: String...) -> Bool {
    expanded.prefix { $0 != "--" }.contains { options.contains(String($0.prefix { $0 != "=" })) }
  }

  /// A named pipe can be read only once, so it is left to the tool, and counts as paths.
  private static func expanding(_ argument: String) -> [String] {
    let file = URL(fileURLWithPath: String(argument.dropFirst())).resolvingSymlinksInPath()
    guard argument.hasPrefix("@"), (try? file.resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true,
      let text = try? String(contentsOf: file, encoding: .utf8)
    else { return [argument] }
    return text.split(whereSeparator: \.isNewline).map(String.init)
  }
}

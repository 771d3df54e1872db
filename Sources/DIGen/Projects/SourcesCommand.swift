import DIGenCommandLine

package struct SourcesCommand: Command {
  package static let name = "sources"
  package static let summary = "List the files and modules that the other commands would read."
  package static let usage = "--project PATH [--target NAME]"
  package static var options: [Option<Self>] { [] }

  package var sources = SourceSelection()

  package init() {}

  package func run() throws(Failure) -> ExitCode {
    let modules = try sources.modules()
    var list = SourceList()
    for (module, files) in zip(modules, try SourceSearch.files(of: modules)) {
      let paths = Set(files.map(\.path)).sorted()
      if module.role == .main {
        // The main module is last, and gives up any file that a dependency has.
        let taken = Set(list.modules.flatMap(\.paths).compactMap { FileStatus(path: $0)?.identity })
        list.moduleName = module.name
        list.paths = paths.filter { FileStatus(path: $0).map { !taken.contains($0.identity) } ?? true }
      } else if let name = module.name {
        list.modules.append(.init(name: name, isInSamePackage: module.role == .samePackage, paths: paths))
      }
    }
    if let broken = list.arguments.first(where: { $0.utf8.contains(0x0A) || $0.utf8.contains(0x0D) }) {
      throw Failure("'\(broken)' has a line break in its name, so it can't be listed; rename it")
    }
    try Console.writeOutput(list.arguments.map { $0 + "\n" }.joined())
    return .success
  }
}

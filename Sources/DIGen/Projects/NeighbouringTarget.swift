import DIGenCommandLine

/// A target of `--project` other than the chosen one.
package struct NeighbouringTarget {
  package let name: String
  package let moduleName: String
  package let isLibrary: Bool
  /// Its Swift files that exist.
  package let paths: [String]

  /// Empty without `--project`.
  package static func all(beside sources: SourceSelection) throws(Failure) -> [NeighbouringTarget] {
    guard let project = sources.project else { return [] }
    let (catalogue, chosen, _) = try sources.search(project)
    if let (home, fault) = catalogue.unreadable.first {
      throw Failure("can't tell whether a patch would affect '\(home)': \(fault.message)", from: fault.origin)
    }
    return try catalogue.targets.filter { $0.name != chosen.name || $0.home != chosen.home }.map(Self.init)
  }

  private init(_ target: LocalTarget) throws(Failure) {
    name = target.name
    moduleName = target.moduleName
    isLibrary = target.kind == .library
    do {
      paths = try target.list().files.filter { SystemDisk().kind(of: $0) == .file }
    } catch {
      throw Failure("can't tell whether a patch would affect '\(target.name)': \(error.message)", from: error.origin)
    }
  }
}

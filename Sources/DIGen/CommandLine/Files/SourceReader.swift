import DIGenCore

/// Turns modules' paths into scanned files.
enum SourceReader {
  /// A class, so that sorting out the readings copies no scanned file.
  private final class Reading: Sendable {
    let source: FoundFile
    let identity: FileStatus.Identity
    let file: ScannedFile
    let isTooLarge: Bool

    init(source: FoundFile, identity: FileStatus.Identity, file: ScannedFile, isTooLarge: Bool) {
      self.source = source
      self.identity = identity
      self.file = file
      self.isTooLarge = isTooLarge
    }

    /// Few modules need the bytes, and holding every file's until that is known would nearly double the memory used.
    func fileWithBytes() throws(Failure) -> ScannedFile {
      var whole = file
      whole.bytes = isTooLarge ? [] : try OpenFile.contents(of: source.path)
      return whole
    }
  }

  /// The main module must be last, because it gives up any file that a dependency has.
  static func read(
    _ modules: [SourceSelection.Module], depth: SourceScanner.Depth
  ) throws(Failure) -> [ScannedModule] {
    let found = try SourceSearch.files(of: modules)
    let results = found.flatMap { $0 }.parallelMap { source in
      Result { () throws(Failure) in try read(source, depth: depth) }
    }

    let keepsBytes = results.contains { (try? $0.get())?.file.declaresMockingContainer == true }
    var scanned: [ScannedModule] = []
    var position = 0
    var ofDependencies: Set<FileStatus.Identity> = []
    for (module, sources) in zip(modules, found) {
      var readings: [Reading] = []
      var pathsGivenUp: [String] = []
      var indices = [FileStatus.Identity: Int](minimumCapacity: sources.count)
      let end = position + sources.count
      while position < end {
        defer { position += 1 }
        guard let reading = try results[position].get() else { continue }
        if module.role == .main, ofDependencies.contains(reading.identity) {
          pathsGivenUp.append(reading.source.path)
          continue
        }
        if let index = indices[reading.identity] {
          if reading.source.isPreferred(to: readings[index].source) { readings[index] = reading }
        } else {
          indices[reading.identity] = readings.count
          readings.append(reading)
        }
      }
      if modules.count == 1, readings.isEmpty, !sources.isEmpty {
        Console.report(
          .warning,
          "'\(module.paths.joined(separator: "', '"))' holds only DIGen's own output; give your sources' folder")
      }
      if module.role != .main { ofDependencies.formUnion(indices.keys) }
      let files = try readings.map { reading throws(Failure) in
        keepsBytes ? try reading.fileWithBytes() : reading.file
      }
      scanned.append(ScannedModule(name: module.name, role: module.role, files: files, pathsGivenUp: pathsGivenUp))
    }
    return scanned
  }

  /// Nil for DIGen's own output.
  private static func read(_ source: FoundFile, depth: SourceScanner.Depth) throws(Failure) -> Reading? {
    let file = try OpenFile(reading: source.path)
    let isTooLarge = file.status.size > SourceScanner.sizeLimit
    let bytes = try file.read(upTo: isTooLarge ? GeneratedFile.headerSize : file.status.size)
    if GeneratedFile.isOutput(bytes) { return nil }
    let scanned =
      isTooLarge
      ? SourceScanner.oversizedFile(path: source.path) : SourceScanner.scan(bytes, path: source.path, depth: depth)
    return Reading(source: source, identity: file.status.identity, file: scanned, isTooLarge: isTooLarge)
  }
}

import DIGenCommandLine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The real file system, for reading a project.
struct SystemDisk: ProjectDisk {
  private static let sizeLimit = 256 << 20

  let workingFolder = FileManager.default.currentDirectoryPath

  func kind(of path: String) -> ProjectEntry.Kind? {
    switch FileStatus(path: path)?.kind {
    case .file: .file
    case .folder: .folder
    case .special, nil: nil
    }
  }

  func contents(of path: String) throws(ProjectFault) -> [UInt8] {
    if let status = FileStatus(path: path), status.size > Self.sizeLimit {
      throw ProjectFault(
        "this file is larger than \(Self.sizeLimit >> 20) MiB, which is the most that DIGen reads", in: path)
    }
    do { return try OpenFile.contents(of: path) } catch { throw ProjectFault(error.message, in: path) }
  }

  func entries(in folder: String) throws(ProjectFault) -> [ProjectEntry] {
    do {
      let entries = try OpenFolder.entries(in: folder).filter { $0.kind != .brokenLink }
      return entries.map { ProjectEntry(path: $0.path, kind: $0.kind == .folder ? .folder : .file) }
    } catch {
      throw ProjectFault(error.message, in: folder)
    }
  }

  func identity(of path: String) -> String {
    FileStatus(path: path).map { "\($0.identity.device):\($0.identity.inode)" } ?? path
  }
}

#if canImport(XcodeProjectPlugin)
  import Foundation

  /// The real file system, for reading a project.
  struct PluginDisk: ProjectDisk {
    let workingFolder = FileManager.default.currentDirectoryPath

    func kind(of path: String) -> ProjectEntry.Kind? {
      var isFolder: ObjCBool = false
      return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
        ? isFolder.boolValue ? .folder : .file : nil
    }

    func contents(of path: String) throws(ProjectFault) -> [UInt8] {
      try reading(path) { [UInt8](try Data(contentsOf: URL(fileURLWithPath: path))) }
    }

    func entries(in folder: String) throws(ProjectFault) -> [ProjectEntry] {
      try reading(folder) { try FileManager.default.contentsOfDirectory(atPath: folder) }.compactMap { name in
        let path = folder + "/" + name
        guard !name.hasPrefix("."), let kind = kind(of: path), kind == .folder || name.hasSuffix(".swift") else {
          return nil
        }
        return ProjectEntry(path: path, kind: kind)
      }
    }

    func identity(of path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }

    private func reading<Value>(_ path: String, _ read: () throws -> Value) throws(ProjectFault) -> Value {
      do { return try read() } catch { throw ProjectFault("can't read this: \(error.localizedDescription)", in: path) }
    }
  }
#endif

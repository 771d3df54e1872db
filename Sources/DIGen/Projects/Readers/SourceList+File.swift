#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  extension SourceList {
    /// What the target's `NAME.digen` lists. An empty one doesn't count: the shell makes it so for `digen sources > …`.
    static func find(for target: LocalTarget, besides project: String, disk: any ProjectDisk) throws(ProjectFault)
      -> (path: String, list: SourceList)?
    {
      for home in [target.home, project] {
        let path = (disk.isPackage(home) ? home : home.parentFolder).appending(step: target.name + ".digen")
        guard disk.kind(of: path) == .file, case let text = try disk.text(of: path), !text.bytes.isEmpty else {
          continue
        }
        return (path, try SourceList(text, disk: disk))
      }
      return nil
    }

    /// Paths are relative to the file's folder.
    private init(_ text: ProjectText, disk: any ProjectDisk) throws(ProjectFault) {
      if let conflict = text.mergeConflict { throw conflict }
      var lines = text.lines.enumerated().filter { !$0.element.allSatisfy(\.isWhitespace) }[...]
      while let (index, line) = lines.popFirst() {
        func fault(_ message: String) -> ProjectFault { ProjectFault(message, in: text.path, line: index + 1) }
        func located(_ written: Substring) throws(ProjectFault) -> String {
          let path = text.path.parentFolder.appending(step: String(written))
          guard disk.kind(of: path) != nil else { throw fault("'\(path)' doesn't exist; correct or remove this line") }
          return path
        }
        guard line.hasPrefix("-") else {
          paths.append(try located(line[...]))
          continue
        }
        let option = line.prefix { $0 != "=" && $0 != " " }
        let value = option == line ? lines.popFirst()?.element[...] ?? "" : line.dropFirst(option.count + 1)
        let parts = value.split(separator: "=", maxSplits: 1)
        switch (option, parts.count) {
        case ("--module-name", 1): moduleName = String(value)
        case ("--module", 2), ("--external-module", 2):
          let module = Module(
            name: String(parts[0]), isInSamePackage: option == "--module", paths: [try located(parts[1])])
          modules.append(module)
        default:
          throw fault(
            "a line here is a path, '--module=NAME=PATH', '--external-module=NAME=PATH' or '--module-name=NAME'")
        }
      }
    }
  }
#endif

#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// The `contents.xcworkspacedata` of a workspace.
  struct WorkspaceFile {
    private static let entities = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'"]

    /// What it lists: projects, packages' folders, and other files.
    private(set) var members: [String] = []
    private(set) var warnings: [ProjectFault] = []

    init(path: String, disk: any ProjectDisk) throws(ProjectFault) {
      let text = try disk.text(of: path.appending(step: "contents.xcworkspacedata"))
      if let conflict = text.mergeConflict { throw conflict }
      // The folder of the workspace and of each group that is open; nil where it can't be told.
      var folders: [String?] = []
      var rest = text.bytes[...]
      while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
        guard let tag = Self.tag(in: rest[start...]) else { break }
        rest = rest[tag.endIndex...]
        let name = String(decoding: tag.dropFirst().prefix { $0 > 0x20 && $0 != UInt8(ascii: ">") }, as: UTF8.self)
        switch name {
        case "Workspace": folders = [path.parentFolder]
        case "/Workspace", "Workspace/": return
        case "/Group", "/FileSystemSynchronizedGroup": _ = folders.popLast()
        case "Group", "FileSystemSynchronizedGroup", "FileRef":
          let location = Self.location(in: tag)
          let found = Self.path(of: location, group: folders.last ?? nil, workspace: path)
          if name != "FileRef", !tag.reversed().starts(with: ">/".utf8) { folders.append(found) }
          if name == "Group" { continue }
          if let found {
            members += name == "FileRef" || disk.isPackage(found) ? [found] : disk.packagesAndProjects(below: found)
          } else {
            warnings.append(text.fault("'\(location)' is left out, because its path can't be worked out", at: start))
          }
        default: break
        }
      }
      throw text.fault("the file ends before '</Workspace>'; if it was cut short, restore it", at: text.bytes.count - 1)
    }

    /// From the `<` to its `>`.
    private static func tag(in bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
      if bytes.starts(with: "<!--".utf8) {
        return bytes.indices.first { bytes[$0...].starts(with: "-->".utf8) }.map { bytes[...($0 + 2)] }
      }
      var quote: UInt8?
      let end = bytes.firstIndex { byte in
        if byte == quote || quote == nil && "\"'".utf8.contains(byte) { quote = quote == nil ? byte : nil }
        return byte == UInt8(ascii: ">") && quote == nil
      }
      return end.map { bytes[...$0] }
    }

    private static func location(in tag: ArraySlice<UInt8>) -> String {
      var rest = String(decoding: tag, as: UTF8.self)[...]
      var written: Substring?
      while written == nil, let opening = rest.firstIndex(where: "\"'".contains) {
        let value = rest[opening...].dropFirst().prefix { $0 != rest[opening] }
        if rest[..<opening].filter({ !$0.isWhitespace }).hasSuffix("location=") { written = value }
        rest = rest[value.endIndex...].dropFirst()
      }
      let pieces = (written ?? "container:").split(separator: "&", omittingEmptySubsequences: false)
      return pieces.dropFirst().reduce(String(pieces[0])) { text, piece in
        let entity = piece.prefix { $0 != ";" }
        let code = entity.hasPrefix("#x") ? UInt32(entity.dropFirst(2), radix: 16) : UInt32(entity.dropFirst())
        let meaning = entities[String(entity)] ?? code.flatMap(Unicode.Scalar.init).map(String.init)
        return text + (meaning.map { $0 + piece.dropFirst(entity.count + 1) } ?? "&" + piece)
      }
    }

    private static func path(of location: String, group: String?, workspace: String) -> String? {
      let kind = location.prefix { $0 != ":" }
      let step = String(location.dropFirst(kind.count + 1))
      switch kind {
      case "group": return group?.appending(step: step)
      case "container", "absolute": return workspace.parentFolder.appending(step: step)
      // The workspace that Xcode keeps inside a project.
      case "self": return workspace.parentFolder
      default: return nil
      }
    }
  }
#endif

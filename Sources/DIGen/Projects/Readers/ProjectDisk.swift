#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// What reading a project needs of the file system. The command and the build plugin each have their own.
  protocol ProjectDisk {
    func kind(of path: String) -> ProjectEntry.Kind?
    func contents(of path: String) throws(ProjectFault) -> [UInt8]
    /// Its subfolders and Swift files, without hidden ones.
    func entries(in folder: String) throws(ProjectFault) -> [ProjectEntry]
    /// The same for every way to reach the path.
    func identity(of path: String) -> String
    /// The absolute path of the folder that relative paths start from.
    var workingFolder: String { get }
  }

  struct ProjectEntry {
    enum Kind {
      case file, folder
    }

    var path: String
    var kind: Kind
  }

  extension ProjectDisk {
    func text(of path: String) throws(ProjectFault) -> ProjectText {
      ProjectText(path: path, bytes: try contents(of: path))
    }

    func isPackage(_ folder: String) -> Bool { kind(of: folder.appending(step: "Package.swift")) == .file }

    /// Among an app's own sources, a `Package.swift` may only declare a type of that name.
    func isPackageAmongSources(_ folder: String) -> Bool {
      guard isPackage(folder) else { return false }
      guard let manifest = try? text(of: folder.appending(step: "Package.swift")) else { return true }
      return SwiftWords(manifest.bytes).words.contains(.name("PackageDescription"))
    }

    /// The packages and the projects in a synchronized folder, at any depth.
    func packagesAndProjects(below folder: String) -> [String] {
      var found: [String] = []
      _ = try? swiftFiles(below: folder) { path in
        guard path.hasSuffix(".xcodeproj") || isPackageAmongSources(path) else { return !path.isBundle }
        found.append(path)
        return false
      }
      return found.sorted()
    }

    /// The files that are named, and those below the folders that are.
    func swiftFiles(at paths: [String]) throws(ProjectFault) -> [String] {
      var files: [String] = []
      for path in paths {
        guard let kind = kind(of: path) else { continue }
        files += kind == .file ? [path] : try swiftFiles(below: path) { _ in true }
      }
      return files
    }

    /// The Swift files below a folder, in order. `enters` is asked about each subfolder.
    func swiftFiles(below root: String, enters: (String) -> Bool) throws(ProjectFault) -> [String] {
      var files: [String] = []
      var visited: Set<String> = []
      var pending = [root]
      while let folder = pending.popLast() {
        guard visited.insert(identity(of: folder)).inserted else { continue }
        for entry in try entries(in: folder).sorted(by: { $0.path > $1.path }) {
          if entry.kind == .file { files.append(entry.path) } else if enters(entry.path) { pending.append(entry.path) }
        }
      }
      return files.sorted()
    }
  }

  // Paths are worked out from their text, as Xcode does, and stay relative where the project's own path is.
  extension String {
    func appending(step: String) -> String {
      let isAbsolute = step.utf8.first == 0x2F
      var steps: [Substring.UTF8View] = []
      for next in (isAbsolute ? step : self + "/" + step).utf8.split(separator: 0x2F)
      where !next.elementsEqual(".".utf8) {
        if next.elementsEqual("..".utf8), steps.last?.elementsEqual("..".utf8) == false {
          steps.removeLast()
        } else {
          steps.append(next)
        }
      }
      let joined = steps.map { String(Substring($0)) }.joined(separator: "/")
      return isAbsolute || utf8.first == 0x2F ? "/" + joined : joined.isEmpty ? "." : joined
    }

    var parentFolder: String { appending(step: "..") }

    var lastStep: String { utf8.split(separator: 0x2F).last.map { String(Substring($0)) } ?? self }

    /// What SwiftPM knows the package at this URL or path by.
    var packageIdentity: String { String(lastStep.dropLast(hasSuffix(".git") ? ".git".count : 0)).lowercased() }

    func isWithin(_ folder: String) -> Bool {
      self == folder || folder == "." || utf8.starts(with: (folder + "/").utf8)
    }

    /// Whether a folder of this name is one thing to a build, whose Swift files are not sources.
    var isBundle: Bool {
      [
        ".xcodeproj", ".xcworkspace", ".xcassets", ".xcdatamodeld", ".docc", ".playground", ".bundle", ".framework",
        ".xcframework", ".rkassets", ".xctemplate", ".swiftpm", ".app",
      ].contains(where: hasSuffix)
    }

    /// As Xcode and SwiftPM make a module's name of a product's.
    var asModuleName: String {
      var name = ""
      for scalar in unicodeScalars {
        let isAllowed = name.isEmpty ? scalar.properties.isXIDStart : scalar.properties.isXIDContinue
        name.unicodeScalars.append(isAllowed ? scalar : "_")
      }
      return name
    }
  }
#endif

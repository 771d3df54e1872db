#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// Lists the Swift files that one Xcode target compiles.
  struct TargetFiles {
    let reader: ProjectReader
    let id: String
    let target: ProjectFile.Object
    let settings: BuildSettings

    private var project: ProjectFile { reader.project }
    private var disk: any ProjectDisk { reader.disk }

    private var sourcePhases: [String] {
      target.strings("buildPhases").filter { project[$0]?.string("isa") == "PBXSourcesBuildPhase" }
    }

    func list() throws(ProjectFault) -> LocalTarget.Listing {
      var listing = LocalTarget.Listing()
      for entry in sourcePhases.compactMap({ project[$0] }).flatMap({ project.objects("files", of: $0) }) {
        guard let id = entry.string("fileRef"), let file = project[id],
          file.string("path")?.hasSuffix(".swift") == true,
          let path = locate(id, expecting: .file, listing: &listing)
        else { continue }
        listing.files.append(path)
      }
      for id in Set(project.members + target.strings("fileSystemSynchronizedGroups")).sorted() {
        guard let group = project[id], group.string("isa") == "PBXFileSystemSynchronizedRootGroup" else { continue }
        try addSynchronized(group, id: id, to: &listing)
      }
      let filters = BuildSettings.configurations(of: project).map {
        FileFilter(BuildSettings(project, target: target, configuration: $0, files: reader.configurationFiles))
      }
      listing.files = Set(listing.files).filter { file in filters.isEmpty || filters.contains { $0.keeps(file) } }
        .sorted()
      return listing
    }

    /// An exception takes a file out of a target that has the folder, and puts it into one that hasn't.
    private func addSynchronized(_ group: ProjectFile.Object, id groupID: String, to listing: inout LocalTarget.Listing)
      throws(ProjectFault)
    {
      let hasFolder = target.strings("fileSystemSynchronizedGroups").contains(groupID)
      let sets = project.objects("exceptions", of: group)
      let exceptions = sets.filter { $0.string("target") == id }.flatMap { $0.strings("membershipExceptions") }
      let compiled = sets.filter { $0.string("buildPhase").map(sourcePhases.contains) ?? false }
        .flatMap { $0.strings("membershipExceptions") }
      guard hasFolder || !exceptions.isEmpty || !compiled.isEmpty,
        let folder = locate(groupID, expecting: .folder, listing: &listing)
      else { return }

      let inside = { (names: [String]) in Set(names.map { folder.appending(step: "./" + $0) }) }
      let retyped = group.table("explicitFileTypes")?.entries.filter { $0.value.string != "sourcecode.swift" } ?? [:]
      let notSources = inside(group.strings("explicitFolders") + retyped.keys)
      let (excepted, added) = (inside(exceptions), inside(compiled))
      let files = try disk.swiftFiles(below: folder) { !$0.isBundle && !notSources.contains($0) && !disk.isPackage($0) }
      listing.files += files.filter { file in
        let trail = sequence(first: file) { $0 == folder || $0.lastStep == $0 ? nil : $0.parentFolder }
        let isExcepted = !excepted.isEmpty && trail.prefix(file.utf8.count).contains(where: excepted.contains)
        return !notSources.contains(file) && (added.contains(file) || hasFolder != isExcepted)
      }
    }

    /// Nil, with a warning, if the path can't be worked out or has nothing of that kind.
    private func locate(_ id: String, expecting kind: ProjectEntry.Kind, listing: inout LocalTarget.Listing) -> String?
    {
      guard let object = project[id] else { return nil }
      do {
        let path = try settings.path(of: id)
        if disk.kind(of: path) == kind { return path }
        listing.warnings.append(project.fault("'\(path)' is left out, because it doesn't exist", at: object))
      } catch {
        listing.warnings.append(reader.unknownPath(of: object, because: error))
      }
      return nil
    }
  }

  /// What `EXCLUDED_SOURCE_FILE_NAMES` and `INCLUDED_SOURCE_FILE_NAMES` say in one configuration.
  private struct FileFilter {
    private let excluded: [[UInt8]]
    private let included: [[UInt8]]

    init(_ settings: BuildSettings) {
      func patterns(_ name: String) -> [[UInt8]] {
        let parts = ((try? settings.value(of: name)) ?? "").split(separator: "\"", omittingEmptySubsequences: false)
        let words = parts.enumerated().flatMap {
          $0.offset.isMultiple(of: 2) ? $0.element.split(separator: " ") : [$0.element]
        }
        return words.map { Array(("/" + ".".appending(step: "./" + $0)).utf8) }
      }
      (excluded, included) = (patterns("EXCLUDED_SOURCE_FILE_NAMES"), patterns("INCLUDED_SOURCE_FILE_NAMES"))
    }

    func keeps(_ file: String) -> Bool {
      if excluded.isEmpty { return true }
      let steps = Array(file.utf8).split(separator: 0x2F)
      let fits = { (pattern: [UInt8]) in
        let wanted = pattern.split(separator: 0x2F)
        return wanted.count <= steps.count && zip(wanted, steps.suffix(wanted.count)).allSatisfy(Self.matches)
      }
      return !excluded.contains(where: fits) || included.contains(where: fits)
    }

    /// `*` stands for any run of characters, and `?` for one.
    private static func matches(_ pattern: ArraySlice<UInt8>, _ name: ArraySlice<UInt8>) -> Bool {
      var (pattern, name) = (pattern, name)
      var retry: (pattern: ArraySlice<UInt8>, name: ArraySlice<UInt8>)?
      while let next = name.first {
        if pattern.first == 0x2A {
          pattern = pattern.dropFirst()
          retry = (pattern, name)
        } else if pattern.first == next || pattern.first == 0x3F {
          (pattern, name) = (pattern.dropFirst(), name.dropFirst())
        } else if let last = retry {
          (pattern, name) = (last.pattern, last.name.dropFirst())
          retry = (pattern, name)
        } else {
          return false
        }
      }
      return pattern.allSatisfy { $0 == 0x2A }
    }
  }
#endif

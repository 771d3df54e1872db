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
          file.string("explicitFileType") ?? "sourcecode.swift" == "sourcecode.swift",
          let path = locate(id, expecting: .file, listing: &listing)
        else { continue }
        listing.files.append(path)
      }
      for id in Set(project.members + target.strings("fileSystemSynchronizedGroups")).sorted() {
        guard let group = project[id], group.string("isa") == "PBXFileSystemSynchronizedRootGroup" else { continue }
        try addSynchronized(group, id: id, to: &listing)
      }
      listing.files = Set(listing.files).sorted()
      applyFilters(to: &listing)
      return listing
    }

    /// Leaves out the files that no build compiles.
    private func applyFilters(to listing: inout LocalTarget.Listing) {
      let settings = { BuildSettings(project, target: target, build: $0, files: reader.configurationFiles) }
      let configurations = BuildSettings.configurations(of: project).map { settings(.init(configuration: $0)) }
      let root = disk.workingFolder.appending(step: project.sourceRoot)
      let filters = Set(configurations.flatMap(\.builds).map { FileFilter(settings($0), sourceRoot: root) })
      listing.warnings += configurations.flatMap(\.warnings)
      for name in Set(filters.flatMap(\.unknownNames)).sorted() {
        let message = "'EXCLUDED_SOURCE_FILE_NAMES' isn't applied, because it depends on the build variable '\(name)'"
        listing.warnings.append(project.fault(message, at: target))
      }
      if filters.isEmpty { return }
      listing.files.removeAll { file in
        let path = disk.workingFolder.appending(step: file)
        return !filters.contains { $0.keeps(path) }
      }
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
      let files = try disk.swiftFiles(below: folder) {
        !$0.isBundle && !notSources.contains($0) && !disk.isPackageAmongSources($0)
      }
      // Xcode passes over an exception that names a folder.
      listing.files += files.filter { file in
        !notSources.contains(file) && (added.contains(file) || hasFolder != excepted.contains(file))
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
#endif

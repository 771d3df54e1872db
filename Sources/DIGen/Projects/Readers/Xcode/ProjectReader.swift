#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// Finds the targets of one Xcode project, and the projects and packages that it refers to.
  struct ProjectReader {
    let project: ProjectFile
    let disk: any ProjectDisk
    let configurationFiles: ConfigurationFiles

    init(path: String, disk: any ProjectDisk) throws(ProjectFault) {
      project = try ProjectFile(path: path, disk: disk)
      self.disk = disk
      configurationFiles = ConfigurationFiles(disk: disk, sourceRoot: project.sourceRoot)
    }

    var targets: [LocalTarget] {
      project.root.strings("targets").compactMap { id in
        guard let object = project[id], object.string("isa") == "PBXNativeTarget", let name = object.string("name")
        else { return nil }
        return target(named: name, id: id, object: object)
      }
    }

    /// The paths of other projects and of local packages.
    func references(warnings: inout [ProjectFault]) throws(ProjectFault) -> [String] {
      let settings = BuildSettings(project, target: nil, files: configurationFiles)
      warnings += project.warnings
      var found: [String] = []
      for package in project.objects("packageReferences", of: project.root) {
        guard let path = package.string("relativePath").map(project.sourceRoot.appending) else { continue }
        if disk.isPackage(path) {
          found.append(path)
        } else {
          warnings.append(project.fault("there is no package at '\(path)', so its modules are left out", at: package))
        }
      }
      // A subproject needn't be in any group.
      let subprojects = project.root.entries["projectReferences"]?.elements.compactMap {
        $0.table?.string("ProjectRef")
      }
      for id in project.members + (subprojects ?? []).filter({ !project.members.contains($0) }) {
        guard let object = project[id], let name = object.string("path") else { continue }
        let type = object.string("lastKnownFileType") ?? object.string("explicitFileType")
        let isSynchronized = object.string("isa") == "PBXFileSystemSynchronizedRootGroup"
        let isProject = name.hasSuffix(".xcodeproj")
        guard isSynchronized || isProject || type == "wrapper" || type == "folder" || !name.lastStep.contains(".")
        else { continue }
        do {
          let path = try settings.path(of: id)
          if isProject || (object.entries["children"] == nil && disk.isPackage(path)) {
            found.append(path)
          } else if isSynchronized {
            found += disk.packagesAndProjects(below: path)
          }
        } catch {
          if isProject || type == "wrapper" { warnings.append(unknownPath(of: object, because: error)) }
        }
      }
      return found
    }

    func unknownPath(of object: ProjectFile.Object, because unknown: BuildSettings.Unknown) -> ProjectFault {
      project.fault(
        "'\(object.string("path") ?? "")' is left out, because its path depends on the build variable '\(unknown.name)'",
        at: object)
    }

    private func target(named name: String, id: String, object: ProjectFile.Object) -> LocalTarget {
      let settings = BuildSettings(project, target: object, files: configurationFiles)
      let sources = TargetFiles(reader: self, id: id, target: object, settings: settings)
      var target = LocalTarget(
        name: name, moduleName: name.asModuleName, kind: Self.kind(ofProduct: object.string("productType") ?? ""),
        home: project.path, list: sources.list)
      do {
        let moduleName = try settings.value(of: "SWIFT_MODULE_NAME")
        if !moduleName.isEmpty { target.moduleName = moduleName.asModuleName }
      } catch {
        target.doubt = project.fault(
          "the module of '\(name)' is taken to be '\(target.moduleName)', because its name depends on the build variable '\(error.name)'",
          at: object)
      }
      let flags = Self.swiftFlags(in: settings)
      let packageName = (try? settings.value(of: "SWIFT_PACKAGE_NAME")).flatMap { $0.isEmpty ? nil : $0 }
      target.packageName = packageName ?? flags.drop { $0 != "-package-name" }.dropFirst().first
      if flags.contains("-module-alias") {
        let message = "the module alias of '\(name)' isn't applied, so a local module that it renames is left out"
        target.doubt = target.doubt ?? project.fault(message, at: object)
      }
      target.sdk = try? settings.value(of: "SDKROOT")
      target.dependencies = project.objects("dependencies", of: object).compactMap(dependency)
      for product in project.objects("packageProductDependencies", of: object) {
        guard let name = product.string("productName") else { continue }
        target.productNames.append(name)
        target.remoteProducts[name] = project[product.string("package")]?.string("repositoryURL")?.packageIdentity
      }
      return target
    }

    /// A proxy's portal is the project itself, or the file of another.
    private func dependency(_ object: ProjectFile.Object) -> LocalTarget.Dependency? {
      if let name = project[object.string("target")]?.string("name") {
        return .init(name: name, project: project.path.lastStep)
      }
      guard let proxy = project[object.string("targetProxy")], let name = proxy.string("remoteInfo") else { return nil }
      let portal = project[proxy.string("containerPortal")]
      let home = portal?.string("isa") == "PBXProject" ? project.path : portal?.string("path")
      return .init(name: name, project: home?.lastStep)
    }

    private static func swiftFlags(in settings: BuildSettings) -> [String] {
      let flags = (try? settings.forPatterns(sourceRoot: ".").value(of: "OTHER_SWIFT_FLAGS")) ?? ""
      return flags.shellWords
    }

    private static func kind(ofProduct identifier: String) -> LocalTarget.Kind {
      switch identifier.split(separator: ".").dropFirst(3).first {
      case "application": .app
      case "tool": .executable
      case "framework", "library": .library
      default: .other
      }
    }
  }
#endif

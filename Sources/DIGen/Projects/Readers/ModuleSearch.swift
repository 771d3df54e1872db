#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// A target's own files, and the local modules that it imports, however indirectly.
  struct ModuleSearch {
    private(set) var sources: SourceList
    private(set) var warnings: [ProjectFault] = []
    /// The files besides sources that the result was read from.
    private(set) var descriptions: [String]
    private let catalogue: TargetCatalogue
    private let main: LocalTarget

    /// The modules that are `given` aren't looked for, but what they import is.
    init(for main: LocalTarget, in catalogue: TargetCatalogue, given: [SourceList.Module] = [], disk: any ProjectDisk)
      throws(ProjectFault)
    {
      self.catalogue = catalogue
      self.main = main
      sources = SourceList(moduleName: main.moduleName)
      descriptions = catalogue.descriptions
      if let (path, list) = try SourceList.find(for: main, besides: catalogue.path, disk: disk) {
        descriptions.append(path)
        sources = list
        if list.moduleName == nil { sources.moduleName = main.moduleName }
        if list.paths.isEmpty { sources.paths = try files(of: main) }
        try warnOfSharedFiles(given: given, disk: disk)
        return
      }
      sources.paths = try files(of: main)
      try addModules(besides: given, disk: disk)
      try warnOfSharedFiles(given: given, disk: disk)
      // A library whose name is a guess may be one that was imported under another.
      let doubts = ([main] + catalogue.targets.filter { $0.kind == .library }).compactMap(\.doubt)
      var seen: Set<ProjectFault> = []
      warnings = (catalogue.warnings + doubts + warnings).filter { seen.insert($0).inserted }
    }

    private mutating func files(of target: LocalTarget) throws(ProjectFault) -> [String] {
      let listing = try target.list()
      warnings += listing.warnings
      return listing.files
    }

    /// Such a file declares its types once for each module, and DIGen can only bind them once.
    private mutating func warnOfSharedFiles(given: [SourceList.Module], disk: any ProjectDisk) throws(ProjectFault) {
      let annotations = ["@Injectable", "@Provides", "@Container", "@Factory"].map { Array($0.utf8) }
      var owners: [String: String] = [:]
      let found = sources.modules.filter { module in !given.contains { $0.name == module.name } }
      for module in given + found + [.init(name: main.moduleName, isInSamePackage: true, paths: sources.paths)] {
        for path in try disk.swiftFiles(at: module.paths) {
          let identity = disk.identity(of: path)
          let owner = owners[identity, default: module.name]
          owners[identity] = owner
          if owner == module.name { continue }
          let bytes = try disk.contents(of: path)
          guard bytes.indices.contains(where: { start in annotations.contains(where: bytes[start...].starts) }) else {
            continue
          }
          let loss = module.name == main.moduleName ? ", and DIGen only reads it as a part of '\(owner)'" : ""
          let message =
            "'\(owner)' and '\(module.name)' both have this annotated file\(loss); take it out of one of them"
          warnings.append(ProjectFault(message, in: path))
        }
      }
    }

    private mutating func addModules(besides given: [SourceList.Module], disk: any ProjectDisk) throws(ProjectFault) {
      var settled = Set([main.moduleName] + given.map(\.name))
      var asked: Set<String> = []
      let own = try sources.paths + disk.swiftFiles(at: given.flatMap(\.paths))
      var pending = [(target: main, files: own)][...]
      while let (importer, importing) = pending.popFirst() {
        for file in importing {
          for (module, isTestable) in SwiftWords.imports(in: try disk.contents(of: file)) {
            guard !settled.contains(module), asked.insert(module).inserted || isTestable else { continue }
            guard let target = target(making: module, for: importer, isTestable: isTestable, disk: disk) else {
              if let fault = catalogue.fault(hiding: module) { throw fault }
              continue
            }
            settled.insert(module)
            let files = try files(of: target)
            if files.isEmpty { continue }
            let isSamePackage = target.packageName != nil && target.packageName == main.packageName
            sources.modules.append(.init(name: module, isInSamePackage: isSamePackage, paths: files))
            pending.append((target, files))
          }
        }
      }
      sources.modules.sort { $0.name < $1.name }
    }

    /// An iOS and a macOS framework often make modules of one name.
    private mutating func target(
      making module: String, for importer: LocalTarget, isTestable: Bool, disk: any ProjectDisk
    ) -> LocalTarget? {
      let isImportable = { (target: LocalTarget) in target.kind == .library || isTestable }
      var candidates = catalogue.targets.filter { $0.moduleName == module && isImportable($0) }
      if let remote = importer.remoteProducts[module] ?? main.remoteProducts[module] {
        // A local package of the same identity takes the remote one's place.
        candidates = candidates.filter {
          disk.workingFolder.appending(step: $0.home).packageIdentity == remote || importer.depends(on: $0)
        }
        if candidates.isEmpty { return nil }
      }
      // A framework target may be left over from before the module became a package.
      let linked = Set(importer.productNames + main.productNames)
      let isLinked = linked.contains(module) || candidates.contains { !linked.isDisjoint(with: $0.containingProducts) }
      if isLinked || !importer.home.hasSuffix(".xcodeproj") {
        candidates.removeAll { $0.home.hasSuffix(".xcodeproj") && !importer.depends(on: $0) }
      }
      let preferences: [(LocalTarget) -> Bool] = [
        { [main] in importer.depends(on: $0) || main.depends(on: $0) },
        { [main] in $0.sdk == main.sdk }, { $0.home == importer.home },
      ]
      for isPreferred in preferences where candidates.contains(where: isPreferred) {
        candidates = candidates.filter(isPreferred)
      }
      if candidates.count > 1 {
        let names = candidates.map { "'\($0.name)' in \($0.home)" }.joined(separator: ", ")
        warnings.append(
          ProjectFault("several targets make '\(module)', and the first is taken: \(names)", in: main.home))
      }
      return candidates.first ?? catalogue.computedTarget(named: module).flatMap { isImportable($0) ? $0 : nil }
    }
  }
#endif

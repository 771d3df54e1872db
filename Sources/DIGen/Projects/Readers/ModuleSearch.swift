#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// A target's own files, and the local modules that it imports, however indirectly.
  struct ModuleSearch {
    private(set) var sources: SourceList
    private(set) var warnings: [ProjectFault] = []
    /// The files besides sources that the result was read from.
    private(set) var descriptions: [String]
    private let catalogue: TargetCatalogue
    private let main: LocalTarget

    init(for main: LocalTarget, in catalogue: TargetCatalogue, disk: any ProjectDisk) throws(ProjectFault) {
      self.catalogue = catalogue
      self.main = main
      sources = SourceList(moduleName: main.moduleName)
      descriptions = catalogue.descriptions
      if let (path, list) = try SourceList.find(for: main, besides: catalogue.path, disk: disk) {
        descriptions.append(path)
        sources = list
        if list.moduleName == nil { sources.moduleName = main.moduleName }
        if list.paths.isEmpty { sources.paths = try files(of: main) }
        return
      }
      sources.paths = try files(of: main)
      try addModules(disk: disk)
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

    private mutating func addModules(disk: any ProjectDisk) throws(ProjectFault) {
      var settled: Set = [main.moduleName]
      var asked: Set<String> = []
      var pending = [(target: main, files: sources.paths)][...]
      while let (importer, importing) = pending.popFirst() {
        for file in importing {
          for (module, isTestable) in SwiftWords.imports(in: try disk.contents(of: file)) {
            guard !settled.contains(module), asked.insert(module).inserted || isTestable else { continue }
            guard let target = target(making: module, for: importer, isTestable: isTestable) else {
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
    private mutating func target(making module: String, for importer: LocalTarget, isTestable: Bool) -> LocalTarget? {
      let isImportable = { (target: LocalTarget) in target.kind == .library || isTestable }
      var candidates = catalogue.targets.filter { $0.moduleName == module && isImportable($0) }
      // A framework target may be left over from before the module became a package.
      if (importer.productNames + main.productNames).contains(module) {
        candidates.removeAll { $0.home.hasSuffix(".xcodeproj") && !importer.dependencyNames.contains($0.name) }
      }
      let preferences: [(LocalTarget) -> Bool] = [
        { [main] in importer.dependencyNames.contains($0.name) || main.dependencyNames.contains($0.name) },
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

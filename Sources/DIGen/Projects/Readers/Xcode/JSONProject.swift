#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// Turns a `project.xcproj` into the objects of a `project.pbxproj`, so that one model stands behind both.
  struct JSONProject {
    typealias Table = PropertyList.Table

    static let rootID = "project"
    private static let pathBases = [
      "PROJECT": "SOURCE_ROOT", "PRODUCTS": "BUILT_PRODUCTS_DIR", "SDK": "SDKROOT", "DEVELOPER": "DEVELOPER_DIR",
    ]

    private(set) var objects: [String: PropertyList] = [:]
    /// What it holds that can't be worked out.
    private(set) var warnings: [String] = []
    private let project: Table
    /// Each file and group by the names that lead to it in the navigator, and also by `id:` and its ID if it has one.
    private var references: [[String]: String] = [:]
    /// For the ID of each build phase that has one: its target's name and its kind.
    private var phases: [String: (target: String, kind: String)] = [:]
    /// By target: its build files, and its synchronized folders.
    private var buildFiles: [String: [String]] = [:]
    private var folders: [String: [String]] = [:]

    init(_ project: Table) {
      self.project = project
      for capability in project.strings("required-capabilities") {
        warnings.append("the project needs '\(capability)', which DIGen doesn't know, so it may misread the project")
      }
      let targets = project.tables("targets").filter { $0.string("kind") ?? "native" == "native" }
      for target in targets { notePhases(of: target) }
      let files = project.tables("files").map { addReference($0, below: []) }
      let packages = project.tables("packages").compactMap { $0.string("path") }.map {
        add(["relativePath": .string($0)])
      }
      add(
        [
          "isa": .string("PBXProject"), "mainGroup": .string(add(["children": .strings(files)])),
          "targets": .strings(targets.map { addTarget($0) }), "packageReferences": .strings(packages),
          "buildConfigurationList": .string(addConfigurations(of: project, listedIn: "configurations")),
        ], as: Self.rootID)
    }

    @discardableResult private mutating func add(_ entries: [String: PropertyList?], as id: String? = nil) -> String {
      let id = id ?? "object \(objects.count)"
      objects[id] = .table(Table(entries: entries.compactMapValues { $0 }))
      return id
    }

    private static func id(ofTarget name: String) -> String { "target " + name }
    private static func id(ofSourcesOf target: String) -> String { "sources " + target }

    private mutating func notePhases(of target: Table) {
      for phase in target.tables("build-phases") {
        guard let id = phase.string("id") else { continue }
        phases["id:" + id] = (target.string("name") ?? "", phase.string("kind") ?? "")
      }
    }

    // MARK: - Files

    private mutating func addReference(_ reference: Table, below parentNames: [String]) -> String {
      let (tree, path) = Self.parts(ofPath: reference.string("path") ?? "")
      let names = parentNames + [reference.string("name") ?? path.lastStep]
      let id = add([:])
      var entries: [String: PropertyList?] = ["sourceTree": .string(tree), "path": path.isEmpty ? nil : .string(path)]
      switch reference.string("kind") ?? "file-reference" {
      case "file-reference":
        entries["explicitFileType"] = reference.entries["type"]
        addBuildFiles(of: reference, id: id, path: path)
      case "folder": entries.merge(entriesOfFolder(reference, id: id)) { $1 }
      case "group", "variant-group", "version-group":
        entries["children"] = .strings(reference.tables("children").map { addReference($0, below: names) })
      case let kind: warnings.append("'\(path)' is left out, because DIGen doesn't know the kind '\(kind)'")
      }
      references[names] = id
      if let written = reference.string("id") { references[["id:" + written]] = id }
      return add(entries, as: id)
    }

    /// `<PROJECT>/App` and `<USER:SHARED>/Kit` name what they are relative to.
    private static func parts(ofPath written: String) -> (tree: String, path: String) {
      guard written.hasPrefix("<"), let end = written.firstIndex(of: ">") else {
        return ("<group>", written.hasPrefix("\\<") ? String(written.dropFirst()) : written)
      }
      let base = String(written[..<end].dropFirst())
      let tree = base.hasPrefix("USER:") ? String(base.dropFirst("USER:".count)) : pathBases[base] ?? base
      return (tree, String(written[end...].dropFirst(2)))
    }

    private mutating func addBuildFiles(of file: Table, id: String, path: String) {
      for membership in file.entries["target-membership"]?.elements ?? [] {
        guard let target = target(compiling: membership.table?.entries["build-phase"] ?? membership, for: path) else {
          continue
        }
        buildFiles[target, default: []].append(add(["fileRef": .string(id)]))
      }
    }

    /// Nil unless the reference is to the phase in which a target compiles its sources.
    private mutating func target(compiling phase: PropertyList, for path: String) -> String? {
      let names = Self.names(in: phase)
      guard let (target, kind) = names.count > 1 ? (names[0], names[1]) : names.first.flatMap({ phases[$0] }) else {
        warnings.append(
          "'\(path)' is left out of the build phase '\(names.joined())', because no target has that phase")
        return nil
      }
      return kind == "compile-sources" ? target : nil
    }

    /// A reference is written with slashes, or as a list if a name holds one.
    private static func names(in reference: PropertyList) -> [String] {
      if let text = reference.string {
        return text.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
      }
      return reference.elements.compactMap { $0.string ?? $0.table?.string("name") }
    }

    private mutating func entriesOfFolder(_ folder: Table, id: String) -> [String: PropertyList?] {
      for target in folder.strings("target-membership") { folders[target, default: []].append(id) }
      let exceptions = folder.tables("membership-exceptions").map { set in
        let compiler = set.entries["build-phase"].flatMap { target(compiling: $0, for: folder.string("path") ?? "") }
        return add([
          // Which of the two words it has changes nothing.
          "membershipExceptions": set.entries["inclusions"] ?? set.entries["exclusions"],
          "target": set.string("target").map { .string(Self.id(ofTarget: $0)) },
          "buildPhase": compiler.map { .string(Self.id(ofSourcesOf: $0)) },
        ])
      }
      return [
        "isa": .string("PBXFileSystemSynchronizedRootGroup"), "exceptions": .strings(exceptions),
        "explicitFolders": folder.entries["opaque-folders"], "explicitFileTypes": folder.entries["file-types"],
      ]
    }

    // MARK: - Targets

    private mutating func addTarget(_ target: Table) -> String {
      let name = target.string("name") ?? ""
      let sources = add(
        ["isa": .string("PBXSourcesBuildPhase"), "files": .strings(buildFiles[name] ?? [])],
        as: Self.id(ofSourcesOf: name))
      let proxies = (target.entries["dependencies"]?.elements ?? []).compactMap { addDependency($0) }
      let products = (target.tables("dependencies") + target.tables("package-product-members")).compactMap {
        addProduct($0)
      }
      let type =
        target.string("product-type").map { "com.apple.product-type." + $0 } ?? target.string("full-product-type")
      return add(
        [
          "isa": .string("PBXNativeTarget"), "name": .string(name), "productType": type.map(PropertyList.string),
          "buildPhases": .strings([sources]), "dependencies": .strings(proxies),
          "packageProductDependencies": .strings(products),
          "fileSystemSynchronizedGroups": .strings(folders[name] ?? []),
          "buildConfigurationList": .string(addConfigurations(of: target, listedIn: "specialized-configurations")),
        ], as: Self.id(ofTarget: name))
    }

    /// Nil for a dependency that is no package's product. Only a remote one names a package that the project has no path of.
    private mutating func addProduct(_ product: Table) -> String? {
      guard let name = product.string("product-name") else { return nil }
      let local = project.tables("packages").compactMap { $0.string("path")?.packageIdentity }
      let remote = product.string("package").flatMap {
        local.contains($0.lowercased()) ? nil : add(["repositoryURL": .string($0)])
      }
      return add(["productName": .string(name), "package": remote.map(PropertyList.string)])
    }

    /// Nil for one that is no target.
    private mutating func addDependency(_ dependency: PropertyList) -> String? {
      guard let name = dependency.string ?? dependency.table?.string("target") else { return nil }
      var portal: String? = Self.rootID
      if let other = dependency.table?.entries["project"] { portal = references[Self.names(in: other)] }
      let proxy = add(["remoteInfo": .string(name), "containerPortal": portal.map(PropertyList.string)])
      return add(["targetProxy": .string(proxy)])
    }

    /// All configurations have the owner's one table of settings, whose names may end in `[config=Debug]`.
    private mutating func addConfigurations(of owner: Table, listedIn key: String) -> String {
      let names = (project.entries["configurations"]?.elements ?? []).compactMap {
        $0.string ?? $0.table?.string("name")
      }
      let configurations = names.map { name in
        let file = owner.tables(key).first { $0.string("name") == name }?.entries["file"]
        let steps = file?.table?.entries["relative-path"].map { Self.names(in: $0).joined(separator: "/") }
        return add([
          "name": .string(name), "buildSettings": owner.entries["build-settings"],
          "baseConfigurationReferenceAnchor": file.flatMap { anchor(of: $0) }.map(PropertyList.string),
          "baseConfigurationReferenceRelativePath": steps.map(PropertyList.string),
        ])
      }
      return add([
        "buildConfigurations": .strings(configurations),
        "defaultConfigurationName": project.entries["default-configuration"],
      ])
    }

    private mutating func anchor(of file: PropertyList) -> String? {
      let names = Self.names(in: file.table?.entries["anchor"] ?? file)
      if let id = references[names] { return id }
      warnings.append(
        "the settings of '\(names.joined(separator: "/"))' are left out, because the project has no such file")
      return nil
    }
  }

  extension PropertyList {
    fileprivate static func strings(_ strings: [String]) -> PropertyList { .array(strings.map(PropertyList.string)) }
  }

  extension PropertyList.Table {
    fileprivate func tables(_ key: String) -> [Self] { entries[key]?.elements.compactMap(\.table) ?? [] }
  }
#endif

#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// The targets of a package on this disk.
  struct LocalPackage {
    /// A declaration whose name has an expression, with the value that this must have.
    private struct ComputedDeclaration {
      var declaration: Manifest.Declaration
      var values: [String: String]
    }

    private static let sourceFolders = ["Sources", "Source", "src", "srcs"]
    /// SwiftPM looks into every other kind of folder.
    private static let closedFolders = [
      ".xcodeproj", ".xcworkspace", ".playground", ".docc", ".xcassets", ".xcdatamodeld", ".rkassets",
    ]

    let folder: String
    private let choice: ManifestChoice
    private let manifest: Manifest
    private let remoteProducts: [String: String]
    private let disk: any ProjectDisk

    init(folder: String, disk: any ProjectDisk) throws(ProjectFault) {
      self.folder = folder
      self.disk = disk
      choice = try ManifestChoice(in: folder, disk: disk)
      manifest = try Manifest(disk.text(of: choice.path))
      remoteProducts = manifest.remoteProducts
    }

    var manifestPath: String { choice.path }

    /// Those whose names are written out.
    var targets: [LocalTarget] {
      var seen: Set<String> = []
      return manifest.declarations.compactMap(\.name.text).filter { seen.insert($0).inserted }.compactMap { name in
        guard let declaration = manifest.declaration(named: name) else { return nil }
        // A bare `.target(name:)` may only be a dependency on a target that a helper declares.
        let computed =
          declaration.isBare ? computedDeclarations(making: name, onlyCertain: declaration.isDeclaring).first : nil
        return target(named: name, by: computed?.declaration ?? declaration, values: computed?.values ?? [:])
      }
    }

    /// A target that a helper function or a loop declares, if the folder that it would have exists. `name` is its own or its module's.
    func computedTarget(named name: String) -> LocalTarget? {
      let written = manifest.words.compactMap { if case .string(let parts) = $0 { parts.text } else { nil } }
      let withHyphens = String(name.map { $0 == "_" ? "-" : $0 })
      let spellings = written.filter { $0.asModuleName == name } + [withHyphens]
      for candidate in [name] + spellings.filter({ $0 != name }) {
        guard let chosen = computedDeclarations(making: candidate).first else { continue }
        return target(named: candidate, by: chosen.declaration, values: chosen.values)
      }
      return nil
    }

    /// Those of the helpers that are called with this name, or else all that may be.
    private func computedDeclarations(making name: String, onlyCertain: Bool = false) -> [ComputedDeclaration] {
      var certain: [ComputedDeclaration] = []
      var possible: [ComputedDeclaration] = []
      for declaration in manifest.declarations {
        guard let values = declaration.name.values(making: name), let (parameter, value) = values.first,
          path(ofTarget: name, by: declaration, values: values) != nil
        else { continue }
        let computed = ComputedDeclaration(declaration: declaration, values: values)
        switch manifest.arguments(for: parameter, around: declaration)?.contains(value) {
        case true?: certain.append(computed)
        case nil where !fitsAnyName(declaration): possible.append(computed)
        default: break
        }
      }
      let found = certain.isEmpty && !onlyCertain ? possible : certain
      // A helper may declare either a test or a library, and only a library is looked for by its name.
      let ranks = found.map { ($0.declaration.isDeclaring ? 0 : 2) + ($0.declaration.isTest ? 1 : 0) }
      return found.indices.sorted { (ranks[$0], $0) < (ranks[$1], $1) }.map { found[$0] }
    }

    /// Its name is an expression that no call settles, and its folder would be the same whatever the name.
    private func fitsAnyName(_ declaration: Manifest.Declaration) -> Bool {
      let values = declaration.name.values(making: declaration.name.written)
      guard let parameter = values?.keys.first, let path = declaration.path else { return false }
      return !path.contains(.code(parameter)) && manifest.arguments(for: parameter, around: declaration) == nil
    }

    /// The folders of the local packages that it depends on.
    func references(warnings: inout [ProjectFault]) -> [String] {
      for declaration in manifest.declarations where declaration.name.text == nil && !declaration.isTest {
        let values = declaration.name.values(making: declaration.name.written)
        let hasUnknownPath = declaration.path.map { $0.text(given: values ?? [:]) == nil } ?? false
        let mayBeMoved = declaration.path == nil && manifest.laterChanges.contains { $0.property == "path" }
        guard values == nil || hasUnknownPath || mayBeMoved || fitsAnyName(declaration) else { continue }
        warnings.append(
          unknown(
            "the targets that this line declares may be left out", part: "their names or paths",
            at: declaration.offset))
      }
      for offset in manifest.aliasOffsets {
        let message =
          "this module alias isn't applied, so a local module that it renames is left out or has its old name"
        warnings.append(manifest.text.fault(message, at: offset))
      }
      return manifest.localDependencies.compactMap { written, offset in
        let path = written.text.map {
          folder.appending(step: $0.hasPrefix("file://") ? String($0.dropFirst("file://".count)) : $0)
        }
        if let path, disk.isPackage(path) { return path }
        warnings.append(
          path.map { manifest.text.fault("there is no package at '\($0)', so its modules are left out", at: offset) }
            ?? unknown("the package at '\(written.written)' is left out", at: offset))
        return nil
      }
    }

    private func unknown(_ consequence: String, part: String = "its value", at offset: Int) -> ProjectFault {
      manifest.text.fault(
        "\(consequence), because only running the manifest would tell \(part)", at: offset)
    }

    private func target(named name: String, by declaration: Manifest.Declaration, values: [String: String])
      -> LocalTarget
    {
      LocalTarget(
        name: name, moduleName: name.asModuleName, kind: declaration.kind, home: folder,
        packageName: declaration.hasPackageAccess ? disk.identity(of: folder) : nil,
        containingProducts: manifest.products[name] ?? [], remoteProducts: remoteProducts
      ) { () throws(ProjectFault) in try list(name, by: declaration, values: values) }
    }

    private func path(ofTarget name: String, by declaration: Manifest.Declaration, values: [String: String]) -> String?
    {
      let usual = (declaration.isTest ? ["Tests"] : []) + Self.sourceFolders
      var steps = usual.map { $0 + "/" + name }
      // The only target of its kind may have the whole folder.
      let siblings = Set(manifest.declarations.filter { $0.isTest == declaration.isTest }.map(\.name))
      if siblings.count == 1, values.isEmpty { steps += usual }
      if let written = declaration.path { steps = written.text(given: values).map { [$0] } ?? [] }
      return steps.map(folder.appending).first { disk.kind(of: $0) == .folder }
    }

    /// Why the target may have other files than its declaration says.
    private func doubts(about name: String, by declaration: Manifest.Declaration) -> [ProjectFault] {
      var doubts = choice.warning.map { [$0] } ?? []
      let namesakes =
        declaration.name.text == nil
        ? computedDeclarations(making: name).map(\.declaration) : manifest.declarations.filter { $0.name.text == name }
      let rivals = namesakes.filter { $0.isDeclaring && !$0.hasSameFiles(as: declaration) }
      if let rival = rivals.first {
        let message =
          "this declaration of '\(name)' isn't applied, because only running the manifest would tell which one counts"
        doubts.append(manifest.text.fault(message, at: rival.offset))
      }
      if let label = declaration.foreignLabel {
        let message = "'\(label):' isn't applied to '\(name)', because the manifest's own function isn't run"
        doubts.append(manifest.text.fault(message, at: declaration.offset))
      } else if manifest.mayCallOverload(declaration) {
        let message =
          "'\(name)' may have other files, because this may call the manifest's own function, which isn't run"
        doubts.append(manifest.text.fault(message, at: declaration.offset))
      }
      for (property, offset) in manifest.laterChanges {
        doubts.append(
          manifest.text.fault("this change to '\(property)' isn't applied, because the manifest isn't run", at: offset))
      }
      return doubts
    }

    private func list(_ name: String, by declaration: Manifest.Declaration, values: [String: String])
      throws(ProjectFault) -> LocalTarget.Listing
    {
      guard let root = path(ofTarget: name, by: declaration, values: values) else {
        let isComputed = declaration.path.map { $0.text(given: values) == nil } ?? false
        let missing = manifest.text.fault(
          "'\(name)' is left out, because its folder doesn't exist", at: declaration.offset)
        let computed = unknown("'\(name)' is left out", part: "its path", at: declaration.offset)
        return .init(warnings: [isComputed || manifest.mayCallOverload(declaration) ? computed : missing])
      }
      var listing = LocalTarget.Listing(warnings: doubts(about: name, by: declaration))
      for pattern in declaration.excluded + (declaration.sources ?? []) where pattern.text(given: values) == nil {
        listing.warnings.append(unknown("'\(pattern.written)' isn't applied to '\(name)'", at: declaration.offset))
      }
      let paths = { (patterns: [Manifest.Pattern]) in patterns.compactMap { $0.text(given: values) }.map(root.appending)
      }
      let excluded = paths(declaration.excluded)
      let chosen = declaration.sources.flatMap { paths($0).count == $0.count ? paths($0) : nil } ?? [root]
      let files = try disk.swiftFiles(below: root) {
        !Self.closedFolders.contains(where: $0.hasSuffix) && !excluded.contains($0)
      }
      listing.files = files.filter { file in
        let isManifest =
          file.parentFolder == folder && (file.lastStep == "Package.swift" || file.lastStep.hasPrefix("Package@swift-"))
        return !isManifest && !excluded.contains(file) && chosen.contains(where: file.isWithin)
      }
      return listing
    }
  }
#endif

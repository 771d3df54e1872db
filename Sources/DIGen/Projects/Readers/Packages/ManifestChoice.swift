#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// Which of a package's manifests SwiftPM reads, where some are named like `Package@swift-6.0.swift`.
  struct ManifestChoice {
    /// The oldest toolchain that DIGen works with, and one that is newer than any of its major version.
    private static let toolchains = [[6, 2], [6, 99]]

    /// The newest toolchain's.
    let path: String
    /// Set if an older toolchain reads another.
    private(set) var warning: ProjectFault?

    init(in folder: String, disk: any ProjectDisk) throws(ProjectFault) {
      let plain = folder.appending(step: "Package.swift")
      let others = ((try? disk.entries(in: folder)) ?? []).map(\.path).sorted().compactMap { path in
        let name = path.lastStep
        return name.hasPrefix("Package@swift-")
          ? (path: folder.appending(step: name), version: Self.version(in: name)) : nil
      }
      guard !others.isEmpty else {
        path = plain
        return
      }
      let ownVersion =
        try disk.text(of: plain).lines.first {
          $0.lowercased().split(separator: ":").first?.hasSuffix("swift-tools-version") == true
        }.map(Self.version) ?? []
      let toolchains =
        (Self.toolchains + others.map(\.version).filter { !$0.lexicographicallyPrecedes(Self.toolchains[0]) })
        .sorted { $0.lexicographicallyPrecedes($1) }
      let choices = toolchains.map { toolchain in
        // One that is named for this very toolchain wins. Any other must be newer than the plain manifest.
        let exact = others.filter { toolchain.starts(with: $0.version) }.max { $0.version.count < $1.version.count }
        let usable = others.filter {
          ownVersion.lexicographicallyPrecedes($0.version) && !toolchain.lexicographicallyPrecedes($0.version)
        }
        return (exact ?? usable.max { $0.version.lexicographicallyPrecedes($1.version) })?.path ?? plain
      }
      let newest = choices[choices.count - 1]
      path = newest
      warning = choices.first { $0 != newest }.map {
        ProjectFault("this manifest is read, but some toolchains read '\($0.lastStep)' in its place", in: newest)
      }
    }

    /// The numbers of the first version in the text.
    private static func version(in text: String) -> [Int] {
      text.drop { !$0.isNumber }.prefix { $0.isNumber || $0 == "." }.split(separator: ".").compactMap { Int($0) }
    }
  }
#endif

import DIGenCommandLine

/// Tells the command plugin which targets use the build plugin, which SwiftPM doesn't. It isn't a command for users.
package enum PluginUsers {
  package static let commandName = "_plugin-users"

  /// A line for each target of which the manifests leave no doubt: `uses NAME`, or `lacks NAME`.
  package static func list(inManifestAt path: String) -> String {
    // SwiftPM may have run a versioned manifest instead, so only what all of them say counts.
    let entries = (try? SystemDisk().entries(in: path.parentFolder)) ?? []
    let versioned = entries.map(\.path).filter { $0.lastStep.hasPrefix("Package@swift-") && $0.hasSuffix(".swift") }
    return versioned.reduce(lines(forManifestAt: path)) { $0.intersection(lines(forManifestAt: $1)) }.sorted().joined()
  }

  private static func lines(forManifestAt path: String) -> Set<String> {
    // SwiftPM has run this manifest. If DIGen can't read it, the plugin goes on without knowing.
    guard let manifest = try? Manifest(SystemDisk().text(of: path)) else { return [] }
    let hasComputedNames = manifest.declarations.contains { $0.name.text == nil }
    let mayChangePlugins = manifest.mayChangePlugins
    var lines: Set<String> = []
    for case (let name?, let declarations) in Dictionary(grouping: manifest.declarations, by: \.name.text) {
      // A bare `.target(name:)` may only name a dependency that a helper function declares.
      let isDeclaredInSight = !hasComputedNames || !declarations.allSatisfy(\.isBare)
      if declarations.contains(where: { $0.plugins.contains("DIGenPlugin") }) {
        lines.insert("uses \(name)\n")
      } else if isDeclaredInSight, !mayChangePlugins, !declarations.contains(where: \.mayHaveMorePlugins) {
        lines.insert("lacks \(name)\n")
      }
    }
    return lines
  }
}

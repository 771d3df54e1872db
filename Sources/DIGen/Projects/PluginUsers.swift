import DIGenCommandLine

/// Tells the command plugin which targets use the build plugin, which SwiftPM doesn't. It isn't a command for users.
package enum PluginUsers {
  package static let commandName = "_plugin-users"

  /// A line for each target of which the manifest leaves no doubt: `uses NAME`, or `lacks NAME`.
  package static func list(inManifestAt path: String) -> String {
    // SwiftPM has run this manifest. If DIGen can't read it, the plugin goes on without knowing.
    guard let manifest = try? Manifest(SystemDisk().text(of: path)), !hasVersionedManifest(beside: path) else {
      return ""
    }
    let hasComputedNames = manifest.declarations.contains { $0.name.text == nil }
    var lines = ""
    for case (let name?, let declarations) in Dictionary(grouping: manifest.declarations, by: \.name.text) {
      // A bare `.target(name:)` may only name a dependency that a helper function declares.
      let isDeclaredInSight = !hasComputedNames || !declarations.allSatisfy(\.isBare)
      if declarations.contains(where: { $0.plugins?.contains("DIGenPlugin") == true }) {
        lines += "uses \(name)\n"
      } else if isDeclaredInSight, !manifest.mayChangePlugins, declarations.allSatisfy({ $0.plugins != nil }) {
        lines += "lacks \(name)\n"
      }
    }
    return lines
  }

  /// SwiftPM may then have run that one.
  private static func hasVersionedManifest(beside path: String) -> Bool {
    let entries = (try? SystemDisk().entries(in: path.parentFolder)) ?? []
    return entries.contains { $0.path.lastStep.hasPrefix("Package@swift-") }
  }
}

import DIGenCommandLine

/// Tells the command plugin which targets use the build plugin, which SwiftPM doesn't. It isn't a command for users.
package enum PluginUsers {
  package static let commandName = "_plugin-users"

  /// A line for each target whose name and plugins are written out: `uses NAME`, or `lacks NAME`.
  package static func list(inManifestAt path: String) -> String {
    // SwiftPM has run this manifest. If DIGen can't read it, the plugin goes on without knowing.
    guard let manifest = try? Manifest(SystemDisk().text(of: path)) else { return "" }
    let names = Set(manifest.declarations.compactMap(\.name.text))
    let lines = names.sorted().compactMap { name -> String? in
      guard let plugins = manifest.declaration(named: name)?.plugins else { return nil }
      return (plugins.contains("DIGenPlugin") ? "uses " : "lacks ") + name + "\n"
    }
    return lines.joined()
  }
}

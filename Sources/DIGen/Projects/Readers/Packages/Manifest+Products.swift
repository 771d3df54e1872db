#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  extension Manifest {
    /// For each product that it takes from a package at a URL, that package's identity.
    var remoteProducts: [String: String] {
      let remotes = Set(calls(of: "package").compactMap { text(of: "url", in: $0)?.packageIdentity })
      var found: [String: String] = [:]
      for call in calls(of: "product") {
        guard let name = text(of: "name", in: call), let package = text(of: "package", in: call)?.lowercased() else {
          continue
        }
        if remotes.contains(package) { found[name] = package }
      }
      return found
    }

    private func calls(of function: String) -> [Arguments] {
      let openers = words.indices.dropFirst().filter { words[$0] == .mark("(") && words[$0 - 1] == .name(function) }
      return openers.map(arguments(at:))
    }

    private func text(of label: String, in call: Arguments) -> String? { call[label].flatMap { pattern($0).text } }
  }
#endif

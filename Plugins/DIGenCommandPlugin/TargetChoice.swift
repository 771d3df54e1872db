import PackagePlugin

extension Package {
  /// Those that `--target` names, or else those that assemble an app.
  func targets(for invocation: Invocation, users: PluginUsers) throws -> [SwiftSourceModuleTarget] {
    let all = targets(ofType: SwiftSourceModuleTarget.self)
    let names = { (targets: [SwiftSourceModuleTarget]) in targets.map(\.name).sorted().joined(separator: ", ") }
    let named = try invocation.targetNames.map { name in
      guard let target = all.first(where: { $0.name == name }) else {
        throw PluginFailure("there is no Swift target '\(name)'; use one of \(names(all))")
      }
      return target
    }
    let chosen =
      named.isEmpty ? outermost(of: all.filter { [.generic, .executable].contains($0.kind) }, users: users) : named
    guard !chosen.isEmpty else { throw PluginFailure("there is no target to scan; give --target NAME, or a path") }
    guard chosen.count == 1 || invocation.allowsSeveralTargets else {
      throw PluginFailure("'\(invocation.command)' works on one target; give --target with one of \(names(chosen))")
    }
    return chosen
  }

  /// Of the targets that may use the build plugin, or of all if none is known to, those that no other one depends on.
  private func outermost(of targets: [SwiftSourceModuleTarget], users: PluginUsers) -> [SwiftSourceModuleTarget] {
    let candidates = targets.contains(where: users.isUsed) ? targets.filter { !users.isMissing(from: $0) } : targets
    let inner = Set(candidates.flatMap { $0.recursiveTargetDependencies.map(\.id) })
    return candidates.filter { !inner.contains($0.id) }.sorted { $0.name < $1.name }
  }
}

import PackagePlugin

extension Package {
  /// Those that `--target` names, or else those that assemble an app.
  func targets(for invocation: Invocation, users: @autoclosure () -> PluginUsers) throws -> [SwiftSourceModuleTarget] {
    let all = targets(ofType: SwiftSourceModuleTarget.self)
    let names = { (targets: [SwiftSourceModuleTarget]) in targets.map(\.name).sorted().joined(separator: ", ") }
    var seen: Set<String> = []
    let named = try invocation.targetNames.filter { seen.insert($0).inserted }.map { name in
      guard let target = all.first(where: { $0.name == name }) else {
        throw PluginFailure("there is no Swift target '\(name)'; use one of \(names(all))")
      }
      return target
    }
    let chosen =
      named.isEmpty ? apps(among: all.filter { [.generic, .executable].contains($0.kind) }, users: users()) : named
    guard !chosen.isEmpty else { throw PluginFailure("there is no target to scan; give --target NAME, or a path") }
    guard chosen.count == 1 || invocation.allowsSeveralTargets else {
      throw PluginFailure("'\(invocation.command)' works on one target; give --target with one of \(names(chosen))")
    }
    return chosen
  }

  /// The outermost targets that have a container, or the outermost of all if none has.
  private func apps(among targets: [SwiftSourceModuleTarget], users: PluginUsers) -> [SwiftSourceModuleTarget] {
    let owners = targets.filter { users.isUsed(by: $0) || $0.hasCommittedOutput }
    // An executable is an app, even if a library of test support depends on it. One that only has annotations may not have
    // its container yet, but hides no target that has.
    let executables = targets.filter { target in
      target.kind == .executable && (owners.contains { $0.id == target.id } || target.hasAnnotations)
    }
    var chosen = outermost(of: owners.isEmpty ? targets : owners).union(executables.map(\.id))
    chosen.formUnion(forgotten(among: targets, besides: chosen).map(\.id))
    return targets.filter { chosen.contains($0.id) }.sorted { $0.name < $1.name }
  }

  /// The outermost targets that lack a container, although they declare one, or run bindings that no chosen target has.
  private func forgotten(among targets: [SwiftSourceModuleTarget], besides chosen: Set<String>)
    -> [SwiftSourceModuleTarget]
  {
    let reached = chosen.union(
      targets.filter { chosen.contains($0.id) }.flatMap { $0.recursiveTargetDependencies.map(\.id) })
    let candidates = outermost(of: targets).subtracting(chosen)
    return targets.filter { candidates.contains($0.id) }.filter { target in
      let unreached = target.recursiveTargetDependencies.filter { !reached.contains($0.id) }
      let annotated = targets.lazy.filter { library in
        unreached.contains { $0.id == library.id } && library.hasAnnotations
      }
      return target.declaresContainer || target.kind == .executable && !annotated.isEmpty
    }
  }

  /// Those that no other one of them depends on.
  private func outermost(of targets: [SwiftSourceModuleTarget]) -> Set<String> {
    Set(targets.map(\.id)).subtracting(targets.flatMap { $0.recursiveTargetDependencies.map(\.id) })
  }
}

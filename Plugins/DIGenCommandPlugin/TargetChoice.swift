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
    let candidates = all.filter { [.generic, .executable].contains($0.kind) }
    var chosen = named.isEmpty ? apps(among: candidates, users: users()) : named
    let further = named.isEmpty && invocation.command == "check" ? forgotten(among: candidates, besides: chosen) : []
    if invocation.allowsSeveralTargets {
      chosen += further
    } else if !further.isEmpty {
      Diagnostics.warning("'--format' checks one target, and leaves out \(names(further)); give each with --target")
    }
    guard !chosen.isEmpty else { throw PluginFailure("there is no target to scan; give --target NAME, or a path") }
    guard chosen.count == 1 || invocation.allowsSeveralTargets else {
      throw PluginFailure("'\(invocation.command)' works on one target; give --target with one of \(names(chosen))")
    }
    return chosen
  }

  /// The outermost of the targets that have a container, and the annotated executables. Failing those, the outermost of all.
  private func apps(among targets: [SwiftSourceModuleTarget], users: PluginUsers) -> [SwiftSourceModuleTarget] {
    let owners = targets.filter { users.isUsed(by: $0) || $0.hasCommittedOutput }
    // An executable is an app, even if a library of test support depends on it. One that only has annotations may not have
    // its container yet, but hides no target that has.
    let executables = targets.filter { target in
      target.kind == .executable && (owners.contains { $0.id == target.id } || target.hasAnnotations)
    }
    let known = outermost(of: owners).union(executables.map(\.id))
    let chosen = known.isEmpty ? outermost(of: targets) : known
    return targets.filter { chosen.contains($0.id) }.sorted { $0.name < $1.name }
  }

  /// The targets outside the `apps` that declare a container, and the executables with bindings that no app has.
  private func forgotten(among targets: [SwiftSourceModuleTarget], besides apps: [SwiftSourceModuleTarget])
    -> [SwiftSourceModuleTarget]
  {
    let reached = Set(apps.flatMap { [$0.id] + $0.recursiveTargetDependencies.map(\.id) })
    return targets.filter { !reached.contains($0.id) }.filter { target in
      if target.declaresContainer { return true }
      let unreached = target.recursiveTargetDependencies.filter { !reached.contains($0.id) }
      return target.kind == .executable
        && unreached.contains { ($0 as? SwiftSourceModuleTarget)?.hasAnnotations == true }
    }
  }

  /// Those that no other one of them depends on.
  private func outermost(of targets: [SwiftSourceModuleTarget]) -> Set<String> {
    Set(targets.map(\.id)).subtracting(targets.flatMap { $0.recursiveTargetDependencies.map(\.id) })
  }
}

import PackagePlugin

extension Package {
  /// Those that `--target` names, or else those that assemble an app.
  func targets(for invocation: Invocation, users: @autoclosure () -> PluginUsers) throws -> [SwiftSourceModuleTarget] {
    let named = try swiftTargets(named: invocation.targetNames)
    let chosen = named.isEmpty ? defaultTargets(for: invocation, users: users()) : named
    guard !chosen.isEmpty else { throw PluginFailure("there is no target to scan; give --target NAME, or a path") }
    guard chosen.count == 1 || invocation.allowsSeveralTargets else {
      throw PluginFailure("'\(invocation.command)' works on one target; give --target with one of \(list(chosen))")
    }
    return chosen
  }

  private var swiftTargets: [SwiftSourceModuleTarget] { targets(ofType: SwiftSourceModuleTarget.self) }

  private func swiftTargets(named names: [String]) throws -> [SwiftSourceModuleTarget] {
    var seen: Set<String> = []
    return try names.filter { seen.insert($0).inserted }.map { name in
      guard let target = swiftTargets.first(where: { $0.name == name }) else {
        throw PluginFailure("there is no Swift target '\(name)'; use one of \(list(swiftTargets))")
      }
      return target
    }
  }

  private func defaultTargets(for invocation: Invocation, users: PluginUsers) -> [SwiftSourceModuleTarget] {
    let candidates = swiftTargets.filter { [.generic, .executable].contains($0.kind) }
    var chosen = apps(among: candidates, users: users)
    guard invocation.command == "check" else { return chosen }
    if invocation.allowsSeveralTargets { chosen += forgotten(among: candidates, besides: chosen) }
    // A check that passes would otherwise seem to speak for the whole package.
    let others = unchecked(besides: chosen, users: users)
    if !chosen.isEmpty, !others.isEmpty {
      Diagnostics.progress(
        "Checking \(list(chosen)). Not checking \(list(others)); for those, give --target NAME.")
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
    let reached = reach(of: apps)
    return targets.filter { !reached.contains($0.id) }.filter { target in
      if target.declaresContainer { return true }
      guard target.kind == .executable else { return false }
      let modules = SourceList.modulesRead(with: target, in: self).map(\.target)
      return modules.contains { !reached.contains($0.id) && $0.hasAnnotations }
    }
  }

  /// The targets whose own container isn't checked, and those whose annotations aren't read.
  private func unchecked(besides chosen: [SwiftSourceModuleTarget], users: PluginUsers) -> [SwiftSourceModuleTarget] {
    let reached = reach(of: chosen)
    return swiftTargets.filter { target in
      if chosen.contains(where: { $0.id == target.id }) { return false }
      if users.isUsed(by: target) || target.hasCommittedOutput { return true }
      return reached.contains(target.id) ? target.declaresContainer : target.hasAnnotations
    }
  }

  /// The targets, and the modules that are read with them.
  private func reach(of targets: [SwiftSourceModuleTarget]) -> Set<Target.ID> {
    Set(targets.flatMap { [$0.id] + SourceList.modulesRead(with: $0, in: self).map(\.target.id) })
  }

  private func list(_ targets: [SwiftSourceModuleTarget]) -> String {
    targets.map(\.name).sorted().joined(separator: ", ")
  }

  /// Those that no other one of them depends on.
  private func outermost(of targets: [SwiftSourceModuleTarget]) -> Set<String> {
    Set(targets.map(\.id)).subtracting(targets.flatMap { $0.recursiveTargetDependencies.map(\.id) })
  }
}

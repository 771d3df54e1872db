import Foundation
import PackagePlugin

extension Package {
  /// `check` would pass, and the compiler would only say that it can't find `Container`.
  func warnIfNothingGenerates(for target: SwiftSourceModuleTarget, users: PluginUsers) {
    let isExecutable = target.kind == .executable
    // A library's bindings may be for the containers of its dependents, and of other packages.
    let dependents = targets(ofType: SwiftSourceModuleTarget.self).filter { user in
      !isExecutable && user.kind != .test && user.recursiveTargetDependencies.contains { $0.id == target.id }
    }
    if ([target] + dependents).contains(where: { !users.isMissing(from: $0) || $0.hasCommittedOutput }) { return }
    guard isExecutable || target.declaresContainer else { return }
    Diagnostics.warning(
      "nothing generates the container of '\(target.name)': add "
        + #"'plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")]' to the target, or commit the output of 'digen generate'"#,
      file: directoryURL.appendingPathComponent("Package.swift").path, line: 1)
  }
}

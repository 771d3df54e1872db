import Foundation
import PackagePlugin

// Plugins can't import a library, so they have symbolic links to the files that they share.
extension SourceList {
  /// Where a dependency comes from, as the target sees it.
  private enum Origin {
    case samePackage, local, remote
  }

  /// A package's target, and the modules that are read with it.
  init(target: any SourceModuleTarget, in package: Package, spelling: (_ path: String) -> String = { $0 }) {
    self.init(moduleName: target.moduleName, paths: target.sourceFiles.compiledSwiftPaths.map(spelling))
    modules = Self.modulesRead(with: target, in: package).map { module, isInSamePackage in
      Module(
        name: module.moduleName, isInSamePackage: isInSamePackage,
        paths: module.sourceFiles.compiledSwiftPaths.map(spelling))
    }
  }

  /// What the target depends on, however indirectly. A remote module counts only if the target names it.
  static func modulesRead(with target: any SourceModuleTarget, in package: Package)
    -> [(target: SwiftSourceModuleTarget, isInSamePackage: Bool)]
  {
    let origins = origins(from: package)
    var found: [(target: SwiftSourceModuleTarget, isInSamePackage: Bool)] = []
    var pending = directDependencies(of: target)
    var seen: Set<Target.ID> = []
    while let next = pending.popLast() {
      guard seen.insert(next.id).inserted, let module = next as? any SourceModuleTarget, module.kind != .macro
      else { continue }
      pending += directDependencies(of: module).filter { origins[$0.id] ?? .remote != .remote }
      // A C target has no annotations, but may depend on a Swift one.
      guard let swiftModule = module as? SwiftSourceModuleTarget else { continue }
      found.append((swiftModule, origins[module.id] == .samePackage))
    }
    // SwiftPM doesn't link one executable into another, nor into the tests of that other.
    let importers = target.kind == .executable ? [] : [target] + found.map(\.target).filter { $0.kind != .executable }
    let importable = Set(importers.flatMap(directDependencies).map(\.id))
    return found.filter { $0.target.kind != .executable || importable.contains($0.target.id) }
  }

  /// Returns the arguments that stand for all of the files. Thousands of paths would overflow a command line, so they
  /// go into `list`, which is only rewritten when they change.
  func arguments(through list: URL) throws -> [String] {
    let arguments = arguments
    let fitsOnALine = { (argument: String) in strpbrk(argument, "\r\n") == nil }
    let contents = Data(arguments.filter(fitsOnALine).map { $0 + "\n" }.joined().utf8)
    if (try? Data(contentsOf: list)) != contents {
      try FileManager.default.createDirectory(at: list.deletingLastPathComponent(), withIntermediateDirectories: true)
      // The sandbox refuses an atomic write on Xcode Cloud and on external disks.
      try contents.write(to: list)
    }
    return ["@" + list.path] + arguments.filter { !fitsOnALine($0) }
  }

  private static func directDependencies(of target: any Target) -> [any Target] {
    target.dependencies.flatMap { dependency -> [any Target] in
      switch dependency {
      case .target(let target): [target]
      case .product(let product): product.targets
      @unknown default: []
      }
    }
  }

  private static func origins(from home: Package) -> [Target.ID: Origin] {
    var origins: [Target.ID: Origin] = [:]
    var pending = [home]
    var seen: Set<Package.ID> = []
    while let package = pending.popLast() {
      guard seen.insert(package.id).inserted else { continue }
      let origin: Origin =
        switch package.origin {
        case _ where package.id == home.id: .samePackage
        case .root, .local: .local
        default: .remote
        }
      for target in package.targets { origins[target.id] = origin }
      pending += package.dependencies.map(\.package)
    }
    return origins
  }
}

extension FileList {
  var swiftPaths: [String] { filter { $0.type != .resource && $0.url.pathExtension == "swift" }.map(\.url.path) }

  /// SwiftPM also lists the files that a target's `sources:` leaves out, as of unknown type.
  var compiledSwiftPaths: [String] { filter { $0.type == .source && $0.url.pathExtension == "swift" }.map(\.url.path) }
}

// Xcode's module for plugins. It knows what SwiftPM's XcodeProjectPluginInvocationRecord carries, and nothing more.
import Foundation
@_spi(PackagePluginInternal) import PackagePlugin

public protocol XcodeBuildToolPlugin: Plugin {
  func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command]
}

public protocol XcodeCommandPlugin: Plugin {
  func performCommand(context: XcodePluginContext, arguments: [String]) throws
}

public struct XcodePluginContext {
  public let xcodeProject: XcodeProject
  let host: PluginContext

  public var pluginWorkDirectoryURL: URL { host.pluginWorkDirectoryURL }

  public func tool(named name: String) throws -> PluginContext.Tool { try host.tool(named: name) }
}

public struct XcodeProject {
  public let id: String
  public let displayName: String
  public let directoryURL: URL
  public let targets: [XcodeTarget]
}

public struct XcodeTarget {
  public let id: String
  public let displayName: String
  public let product: XcodeProduct?
  public let inputFiles: FileList

  /// Xcode never fills this in.
  public var dependencies: [XcodeTargetDependency] { [] }
}

public struct XcodeProduct {
  public enum Kind {
    case application, executable, framework, library
    case other(String)
  }

  public let name: String
  public let kind: Kind
}

public enum XcodeTargetDependency {
  case target(XcodeTarget)
  case product(any Product)
}

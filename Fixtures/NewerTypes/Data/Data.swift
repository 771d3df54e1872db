// Foundation has a type with this module's name.
public protocol Loader: Sendable { var source: String { get } }

// @Injectable(as: Loader, isolation: .nonisolated)
public struct RemoteLoader: Loader {
  public let source = "remote"
  public init() {}
}

import StorageCore

public protocol Store { func load() -> [String] }

// @Injectable(as: Store)
public struct DiskStore: Store {
  private let disk: Disk

  public init(disk: Disk) { self.disk = disk }

  public func load() -> [String] { disk.lines }
}

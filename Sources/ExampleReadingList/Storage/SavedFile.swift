import Foundation

/// A file that is replaced as a whole. It keeps its permissions, and a symbolic link to it stays one.
struct SavedFile {
  let url: URL

  /// Follows links, also to a file that doesn't exist yet.
  init(at url: URL) throws {
    var (url, linksLeft) = (url, 40)
    while let target = try? FileManager.default.destinationOfSymbolicLink(atPath: url.path) {
      guard linksLeft > 0 else { throw POSIXError(.ELOOP) }
      linksLeft -= 1
      url =
        target.hasPrefix("/")
        ? URL(fileURLWithPath: target) : url.deletingLastPathComponent().appendingPathComponent(target)
    }
    self.url = url
  }

  /// Runs take turns, or one would save over the other's change.
  func whileLocked<Result>(_ body: () throws -> Result) throws -> Result {
    let folder = open(url.deletingLastPathComponent().path, O_RDONLY)
    defer { close(folder) }
    guard folder >= 0, flock(folder, LOCK_EX) == 0 else { throw Self.lastError }
    return try body()
  }

  func replace(with data: Data) throws {
    let temporary = url.deletingLastPathComponent().appendingPathComponent(".\(UUID().uuidString)")
    defer { try? FileManager.default.removeItem(at: temporary) }
    try Data().write(to: temporary)
    if let permissions = try? FileManager.default.attributesOfItem(atPath: url.path)[.posixPermissions] {
      try FileManager.default.setAttributes([.posixPermissions: permissions], ofItemAtPath: temporary.path)
    }
    try data.write(to: temporary)
    guard rename(temporary.path, url.path) == 0 else { throw Self.lastError }
  }

  private static var lastError: POSIXError { POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
}

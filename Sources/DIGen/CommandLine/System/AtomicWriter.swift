package enum AtomicWriter {
  /// Readers see a file's old contents or its new, never a part. Permissions are kept, and so is a symbolic link.
  /// No file is replaced until all are written out, and a signal that would end the process waits until all are in place.
  package static func write(_ files: [(path: String, bytes: [UInt8])]) throws(Failure) {
    var (endingSignals, previousMask) = (sigset_t(), sigset_t())
    sigemptyset(&endingSignals)
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] { sigaddset(&endingSignals, signal) }
    pthread_sigmask(SIG_BLOCK, &endingSignals, &previousMask)
    defer { pthread_sigmask(SIG_SETMASK, &previousMask, nil) }

    var waiting: ArraySlice<StagedFile> = []
    defer { for file in waiting { unlink(file.temporary) } }
    for file in files { waiting.append(try stage(file.bytes, for: file.path)) }
    while let file = waiting.first {
      guard rename(file.temporary, file.destination) == 0 else { throw Failure(cannot: "write", file.path) }
      waiting.removeFirst()
    }
  }

  private struct StagedFile {
    var path: String
    var destination: String
    var temporary: [CChar]
  }

  private static func stage(_ bytes: [UInt8], for path: String) throws(Failure) -> StagedFile {
    let destination = try followingLinks(path)
    var temporary = Array((folder(of: destination) + ".digen-XXXXXX").utf8CString)
    let descriptor = mkstemp(&temporary)
    guard descriptor >= 0 else { throw Failure(cannot: "write", path) }

    // Some file systems have no permissions to set, which is no reason to fail.
    fchmod(descriptor, FileStatus(path: destination)?.permissions ?? defaultPermissions)
    var code = bytes.withUnsafeBytes { writeAll($0, to: descriptor) } ? 0 : errno
    if close(descriptor) != 0, code == 0 { code = errno }
    guard code == 0 else {
      unlink(temporary)
      throw Failure(cannot: "write", path, code: code)
    }
    return StagedFile(path: path, destination: destination, temporary: temporary)
  }

  private static let defaultPermissions: mode_t = {
    let mask = umask(0)
    umask(mask)
    return 0o666 & ~mask
  }()

  /// Unlike `realpath`, this works when the last link's target doesn't exist yet.
  private static func followingLinks(_ path: String) throws(Failure) -> String {
    var current = path
    var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
    for _ in 0..<40 {
      let length = readlink(current, &buffer, buffer.count)
      guard length > 0 else { return current }
      let target = buffer.prefix(length).withUnsafeBytes { String(decoding: $0, as: UTF8.self) }
      current = target.hasPrefix("/") ? target : folder(of: current) + target
    }
    throw Failure(cannot: "write", path, code: ELOOP)
  }

  /// Empty, or with a final slash.
  private static func folder(of path: String) -> String {
    path.utf8.lastIndex(of: UInt8(ascii: "/")).map { String(Substring(path.utf8[...$0])) } ?? ""
  }
}

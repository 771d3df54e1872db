/// For a plugin's work folder, where the sandbox of Xcode Cloud or of an external disk may refuse an atomic write.
enum PlainWriter {
  /// A file that can't be finished is removed, so that the build doesn't take it for up to date.
  static func write(_ bytes: [UInt8], to path: String) throws(Failure) {
    let descriptor = creat(path, 0o666)
    guard descriptor >= 0 else { throw Failure(cannot: "write", path) }
    var code = bytes.withUnsafeBytes { writeAll($0, to: descriptor) } ? 0 : errno
    if close(descriptor) != 0, code == 0 { code = errno }
    guard code == 0 else {
      unlink(path)
      throw Failure(cannot: "write", path, code: code)
    }
  }
}

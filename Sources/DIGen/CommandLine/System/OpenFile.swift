/// A file that is open for reading.
package struct OpenFile: ~Copyable {
  let path: String
  let status: FileStatus
  private let descriptor: Int32

  init(reading path: String) throws(Failure) {
    // Opening a pipe would otherwise wait for a writer, perhaps for ever.
    let descriptor = open(path, O_RDONLY | O_NONBLOCK)
    guard descriptor >= 0, let status = FileStatus(descriptor: descriptor) else { throw Failure(cannot: "read", path) }
    if status.kind == .special { _ = fcntl(descriptor, F_SETFL, 0) }
    self.path = path
    self.status = status
    self.descriptor = descriptor
  }

  deinit { close(descriptor) }

  package static func contents(of path: String) throws(Failure) -> [UInt8] {
    let file = try OpenFile(reading: path)
    return try file.read(upTo: file.status.size)
  }

  /// Gives fewer bytes only at the end of the file.
  func read(upTo limit: Int) throws(Failure) -> [UInt8] {
    var code: Int32 = 0
    let bytes = [UInt8](unsafeUninitializedCapacity: limit) { buffer, count in
      while count < limit, code == 0, let start = buffer.baseAddress {
        let received = readSome(descriptor, start + count, min(limit - count, 1 << 30))
        if received == 0 { break }
        if received > 0 { count += received } else if errno != EINTR { code = errno }
      }
    }
    guard code == 0 else { throw Failure(cannot: "read", path, code: code) }
    return bytes
  }
}

/// Inside the type, its own `read` hides the C library's.
private func readSome(_ descriptor: Int32, _ buffer: UnsafeMutableRawPointer, _ count: Int) -> Int {
  read(descriptor, buffer, count)
}

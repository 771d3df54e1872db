// The tool uses the C library rather than Foundation, which would double its start-up time.
#if canImport(Darwin)
  @_exported import Darwin
#elseif canImport(Glibc)
  @_exported import Glibc
#elseif canImport(Musl)
  @_exported import Musl
#else
  #error("digen needs a POSIX system")
#endif

/// Writes all of the bytes, or returns false with `errno` set.
func writeAll(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Bool {
  guard let start = bytes.baseAddress else { return true }
  var written = 0
  while written < bytes.count {
    let count = write(descriptor, start + written, min(bytes.count - written, 1 << 30))
    if count >= 0 {
      written += count
    } else if errno == EAGAIN {
      // Some build tools hand their children a pipe that doesn't block.
      var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
      poll(&request, 1, -1)
    } else if errno != EINTR {
      return false
    }
  }
  return true
}

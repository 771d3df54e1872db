#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#else
  import ucrt
#endif

/// A file's bytes, less any byte-order mark, between runs of zeros so that a loop can look around without a bounds check.
package struct SourceText {
  private static let padding = 8

  let bytes: UnsafePointer<UInt8>
  package let count: Int

  package static func with<Result>(_ file: UnsafeBufferPointer<UInt8>, _ body: (SourceText) -> Result) -> Result {
    let skipped = file.count >= 3 && file[0] == 0xEF && file[1] == 0xBB && file[2] == 0xBF ? 3 : 0
    let count = file.count - skipped
    let storage = UnsafeMutablePointer<UInt8>.allocate(capacity: count + 2 * padding)
    defer { storage.deallocate() }
    memset(storage, 0, padding)
    if let base = file.baseAddress { memcpy(storage + padding, base + skipped, count) }
    memset(storage + padding + count, 0, padding)
    return body(SourceText(bytes: storage + padding, count: count))
  }

  /// The first offset of `byte` from `start` up to `end`, or `end`.
  func find(_ byte: UInt8, from start: Int, to end: Int) -> Int {
    guard let found = memchr(bytes + start, Int32(byte), end - start) else { return end }
    return UnsafeRawPointer(found) - UnsafeRawPointer(bytes)
  }

  /// The first offset from `start` of a zero or of one of `stops`. The C library does this many bytes at a time.
  @_transparent func find(anyOf stops: StaticString, from start: Int) -> Int {
    start &+ lengthOfRun(at: bytes + start, without: stops.utf8Start)
  }

  func lengthOfRun(at start: UnsafeRawPointer, without stops: UnsafeRawPointer) -> Int {
    Int(bitPattern: UInt(strcspn(start.assumingMemoryBound(to: CChar.self), stops.assumingMemoryBound(to: CChar.self))))
  }

  func has(_ word: StaticString, at offset: Int) -> Bool {
    let length = word.utf8CodeUnitCount
    return offset >= 0 && offset + length <= count && memcmp(bytes + offset, word.utf8Start, length) == 0
  }

  func string(from start: Int, to end: Int) -> String {
    String(decoding: UnsafeBufferPointer(start: bytes + start, count: end - start), as: UTF8.self)
  }
}

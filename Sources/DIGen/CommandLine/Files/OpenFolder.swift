/// Reads the entries of a folder that matter to a search for sources. Most cost no system call of their own.
package struct OpenFolder: ~Copyable {
  package struct Entry {
    package enum Kind {
      case swiftFile, folder
      /// Named like a Swift file.
      case brokenLink
    }

    package var path: String
    package var kind: Kind
    var isLink: Bool
  }

  #if canImport(Darwin)
    private typealias Stream = UnsafeMutablePointer<DIR>
  #else
    private typealias Stream = OpaquePointer
  #endif

  private static let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name)!
  private static let (fileType, folderType, linkType) = (UInt8(DT_REG), UInt8(DT_DIR), UInt8(DT_LNK))

  let identity: FileStatus.Identity
  private let path: String
  private let prefix: String
  private let stream: Stream

  init(_ path: String) throws(Failure) {
    guard let stream = opendir(path), let status = FileStatus(descriptor: dirfd(stream)) else {
      throw Failure(cannot: "read", path)
    }
    self.path = path
    self.stream = stream
    identity = status.identity
    prefix = path == "." ? "" : path.hasSuffix("/") ? path : path + "/"
  }

  deinit { closedir(stream) }

  package static func entries(in path: String) throws(Failure) -> [Entry] {
    let folder = try OpenFolder(path)
    var entries: [Entry] = []
    while let entry = try folder.next() { entries.append(entry) }
    return entries
  }

  /// Hidden entries, pipes, sockets and devices are passed over.
  func next() throws(Failure) -> Entry? {
    while true {
      errno = 0
      guard let record = readdir(stream) else {
        guard errno == 0 else { throw Failure(cannot: "read", path) }
        return nil
      }
      let name = (UnsafeRawPointer(record) + Self.nameOffset).assumingMemoryBound(to: CChar.self)
      let type = record.pointee.d_type
      let isSwift = strrchr(name, 0x2E).map { strcmp($0, ".swift") == 0 } ?? false
      if name.pointee == 0x2E || (type == Self.fileType && !isSwift) { continue }
      guard let text = String(validatingCString: name) else {
        guard isSwift || type == Self.folderType else { continue }
        throw Failure("the name of '\(prefix + String(cString: name))' isn't UTF-8; rename it")
      }
      if let entry = try entry(at: prefix + text, type: type, isSwift: isSwift) { return entry }
    }
  }

  private func entry(at path: String, type: UInt8, isSwift: Bool) throws(Failure) -> Entry? {
    if type == Self.fileType { return Entry(path: path, kind: .swiftFile, isLink: false) }
    if type == Self.folderType { return Entry(path: path, kind: .folder, isLink: false) }

    // Not every file system gives the type.
    var first: CChar = 0
    let isLink = type == Self.linkType || readlink(path, &first, 1) > 0
    switch FileStatus(path: path)?.kind {
    case .file: return isSwift ? Entry(path: path, kind: .swiftFile, isLink: isLink) : nil
    case .folder: return Entry(path: path, kind: .folder, isLink: isLink)
    case .special: return nil
    case nil:
      guard isSwift else { return nil }
      guard isLink, errno != EACCES else { throw Failure(cannot: "read", path) }
      return Entry(path: path, kind: .brokenLink, isLink: true)
    }
  }
}

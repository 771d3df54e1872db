/// What the file system says of a file or folder, with symbolic links followed.
package struct FileStatus {
  package enum Kind {
    case file, folder
    /// A pipe, a socket or a device.
    case special
  }

  /// The same by whichever path the file is reached.
  package struct Identity: Hashable {
    package var device: dev_t
    package var inode: ino_t
  }

  private var status = stat()

  /// Nil, with `errno` set, if there is nothing that can be reached at the path.
  package init?(path: String) {
    guard stat(path, &status) == 0 else { return nil }
  }

  init?(descriptor: Int32) {
    guard fstat(descriptor, &status) == 0 else { return nil }
  }

  package var identity: Identity { Identity(device: status.st_dev, inode: status.st_ino) }
  package var size: Int { Int(status.st_size) }
  package var permissions: mode_t { status.st_mode & 0o777 }

  package var kind: Kind {
    let type = status.st_mode & S_IFMT
    return type == S_IFREG ? .file : type == S_IFDIR ? .folder : .special
  }
}

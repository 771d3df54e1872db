import Foundation

// @Injectable(as: ReadingListStore)
struct DiskStore: ReadingListStore {
  private struct Header: Decodable {
    let version: Int
  }

  private struct Contents: Codable {
    let version: Int
    let books: [Book.ID]
  }

  private static let version = 1
  let directory: URL

  private var file: URL { directory.appendingPathComponent("reading-list.json") }

  func load() throws -> [Book.ID] {
    var isFolder: ObjCBool = true
    if FileManager.default.fileExists(atPath: directory.path, isDirectory: &isFolder), !isFolder.boolValue {
      throw StoreError.unreadable(file, reason: "\(directory.path) is a file, not a folder")
    }
    let data: Data
    do {
      data = try Data(contentsOf: file)
    } catch CocoaError.fileReadNoSuchFile {
      return []
    } catch {
      throw StoreError.unreadable(file, reason: error.localizedDescription)
    }
    // The version is read alone, because a newer format may not fit `Contents`.
    let version = try? JSONDecoder().decode(Header.self, from: data).version
    if let version, version > Self.version { throw StoreError.newer(file, version: version) }
    guard version == Self.version, let contents = try? JSONDecoder().decode(Contents.self, from: data) else {
      throw StoreError.damaged(file)
    }
    var seen: Set<Book.ID> = []
    return contents.books.filter { seen.insert($0).inserted }
  }

  func update(_ edit: ([Book.ID]) -> [Book.ID]) throws -> [Book.ID] {
    do {
      try FileManager.default.createDirectory(at: directory, withIntermediateDirectories: true)
      let saved = try SavedFile(at: file)
      return try saved.whileLocked {
        let contents = Contents(version: Self.version, books: edit(try load()))
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
        try saved.replace(with: encoder.encode(contents))
        return contents.books
      }
    } catch let error where !(error is StoreError) {
      throw StoreError.unwritable(file, reason: error.localizedDescription)
    }
  }
}

// @Container(isolation: .nonisolated)
struct Settings: Sendable { @available(*, deprecated) var legacyPort: Int = 0 }

@MainActor protocol Drawing {}
// @Injectable
final class Canvas: Sendable { init() {} }
extension Canvas: Drawing {}

// @Injectable
@MainActor final class Toolbar { nonisolated init(canvas: Canvas) {} }

// @Injectable
struct Editor: Sendable { let toolbar: Toolbar }

struct Cursor: Sendable { let column = 1 }
// @Injectable(cleanup: pause)
actor Document {
  // @Provides
  nonisolated var cursor: Cursor { Cursor() }
}
nonisolated extension Document { func pause() {} }

@globalActor actor Disk { static let shared = Disk() }
// @Injectable
@Disk final class Folder {}
// @Injectable
@Disk struct Browser { let folder: Folder }

// @Injectable(cleanup: close)
final class Socket: Sendable {
  #if os(Windows)
    func close() async {}
  #else
    func close() throws {}
  #endif
}

// @Injectable(cleanup: close)
final class Modem: Sendable { @available(*, deprecated) func close() {} }

enum Jam: Error { case paper }
// @Injectable
final class Printer: Sendable { init() throws(Jam) { throw .paper } }
// @Injectable
struct Queue: Sendable { let printer: @Sendable () throws(Jam) -> Printer }

nonisolated final class Tally: @unchecked Sendable { var count = 0 }
nonisolated let closedHandles = Tally()

// @Provides
nonisolated func handle() -> OpaquePointer? { unsafe OpaquePointer(bitPattern: 8) }

// @Injectable
final class Database {
  let isOpen: Bool
  init(handle: OpaquePointer?) { isOpen = unsafe handle != nil }
}

// An initializer that vouches for its argument leaves `unsafe` nothing to cover.
// @Injectable
struct Statement {
  @safe init(handle: OpaquePointer?) {}
}

// @Injectable
final class Pool {
  let isOpen: Bool
  init(open: () -> OpaquePointer?) { isOpen = unsafe open() != nil }
}

@unsafe final class Mapping {
  func open() {}
  func close() { closedHandles.count += 1 }
}

// @Provides(eager: true, start: open, cleanup: close)
func mapping() throws -> Mapping { unsafe Mapping() }

typealias Bytes = UnsafeRawBufferPointer

// @Provides(into: [Bytes])
func header() -> Bytes { unsafe Bytes(start: nil, count: 0) }

// @Injectable(runtime: [cursor])
struct Row {
  let count: Int
  init(cursor: UnsafeRawPointer?, buffers: [Bytes]) { count = unsafe buffers.count }
}

// @Factory
@MainActor protocol Rows {
  func makeRow(cursor: UnsafeRawPointer?) -> Row
}

// @Provides(profile: .preview)
func previewAddress() -> UnsafeMutableRawPointer? { nil }

// @Provides
func loader() async -> Unmanaged<Database>? { nil }

// @Injectable(lifetime: .weak, runtime: [address])
final class Page {
  init(address: UnsafeRawPointer) {}
}

// @Container(named: Query, parent: Container)
@unsafe struct Cursor {}

// @Injectable(in: Query)
final class Reader {
  init(cursor: Cursor, handle: OpaquePointer?) {}
}

import Printing

// @Injectable
struct Photo { let width = 4 }

class Screen<Content> {
  typealias Shown = Content
  struct Style { var margin = 1 }
  nonisolated deinit {}
}

// @Injectable(runtime: [style])
final class Gallery: Screen<Photo> {
  let width: Int
  init(shown: Shown, style: Style) { width = shown.width + style.margin }
}

// @Injectable(runtime: [id])
struct Album: Identifiable {
  let id: String
  init(id: ID) { self.id = id }
}

extension Typesetter {
  // @Provides
  static func layout() -> Layout { .justified }
}

// @Container
struct Settings { var port = Int("80") }

// @Injectable(runtime: [in, class])
struct Seat { let `in`: String, `class`: Int }

protocol ShelfProtocol: AnyObject {}
// @Injectable(as: [ShelfProtocol, Shelf])
final class Shelf: ShelfProtocol {}

// @Provides(eager: true)
func warmUp() -> Void {}

// @Provides
func cellClass() -> AnyClass? { Shelf.self }

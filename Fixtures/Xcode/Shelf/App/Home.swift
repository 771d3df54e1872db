import ShelfKit

// @Injectable
struct Home {
  let library: Library

  var summary: String { "Shelf has \(library.titles.joined(separator: " and "))" }
}

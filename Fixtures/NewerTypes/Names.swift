import Data
import Foundation
import Store

// @Container(access: .public)
public enum Wiring {}

// The support code must still reach the module of this name.
enum Foundation {}

enum Store {
  // @Injectable
  struct Shelf { let owner = "enum" }
}

// @Injectable
struct Library {
  let loader: any Loader
  let fromModule: Store::Shelf
  let nested: Store.Shelf
}

// @Injectable
@_spi(Tools) public final class Inspector {
  public init() {}
}

typealias UI = MainActor

// @Injectable(isolation: .nonisolated)
final class Router: Sendable {
  let window: @UI () -> Window
  init(window: @escaping @UI () -> Window) { self.window = window }
}

// @Injectable
@UI final class Window {
  init() {}
}

import Foundation

// @Injectable
final class Store {}

// @Injectable(runtime: [title])
final class ListController: NSObject {
  let title: String
  init(title: String, store: Store) { self.title = title }
  required init?(coder: NSCoder) { fatalError() }
}

// @Injectable
final class DetailController: NSObject {
  @available(*, unavailable) override init() { fatalError() }
  required init(coder aDecoder: NSCoder) { fatalError() }
  private init(secret: Int) { fatalError() }
  #if os(Windows)
    init(windows: Store) {}
  #else
    init(store: Store) {}
  #endif
}

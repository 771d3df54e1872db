// @Injectable(runtime: [input])
struct Gallery {
  let input: [String]
}

@MainActor protocol Maker<Input, Product> {
  associatedtype Input
  associatedtype Product
  func make(input: Input) -> Product
}

@MainActor protocol ListMaker<Item>: Maker where Input == [Item] {
  associatedtype Item
}

// @Factory
@MainActor protocol ShortMaker: Maker<[String], Gallery> {}

// @Factory
@MainActor protocol LongMaker: ListMaker<String> where Gallery == Product {}

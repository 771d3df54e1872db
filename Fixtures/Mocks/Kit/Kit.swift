public struct Page: Equatable, Sendable {
  public let number: Int
  public init(number: Int) { self.number = number }
}

public protocol Named {
  typealias Finish = (Page) -> Void
  var name: String { get set }
  func open(then finish: @escaping Finish)
}

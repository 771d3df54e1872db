// @Injectable
public struct Shelf {
  public let owner = "module"
  public init() {}
}

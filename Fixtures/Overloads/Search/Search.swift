import Pipes

public enum Search {}

// @Injectable
public struct Index {
  public let size: Int
  init(size: Int) { fatalError("a decoy ran") }
  public init() { size = Channel().width }
}

// @Provides
public func language() -> String { "en" }

// @Injectable
@_spi(Tuning) public struct Ranking { public init() {} }

// @Injectable
public struct Disk {
  public let lines = ["Emma", "Persuasion"]

  public init() {}
}

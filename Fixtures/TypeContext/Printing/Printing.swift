open class Typesetter {
  public enum Layout { case ragged, justified }
  public init() {}
}

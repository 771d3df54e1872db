/// A set of bindings that is chosen when a container is made.
struct Profile: Hashable, Sendable {
  let name: String

  static let live = Profile(name: "live")
  static let test = Profile(name: "test")
  static let builtIn = [live, Profile(name: "preview"), test]
}

/// A set of bindings that is chosen when a container is made.
package struct Profile: Hashable, Sendable {
  package let name: String

  package init(name: String) { self.name = name }

  static let live = Profile(name: "live")
  package static let test = Profile(name: "test")
  static let builtIn = [live, Profile(name: "preview"), test]
}

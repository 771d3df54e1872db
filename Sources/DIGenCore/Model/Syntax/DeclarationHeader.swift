/// What stands in front of any declaration.
package struct DeclarationHeader: Hashable, Sendable {
  /// Where its keyword is (`class`, `init`, `func`); for a property, its name.
  package var location: SourceLocation
  /// The line of its first attribute, modifier or keyword.
  package var firstLine: Int
  package var annotations: [Annotation] = []
  /// Those inside an `#if` too.
  package var attributes: [Attribute] = []
  package var modifiers: Modifiers = []
  /// As written. `private(set)` and its kin don't count.
  package var access: AccessLevel?
  /// Every `#if` around it, those around its enclosing types included.
  package var condition: Condition = .always

  var isMarkedAsMock: Bool { annotations.contains { $0.kind == .mock } }

  package func hasAttribute(_ name: String) -> Bool { attributes.contains { $0.name == name } }
}

package struct Attribute: Hashable, Sendable {
  /// Without `@` or generic arguments: `MainActor`, `Container.Value`.
  package var name: String
  /// What stands between its parentheses, on one line and without comments.
  package var arguments: String?
}

package struct Modifiers: OptionSet, Hashable, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  /// `static`, or `class` on a member.
  package static let `static` = Modifiers(rawValue: 1 << 0)
  /// In any form: `nonisolated(unsafe)` too.
  package static let nonisolated = Modifiers(rawValue: 1 << 1)
  package static let mutating = Modifiers(rawValue: 1 << 2)
  package static let lazy = Modifiers(rawValue: 1 << 3)
  package static let convenience = Modifiers(rawValue: 1 << 4)
  package static let weak = Modifiers(rawValue: 1 << 5)
  /// `nonisolated(nonsending)`, which is `nonisolated` too.
  static let nonsending = Modifiers(rawValue: 1 << 6)
  static let unowned = Modifiers(rawValue: 1 << 7)
}

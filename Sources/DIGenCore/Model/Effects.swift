/// Whether calling something needs `await` or `try`.
package struct Effects: OptionSet, Hashable, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  package static let async = Effects(rawValue: 1)
  package static let `throws` = Effects(rawValue: 2)

  /// As written after a parameter list, with a leading space: ` async throws`.
  package var specifiers: String { (contains(.async) ? " async" : "") + (contains(.throws) ? " throws" : "") }

  /// As written before a call, with a trailing space: `try await `.
  package var markers: String { (contains(.throws) ? "try " : "") + (contains(.async) ? "await " : "") }
}

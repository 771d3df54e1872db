/// Swift's access levels, narrowest first. `open` counts as `public`.
package enum AccessLevel: Comparable, Sendable {
  case `private`, `fileprivate`, `internal`, `package`, `public`

  /// As it stands in front of a declaration.
  var prefix: String { self == .internal ? "" : keyword + " " }

  var keyword: String {
    switch self {
    case .private: "private"
    case .fileprivate: "fileprivate"
    case .internal: "internal"
    case .package: "package"
    case .public: "public"
    }
  }
}

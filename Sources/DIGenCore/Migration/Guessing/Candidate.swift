import DIGenCore

/// A singleton or a hand-built service, and what becomes of it.
struct Candidate {
  enum State: Equatable {
    case proposed
    /// It has a binding, whose annotation is at that place.
    case bound(SourceLocation)
    case left(Reason)
  }

  /// `Store.shared`, or `Library`.
  var title: String
  var header: DeclarationHeader
  /// An index into the graph's files.
  var file: Int
  var symbol: Symbol
  var isSingleton: Bool
  var state = State.proposed
  /// Where a singleton is reached for, or a service is built.
  var uses: [Survey.Use] = []
  /// The types of its initializer's parameters.
  var needs: [Symbol] = []
  var offered: [Symbol] = []
  var name: String?
  var isTransient = false
  /// The entries of `using:`.
  var choices: [String] = []

  /// The first reason stands.
  mutating func leave(_ reason: Reason) { if state == .proposed { state = .left(reason) } }

  var annotation: String {
    var options: [String] = []
    let types = offered.map { $0.path.map(Identifier.escaped).joined(separator: ".") }.joined(separator: ", ")
    if !offered.isEmpty { options.append(offered.count == 1 ? "as: \(types)" : "as: [\(types)]") }
    if let name { options.append("named: \(name)") }
    if isTransient { options.append("lifetime: .transient") }
    if !choices.isEmpty { options.append("using: [\(choices.joined(separator: ", "))]") }
    let kind: Annotation.Kind = isSingleton ? .provides : .injectable
    return "// " + kind.rawValue + (options.isEmpty ? "" : "(\(options.joined(separator: ", ")))")
  }
}

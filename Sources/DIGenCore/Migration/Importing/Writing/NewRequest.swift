import DIGenCore

/// How DIGen's container is asked for one binding.
struct NewRequest {
  var memberName: String
  /// Nil for a property.
  var labels: [String?]?
  /// The names that the old code has for the arguments.
  var arguments: [String]
  var effects: Effects
  var isRebuiltInTests: Bool

  /// `store`, or `makeDetail(id: …)` with these values.
  func text(passing values: [String]) -> String {
    guard let labels else { return memberName }
    let arguments = zip(labels, values).map { label, value in (label.map { Identifier.label($0) + ": " } ?? "") + value
    }
    return "\(memberName)(\(arguments.joined(separator: ", ")))"
  }

  /// The call of the bridge that makes the request. `asker` is what the bridge takes first, if anything.
  func call(on bridge: String, askedBy asker: String?) -> String {
    var passed = asker.map { [$0] } ?? []
    let names = arguments.map(Identifier.escaped)
    // In Swift 6 the closure can't capture the arguments, since it is on the main actor.
    if names.count == 1 { passed.append("with: " + names[0]) }
    if names.count > 1 { passed.append("with: (\(names.joined(separator: ", ")))") }
    if isRebuiltInTests { passed.append(Identifier.stringLiteral(memberName)) }
    let values = names.count == 1 ? ["$1"] : names.indices.map { "$1.\($0)" }
    let function = isRebuiltInTests ? BridgeText.forwardOnce : BridgeText.forward
    let parentheses = passed.isEmpty ? "" : "(\(passed.joined(separator: ", ")))"
    return "\(effects.markers)\(bridge).\(function)\(parentheses) { \(effects.markers)$0.\(text(passing: values)) }"
  }
}

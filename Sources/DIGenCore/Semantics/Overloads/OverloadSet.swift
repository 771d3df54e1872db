/// The functions or initializers of one name that the container's file can see. Each is parsed once, and indexed so
/// that a call isn't compared with them all.
final class OverloadSet {
  private var groups: [OverloadGroup] = []
  private var groupsByLabel: [String?: [OverloadGroup]] = [:]
  private var groupsByCall: [[CallLabel]: [OverloadGroup]] = [:]
  /// The `#if` around each one whose signature can't be read.
  private(set) var unreadable: [Condition] = []

  init(_ outlines: [PlacedOutline], program: Program) {
    var groupsByShape: [OverloadGroup.Shape: OverloadGroup] = [:]
    for (rank, placed) in outlines.enumerated() where placed.outline.kind != .property {
      let access = program.sources.access(written: placed.outline.access, in: placed.scope)
      guard access >= program.sources.module(ofFile: placed.scope.file).visibleAccess else { continue }
      guard let function = placed.outline.function else {
        unreadable.append(placed.outline.condition)
        continue
      }
      if Availability(function.header.attributes).isUnavailable { continue }

      let shape = OverloadGroup.Shape(of: function)
      let group = groupsByShape[shape] ?? addGroup(of: shape)
      groupsByShape[shape] = group
      let signature = Overload.Signature(of: function, in: placed.scope, program: program)
      group.add(Overload(signature: signature, text: placed.outline.text, rank: rank))
    }
  }

  /// The groups whose labels fit a call.
  func groups(taking labels: [CallLabel]) -> [OverloadGroup] {
    if let known = groupsByCall[labels] { return known }
    let withLabel = labels.filter(\.isCertain).map { groupsByLabel[$0.text] ?? [] }
    let candidates = withLabel.min { $0.count < $1.count } ?? groups
    let fitting = candidates.filter { $0.shape.positions(taking: labels) != nil }
    groupsByCall[labels] = fitting
    return fitting
  }

  private func addGroup(of shape: OverloadGroup.Shape) -> OverloadGroup {
    let group = OverloadGroup(shape: shape)
    groups.append(group)
    for label in Set(shape.parameters.map(\.label)) { groupsByLabel[label, default: []].append(group) }
    return group
  }
}

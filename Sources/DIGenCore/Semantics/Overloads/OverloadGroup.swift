/// Overloads that differ only in their types, so that the same calls fit them all by their labels.
final class OverloadGroup {
  struct Shape: Hashable {
    struct Parameter: Hashable {
      var label: String?
      var canBeOmitted: Bool
    }

    var parameters: [Parameter]
    var isAsync: Bool
    var isGeneric: Bool
    var isDisfavored: Bool
    var condition: Condition

    init(of function: FunctionDeclaration) {
      parameters = function.parameters.map {
        Parameter(label: $0.label, canBeOmitted: $0.defaultValue != nil || $0.specifiers.contains(.variadic))
      }
      isAsync = function.effects.contains(.async)
      isGeneric = function.isGeneric
      isDisfavored = function.header.hasAttribute("_disfavoredOverload")
      condition = function.header.condition
    }

    /// The position of the parameter that each argument goes to. Nil if the call doesn't fit.
    func positions(taking labels: [CallLabel]) -> [Int]? {
      var remaining = parameters[...]
      var positions: [Int] = []
      for label in labels {
        let rest = remaining.drop { $0.label != label.text && $0.canBeOmitted }
        if let next = rest.first, next.label == label.text {
          positions.append(rest.startIndex)
          remaining = rest.dropFirst()
        } else if label.isCertain {
          return nil
        }
      }
      return remaining.allSatisfy(\.canBeOmitted) ? positions : nil
    }
  }

  let shape: Shape
  private(set) var overloads: [Overload] = []
  /// For each choice of parameters that has been asked about: the overloads, by the types that they have there.
  private var byTypes: [[Int]: [[TypeID?]: [Overload]]] = [:]

  init(shape: Shape) { self.shape = shape }

  func add(_ overload: Overload) { overloads.append(overload) }

  func hasRival(of own: Overload.Signature) -> Bool { overloads.contains { $0.signature != own } }

  /// Its first overload that takes exactly these arguments' types, and whether another takes different types.
  func rivals(of own: Overload.Signature, given arguments: [(label: String?, type: TypeID)])
    -> (withSameTypes: Overload?, hasOtherTypes: Bool)
  {
    let labels = arguments.map { CallLabel(text: $0.label) }
    guard !shape.isGeneric, let positions = shape.positions(taking: labels) else { return (nil, hasRival(of: own)) }
    let index = byTypes[positions] ?? index(at: positions)
    let types: [TypeID?] = arguments.map(\.type)
    let hasOtherTypes = index.contains { $0.key != types && $0.value.contains { $0.signature != own } }
    return (index[types]?.first { $0.signature != own }, hasOtherTypes)
  }

  private func index(at positions: [Int]) -> [[TypeID?]: [Overload]] {
    let index = Dictionary(grouping: overloads) { overload in positions.map { overload.signature.parameterTypes[$0] } }
    byTypes[positions] = index
    return index
  }
}

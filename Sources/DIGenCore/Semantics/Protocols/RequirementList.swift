/// A conformance's requirements, in which one member stands for a requirement that several of the protocols state.
struct RequirementList {
  /// Two requirements can only be the same member if they have the same key.
  private struct Key: Hashable {
    var title: String
    var isStatic: Bool
    /// The canonical types of its arguments and result. Empty for a property, which can't be overloaded.
    var types: [TypeID] = []
    /// Those that tell overloads apart, for each argument.
    var specifiers: [ParameterSpecifiers] = []
  }

  private let program: Program
  private(set) var requirements: [Requirement] = []
  private var positions: [Key: [Int]] = [:]
  /// The positions of the properties and of the methods without arguments, by name. Swift can't tell those apart.
  private var barePositions: [Key: [Int]] = [:]

  init(program: Program) { self.program = program }

  mutating func add(_ new: Requirement) throws(Conformance.Obstacle) {
    let isProperty = new.kind == .property
    let isBare = isProperty || new.kind == .method && new.arguments.isEmpty
    let bareKey = Key(title: new.name, isStatic: new.isStatic)
    if isBare, barePositions[bareKey, default: []].contains(where: { clashes(requirements[$0], with: new) }) {
      throw .propertyAndMethod(new)
    }

    let key = Key(
      title: new.title, isStatic: new.isStatic, types: isProperty ? [] : canonicalTypes(of: new),
      specifiers: new.arguments.map { $0.specifiers.intersection([.inout, .variadic]) })
    for position in positions[key, default: []] {
      let old = requirements[position]
      guard program.solver.isPossible(old.condition, and: new.condition) else { continue }
      if isProperty {
        guard canonicalTypes(of: old) == canonicalTypes(of: new) else { throw .twoTypes(new) }
      } else if constraints(of: old) != constraints(of: new)
        || old.effects.contains(.async) != new.effects.contains(.async)
      {
        continue
      }
      requirements[position] = Self.strictest(of: old, and: new)
      return
    }
    // A method only clashes with a property, so overloads that differ in their result need just one entry.
    let isListed = !isProperty && barePositions[bareKey]?.last.map { isAlike(requirements[$0], new) } == true
    if isBare, !isListed { barePositions[bareKey, default: []].append(requirements.count) }
    positions[key, default: []].append(requirements.count)
    requirements.append(new)
  }

  private func isAlike(_ old: Requirement, _ new: Requirement) -> Bool {
    old.kind == new.kind && old.condition == new.condition
  }

  private func clashes(_ old: Requirement, with new: Requirement) -> Bool {
    old.kind != new.kind && program.solver.isPossible(old.condition, and: new.condition)
  }

  private func canonicalTypes(of requirement: Requirement) -> [TypeID] {
    var types = requirement.arguments.map(\.type)
    if let result = requirement.result { types.append(result) }
    return types.map { numberingGenerics(in: $0, of: requirement) }
  }

  /// `T: A & B` is the same as `T: B, T: A`.
  private func constraints(of requirement: Requirement) -> Set<Requirement.Constraint> {
    let single = requirement.constraints.flatMap { constraint in
      let subject = numberingGenerics(in: constraint.subject, of: requirement)
      let other = numberingGenerics(in: constraint.other, of: requirement)
      let others = constraint.isSameType ? [other] : program.types.members(of: other)
      return others.map { Requirement.Constraint(subject: subject, isSameType: constraint.isSameType, other: $0) }
    }
    return Set(single)
  }

  /// The canonical type, with each generic parameter named by its position, since each protocol may call it otherwise.
  private func numberingGenerics(in type: TypeID, of requirement: Requirement) -> TypeID {
    let types = program.types
    guard program.isGeneric(type, in: requirement) else { return types.canonical(type) }
    let form = types.canonicalForm(type)
    if case .parameter(let name) = form, let position = requirement.genericParameters.firstIndex(of: name) {
      return types.parameter(String(position))
    }
    return types.canonical(types.intern(form.mapParts { numberingGenerics(in: $0, of: requirement) }))
  }

  /// The one member that meets both.
  private static func strictest(of old: Requirement, and new: Requirement) -> Requirement {
    var merged = old
    merged.isRestated = true
    merged.isNonsending = old.isNonsending || new.isNonsending
    merged.effects.formIntersection(new.effects)
    merged.isSettable = old.isSettable || new.isSettable
    merged.condition = old.condition || new.condition
    merged.thrownType = merged.effects.contains(.throws) ? old.thrownType ?? new.thrownType : nil
    if old.isolation != new.isolation { merged.isolation = .none }
    if new.availability.isEmpty { merged.availability = new.availability }
    return merged
  }
}

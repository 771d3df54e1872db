/// What a parameter gets in some profiles and configurations.
package struct Match {
  package enum Source {
    case caller
    /// `arguments` index the binding's runtime parameters, one for each of the accessor's.
    case accessor(AccessorID, arguments: [Int])
    /// A generated closure, or a factory's requirement, that asks the accessor when it is called. `arguments` index
    /// its own parameters, one for each of the accessor's. Nil leaves that one its default value.
    case closure(AccessorID, arguments: [Int?])
    /// What replaces a collection's member behind an accessor of another type, if it has the element's type.
    case standIn(AccessorID, behind: AccessorID)
    /// What replaces a collection's member there lacks the element's type, so only an override can fill its place.
    case vacancy(behind: AccessorID)
    case literal(String)
    case defaultValue
    /// Nothing fits here. If other configurations are fine, the output stops this one with `#error`.
    case fault(Diagnostic)
  }

  /// Why, by the documented order of rules.
  package enum Rule: String {
    case runtime, using, name, defaultValue, onlyBinding, closure, subtype, lastResort, wrapped, owner, member, none
  }

  package var condition: Condition
  package var source: Source
  package var rule: Rule
  /// The accessors that an earlier rule would have given, but that this profile lacks. An override can still fill one
  /// of those, and the parameter then gets that. For a stand-in or a vacancy: the accessors whose overrides come first.
  var preferred: [AccessorID] = []

  package var accessor: AccessorID? {
    switch source {
    case .accessor(let id, _), .closure(let id, _), .standIn(let id, _): id
    default: nil
    }
  }

  /// For an element of a collection: the member's own accessor, even where something else has taken its place.
  var memberAccessor: AccessorID? {
    switch source {
    case .standIn(_, let id), .vacancy(let id): id
    default: accessor
    }
  }

  /// For each of its accessor's parameters, the position of what is passed to it.
  var arguments: [Int?] {
    switch source {
    case .accessor(_, let arguments): arguments
    case .closure(_, let arguments): arguments
    default: []
    }
  }

  package var isDeferred: Bool { if case .closure = source { true } else { false } }
  package var isVacancy: Bool { if case .vacancy = source { true } else { false } }
  var keepsDefault: Bool { if case .defaultValue = source { true } else { false } }
  package var fault: Diagnostic? { if case .fault(let diagnostic) = source { diagnostic } else { nil } }
}

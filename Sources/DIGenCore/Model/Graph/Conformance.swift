/// All that a generated type must have in order to conform to some protocols.
package struct Conformance {
  /// The toolchain's and the SDK's protocols that a generated type knows how to adopt.
  enum KnownParent: String, CaseIterable {
    case any = "Any"
    case anyObject = "AnyObject"
    case sendable = "Sendable"
    case sendableMetatype = "SendableMetatype"
    case actor = "Actor"
    case observableObject = "ObservableObject"
    case observable = "Observable"
    case nsObject = "NSObjectProtocol"
    case identifiable = "Identifiable"
    case equatable = "Equatable"
    case hashable = "Hashable"
    case comparable = "Comparable"
    case error = "Error"
    case localizedError = "LocalizedError"
    case describable = "CustomStringConvertible"
    case debugDescribable = "CustomDebugStringConvertible"
    case encodable = "Encodable"
    case decodable = "Decodable"
    case codable = "Codable"
  }

  /// Why no type can be generated.
  package struct Obstacle: Error {
    package var reason: String
    var location: SourceLocation?
  }

  var knownParents: Set<KnownParent> = []
  /// The associated types that are left open, the primary ones first.
  var parameters: [String] = []
  var constraints: [Requirement.Constraint] = []
  /// The associated types that the protocols settle.
  var aliases: [(name: String, type: TypeID)] = []
  var requirements: [Requirement] = []
  var isolation = Requirement.Isolation.none
  var condition = Condition.always
  var availability = Availability()
  /// Those that declare the protocols.
  var files: Set<Int> = []

  var isSendable: Bool { !knownParents.isDisjoint(with: [.sendable, .actor, .error, .localizedError]) }
  var isEquatable: Bool { !knownParents.isDisjoint(with: [.equatable, .hashable, .comparable]) }
}

/// One member that a protocol asks for, with its types looked up.
struct Requirement {
  enum Kind: Equatable {
    case method, `operator`, property, `subscript`
    case initializer(isFailable: Bool)
  }

  enum Isolation: Equatable {
    case none, mainActor
    case globalActor(TypeID)
    /// That of the actor that conforms.
    case instance
  }

  struct Argument {
    var label: String?
    var name: String
    var type: TypeID
    var specifiers: ParameterSpecifiers
    var isImplicitlyUnwrapped = false
  }

  struct Constraint: Hashable {
    var subject: TypeID
    var isSameType = false
    var other: TypeID
  }

  var kind: Kind
  var name: String
  var location: SourceLocation
  var file: Int
  var isStatic = false
  var isSettable = false
  var genericParameters: [String] = []
  var constraints: [Constraint] = []
  var arguments: [Argument] = []
  var effects: Effects = []
  var isRethrowing = false
  /// `E` in `throws(E)`.
  var thrownType: TypeID?
  /// Nil if it gives nothing.
  var result: TypeID?
  var hasSendingResult = false
  var isImplicitlyUnwrapped = false
  var isDiscardable = false
  var isolation = Isolation.none
  /// It stands for a closure that any thread may call.
  var isSendable = false
  /// It is marked `nonisolated(nonsending)`.
  var isNonsending = false
  /// Several protocols ask for it, and the compiler may infer any one's isolation.
  var isRestated = false
  var condition = Condition.always
  var availability = Availability()

  /// A static member's stub would be global, and so shared between tests.
  var hasStub: Bool { if case .initializer = kind { false } else { !isStatic } }

  /// The stub may throw more than it can.
  var catches: Bool { isRethrowing || thrownType != nil }

  var throwsWithoutStub: Bool { hasStub && effects.contains(.throws) && !catches }

  /// `charge(_:to:)`, or a property's name.
  var title: String { kind == .property ? name : name + "(" + arguments.map { ($0.label ?? "_") + ":" }.joined() + ")" }
}

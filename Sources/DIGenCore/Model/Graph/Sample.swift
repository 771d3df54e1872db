/// The obvious nothing of a type.
indirect enum EmptyValue {
  case `nil`, array, dictionary, string, zero, `false`, duration
  /// `.init()`
  case plainInstance
  /// The stream's type is only written where the result is a protocol.
  case stream(TypeID?)
  case anyPublisher(empty: TypeID)
  case instance(TypeID)
  case tuple([EmptyValue])

  /// It is `nil`, `[]` or `[:]`.
  var isLiteral: Bool {
    switch self {
    case .nil, .array, .dictionary: true
    default: false
    }
  }
}

/// A value that is made from the sources, for a call that has no stub.
indirect enum Sample {
  case empty(EmptyValue)
  case fixed(FixedSample)
  /// A default of the user's that is a literal.
  case literal(String)
  /// A case without values.
  case enumCase(String)
  case success(Sample)
  case failure(Sample)
  case tuple([Sample])
  case closure(parameterCount: Int, giving: Sample)
  case task(Sample)
  /// A subject that starts with the sample, if it has a current value.
  case subject(Sample?)
  case just(Sample)
  case future(Sample)
  /// A new mock, of this type.
  case mock(Mock, TypeID)
  case made(SampleMaker)

  /// The samples directly inside it. Those inside a maker are that maker's.
  var parts: [Sample] {
    switch self {
    case .success(let part), .failure(let part), .closure(_, let part), .task(let part), .just(let part),
      .future(let part):
      [part]
    case .subject(let part): part.map { [$0] } ?? []
    case .tuple(let parts): parts
    case .empty, .fixed, .literal, .enumCase, .mock, .made: []
    }
  }

  var withAllParts: [Sample] { [self] + parts.flatMap(\.withAllParts) }

  func contains(_ fixed: FixedSample) -> Bool {
    if case .fixed(fixed) = self { true } else { parts.contains { $0.contains(fixed) } }
  }

  /// It may hold a mock, which has to know where to report.
  var needsReporter: Bool {
    switch self {
    case .mock, .made: true
    default: parts.contains(where: \.needsReporter)
    }
  }

  /// Whoever reads it twice expects the same object.
  var hasIdentity: Bool {
    switch self {
    case .mock, .subject: true
    case .made(let maker): maker.arguments.contains(where: \.sample.hasIdentity)
    default: parts.contains(where: \.hasIdentity)
    }
  }
}

/// How the sample of a scanned struct or enum is made. The output has one function for it.
final class SampleMaker {
  struct Argument {
    var label: String?
    var name: String
    var type: TypeID
    var sample: Sample
    /// It isn't an optional, and its type may rest on a conformance that only the main actor can use.
    var mayBeIsolated: Bool
  }

  let target: ExtendedType
  /// Nil for an initializer.
  let caseName: String?
  let arguments: [Argument]
  /// Another initializer has the same labels, so each argument must say its type.
  let isOverloaded: Bool

  init(of target: ExtendedType, caseName: String?, arguments: [Argument], isOverloaded: Bool) {
    self.target = target
    self.caseName = caseName
    self.arguments = arguments
    self.isOverloaded = isOverloaded
  }
}

/// A type of the user's whose initializer the output calls from an extension, since that has the type's isolation.
struct ExtendedType {
  enum Call {
    case direct
    /// From a function on the main actor, which suits an initializer of either isolation.
    case onMainActor
    /// The support code is given the initializer, and calls it where its type says.
    case byReference
  }

  var symbol: Symbol
  /// They fix its generic parameters, unless the extension suits any arguments.
  var constraints: [Requirement.Constraint]
  var condition: Condition
  var availability: Availability
  /// The file that declares the initializer.
  var file: Int
  var call: Call
}

/// All the samples that a module's mocks and its `samples:` lists reach.
struct Samples {
  struct Listed {
    var maker: SampleMaker
    var condition: Condition
    var location: SourceLocation
  }

  /// For each mock's name, the samples of its requirements' results.
  var results: [String: [TypeID: Sample]] = [:]
  /// In the order in which they are reached.
  var makers: [SampleMaker] = []
  var listed: [Listed] = []
}

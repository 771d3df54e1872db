/// A module's mocks, and where they report a call that has no stub.
struct MockingPlan {
  var condition: Condition
  var mocks: [MockPlan]
  /// Whether a mock that belongs to no container fails tests.
  var failsTests: Bool
  /// Those that the module imports, and where it does.
  var frameworks: [(framework: TestFramework, condition: Condition)] = []
  /// The support code that only some mocks need, and where they do.
  var pieces: [(piece: SupportPiece, condition: Condition)] = []
  var makers: [SamplePlan] = []
  var listedSamples: [SamplePlan] = []
}

/// A function that makes a sample of one of the user's types.
struct SamplePlan {
  var maker: SampleMaker
  var condition: Condition
  var isUnsafe: Bool
  /// For `sample(…)`: its access, and the place that lists its type.
  var listing: (access: AccessLevel, location: SourceLocation)?
}

enum TestFramework: String, CaseIterable {
  case testing = "Testing"
  case xcTest = "XCTest"
}

struct MockPlan {
  /// The types that are nested in a mock or in a mocking container.
  static let nestedTypes = ["Mocks", "Stubs", "Calls", "Replies"]

  /// A property of `Stubs`.
  struct Field {
    var name: String
    var type: TypeID
    /// Nil for an optional that starts as `nil`.
    var initial: EmptyValue?
    var condition: Condition
    /// A stored property can't have `@available`, so such a field is kept in a box.
    var availability: Availability
    /// Nil if the field holds its value itself.
    var backing: Backing?
    var holder: Holder?
    /// Its type is one that strict memory safety wants to see marked.
    var isUnsafe = false
    /// A change to it is one to an observed property.
    var isObserved = false
  }

  /// A property wrapper that spares nonisolated code any expression of a field's type. Each has a type of that name.
  enum Holder {
    /// The field starts as `nil`, and that type is the wrapper.
    case own(String)
    /// The field starts as a literal, and that type tells the support code's wrapper the field's type.
    case shared(String)
  }

  /// The hidden property that holds a field's value. It is `nil` until the field is set, even if that sets it to `nil`.
  struct Backing {
    var name: String
    /// The struct around the value, for a type that older systems can't use as a generic argument.
    var wrapper: String?
  }

  /// The key of one array in `calls`.
  struct CallKey {
    enum Form {
      case plain
      /// It has a `Holder.shared` with a type of this name.
      case held(kind: String)
      /// Older systems can't put its elements in an array, so the mock records each in a wrapper, under a hidden key.
      case wrapped(hiddenKey: String, wrapper: String)
    }

    var name: String
    var element: TypeID
    var form = Form.plain
    var condition: Condition
    var availability: Availability
    var isUnsafe: Bool

    var isHeld: Bool { if case .held = form { true } else { false } }
  }

  /// Where a call's arguments are kept.
  struct Record {
    /// The name of its key.
    var field: String
    var arguments: [String]
    /// Those that may be an object that is being freed.
    var objects: [String] = []
    /// Its key has the form `wrapped`.
    var isWrapped = false
    /// Older systems can't keep the arguments in an array.
    var needs: Availability?
  }

  /// How an argument reaches the stub.
  enum Passing {
    case plain, reference
    /// An `inout` value of a generic type goes through a local of this type.
    case erasedReference(local: String, TypeID)
    /// A closure that takes generic values is wrapped in one that takes `Any`. True for each value to cast back.
    case adapted(casts: [Bool], Effects)
  }

  /// One way to use a requirement: a method, a getter or a subscript's setter.
  struct Call {
    /// What tests call it.
    var name: String
    /// The property of `Stubs` to read.
    var field: String
    /// The arguments that a failure shows.
    var shownArguments: [String] = []
    var arguments: [(name: String, passing: Passing)] = []
    /// Nil for a property's getter.
    var record: Record?
    /// The stub's result is `Any`.
    var castsResult = false
    /// Older systems can't cast to the result's type.
    var castNeeds: Availability?
    /// The stub is a value in a `Backing.wrapper`.
    var isWrapped = false
  }

  struct Member {
    /// With its arguments' names made usable.
    var requirement: Requirement
    /// Nil for a static one or an initializer, which has no stub.
    var call: Call?
    var setter: Call?
    var empty: EmptyValue?
    /// Only where there is no empty value.
    var sample: Sample?
    /// Its result is a generic parameter, which may turn out to have an empty value.
    var hasOpenResult = false
    /// It gives the same sample each time.
    var keepsSample = false
    var isUnsafe = false
    var isObserved = false
    /// For a property: its stub has a value before anything is set.
    var startsEmpty = false
    var isOverride = false
    /// Where its arguments can exist. Elsewhere the compiler would warn of any code in its body.
    var whereCallable = Condition.always
    /// The same for its result.
    var whereResultExists = Condition.always
    /// Names for locals.
    var locals = (stub: "stub", result: "result", reporter: "reporter")
  }

  var name: String
  var title: String
  /// Why it is only an unavailable class.
  var obstacle: String?
  var protocols: [TypeID] = []
  var value: Mock.Value?
  /// Where it reports if the test's line isn't known, since an initializer or a static member of the protocol's made it.
  var declarationSite: SourceLocation?
  /// Its members must take their isolation from another module's requirements, which `nonisolated` would prevent.
  var infersIsolation = false
  var isObservable = false
  var publishesChanges = false
  var access = AccessLevel.internal
  var conformance = Conformance()
  var stubs: [Field] = []
  var calls: [CallKey] = []
  var members: [Member] = []
  /// The property of `Stubs` that lists the fields that an edit has assigned.
  var assignedName = "_assigned"

  var hasHeldFields: Bool { stubs.contains { $0.holder != nil } || calls.contains(where: \.isHeld) }
}

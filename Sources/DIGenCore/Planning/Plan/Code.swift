/// An expression of the output. Names have no backticks.
indirect enum Expression: Equatable {
  struct Argument: Equatable {
    var label: String?
    var value: Expression
  }

  /// How a global of another module is told from its namesakes.
  enum Qualifier: Equatable {
    case module(String)
    /// `Module::name`, where a type hides the module's name.
    case selector(String)

    /// As it stands in front of the name.
    var prefix: String {
      switch self {
      case .module(let name): name + "."
      case .selector(let name): name + "::"
      }
    }
  }

  struct Closure: Equatable {
    var parameters: [String] = []
    /// Nil where it takes the isolation of the code around it.
    var isolation: Isolation?
    var body: Expression
    /// The closure has typed throws, and the body can only throw that type.
    var typedThrows: TypeID?
  }

  /// A local, or a function of the generated code's own.
  case name(String)
  case source(SourceValue)
  case container
  /// A member of the container. It is explicit where a local hides it.
  case own(String, isExplicit: Bool = false)
  case type(TypeID)
  case global(String, Qualifier?)
  case member(Expression, String)
  /// `value?`
  case chained(Expression)
  /// `value!`
  case forced(Expression)
  /// An expression of the user's, in pieces.
  case spliced([Expression])
  case call(Expression, [Argument])
  /// `make(url:)`
  case reference(Expression, labels: [String?])
  case coerced(Expression, TypeID)
  /// With `try` and `await`.
  case marked(Effects, Expression)
  case closure(Closure)
  /// `first ?? second`
  case either(Expression, Expression)
  case array([Expression])
  case borrowed(String)
  /// The instance that a cleanup is for.
  case cleaned
  /// What the body of `with…` threw, for a cleanup.
  case failure

  /// The override in a slot, if there is one. `in:` is the path to an ancestor that has the slot.
  case override(Slot, in: String? = nil)
  /// The instance that the container's `init` has put in a slot.
  case started(Slot, mayBeHandedOver: Bool)
  /// The value, if it has the type.
  case castMember(Expression, TypeID)
  /// The value, behind an `await` that is sure to be needed.
  case awaited(Expression)

  func marked(_ effects: Effects) -> Expression { effects.isEmpty ? self : .marked(effects, self) }

  func called(_ arguments: [Argument] = []) -> Expression { .call(self, arguments) }
}

indirect enum Statement {
  enum Test {
    case bind(String, Expression)
    case hasValue(Expression)
    /// With `needsValue`, an override with `nil` doesn't count.
    case isOverridden(Slot, in: String? = nil, needsValue: Bool = false)
    case isAnyOverridden([Slot])
    /// The container that `overriding` made this one from has the slot's instance. Binds it to the name.
    case baseShares(Slot, String)
  }

  /// Gets a slot's instance, which `body` builds if there is none.
  struct Share {
    var slot: Slot
    var effects: Effects
    var checksSendable = false
    /// For a weak binding: the arguments that tell its instances apart.
    var weakKey: [Expression]?
    var body: [Statement]
    var isResultUsed = true

    /// A closure that throws only in some profile or configuration must count as throwing in all.
    var declaresThrows: Bool {
      guard effects == .throws else { return false }
      if body.count == 1, case .give(.marked(.throws, _)) = body[0] { return false }
      return true
    }
  }

  case give(Expression)
  case leave
  case run(Expression)
  case discard(Expression)
  case constant(String, TypeID, Expression?)
  case assign(String, Expression)
  case when([Test], [Statement])
  case branch([Test], [Statement], otherwise: [Statement])
  case requireSendable(String)
  /// The same check, for a type whose run-time description older systems lack.
  case requireSendableCapture(String)
  case requireClass(String)
  case requireAvailable(Availability)
  case share(Share)
  case registerCleanup(Slot, effects: Effects, takesFailure: Bool, [Statement])
  case handOver(Slot)
  /// Lets others have an eager instance from when it is made until its `async` build ends.
  case willStart(Slot, Expression)

  /// It is empty, unless an expression gives its first members.
  case startCollection(String, TypeID, Expression?, capacity: Int)
  /// `key` is source text.
  case addMember(to: String, key: String?, Expression)
  case startLaunch(String)
  case addLaunchStep(to: String, label: String, after: [String], Expression)
  case finishLaunch(String, Effects)
  /// With `mayStayConstant`, `#if` may leave out every addition.
  case startGraph(String, [GraphLine], mayStayConstant: Bool)
  case addNeeds(to: String, [GraphLine])
  case giveWholeGraph([GraphLine])

  /// Its compiler errors belong at the user's line.
  case located(Statement, SourceLocation)
  /// `#if`, each `#elseif`, and `#else` where the condition is nil.
  case conditional([(condition: Condition?, body: [Statement])])
  /// The last branch is for all other profiles too.
  case profiles(Expression, [(profiles: [Profile], body: [Statement])])
  /// Stops the build of a configuration that has this fault.
  case fault(Diagnostic)
  case unreachable

  static func only(if condition: Condition, _ body: [Statement]) -> [Statement] {
    condition.isAlways ? body : [.conditional([(condition, body)])]
  }
}

/// One line of a container's graph.
struct GraphLine {
  var user: String
  /// Nil stands for every slot.
  var needed: [String?]
}

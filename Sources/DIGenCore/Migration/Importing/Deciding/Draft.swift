import DIGenCore

/// One binding that the patch declares, with every decision about it made.
struct Draft {
  enum Origin {
    case registration(Int)
    /// It asks the old container, on behalf of these registrations, for what DIGen can't give them.
    case standIn(askers: [Int])
  }

  enum Form {
    /// `isAdopted`: the declaration has the annotation already.
    case annotation(Construction, on: Declaration, isAdopted: Bool)
    case provider(Provider)
  }

  struct Provider {
    /// Why it is no annotation.
    var cause: String
    var functionName: String
    unowned var file: CodeFile
    var placement: Surroundings.Placement
    var lines: [String]
    var keepsIndentation = false
    var handles: [Registration.Handle] = []
    /// The class that it returns, if that isn't the binding's own type.
    var result: Symbol?

    /// It is given the old container, and may ask that for anything.
    var takesOldContainer: Bool {
      if case .instanceMember = placement.form { true } else { !handles.isEmpty }
    }
  }

  /// A parameter, and the binding that it gets.
  struct Need {
    var parameter: String
    var binding: String
    var type: TypeID
    /// For a closure that asks for the binding, its parameters' types.
    var closureParameters: [TypeID]?
    /// The registration behind the binding. Nil for a stand-in.
    var registration: Int?
  }

  var origin: Origin
  var host: Host.ID
  var name: String
  var type: TypeID
  var form: Form
  var lifetime = Lifetime.transient
  var profile: Profile?
  var parameters: [Registration.Parameter] = []
  var effects: Effects = []
  var needs: [Need] = []
  /// The parameters that `using:` has to name, because DIGen would give them something else.
  var explicit: Set<String> = []

  var provider: Provider? { if case .provider(let provider) = form { provider } else { nil } }
  var isAdopted: Bool { if case .annotation(_, _, let isAdopted) = form { isAdopted } else { false } }

  /// The parameters that keep their default values.
  var defaulted: [String] {
    guard case .annotation(let construction, _, _) = form else { return [] }
    return zip(construction.parameterNames, construction.values).filter { $1 == .defaultValue }.map(\.0)
  }
}

/// What the trials have shown about one registration. Each field only ever goes one way.
struct Amendment {
  /// Why it can't be an annotation.
  var providerCause: String?
  /// Its provider asks the old container for everything, as its closure did.
  var keepsItsAsks = false
  var explicit: Set<String> = []
}

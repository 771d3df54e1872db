extension LawProgram {
  /// A parameter that is injected, or a factory's requirement.
  struct Need: Equatable, Sendable {
    /// A face is given by its label.
    enum Target: Equatable, Sendable {
      case face(String)
      /// The protocol that this face inherits.
      case base(of: String)
      /// The composition of a service's two faces.
      case both(String, String)
      case collection(Collection)
      case input(Level)
      case childFactory
      case nothing
    }

    /// How the binding is picked.
    enum Choice: Sendable {
      case type, parameterName, usingName
    }

    struct Closure: Equatable, Sendable {
      var effects: Effects
      var isOnMainActor: Bool
    }

    enum Passing: Equatable, Sendable {
      case plain, optional
      /// An optional whose default is `nil`, for a binding that some profile lacks.
      case optionalOrNil
      case closure(Closure)
      case expression(Expression)
      /// The parameter's default value.
      case defaultValue
    }

    /// The ways in which an expression in `using:` mentions a binding.
    enum Expression: Sendable {
      case argument, member, afterNilCoalescing, called, dictionaryKey, factoryProbes
      /// Calls a global function of the library, which has a namesake in the app.
      case libraryGlobal
      /// Reads a static member of the type that the annotation is in.
      case enclosingMember
      /// Names the template's generic parameter, and no binding.
      case genericParameter

      func text(binding: String, genericArgument: String) -> String {
        switch self {
        case .argument: "Parcel(\(binding))"
        case .member: "Parcel(\(binding).itself)"
        case .afterNilCoalescing: "noParcel ?? Parcel(\(binding))"
        case .called: "Parcel(\(binding)())"
        case .dictionaryKey: "Parcel([\"other\": 1, \(binding): 2])"
        case .factoryProbes: "Parcel(\(binding).probes)"
        case .libraryGlobal: "tagged(\(binding))"
        case .enclosingMember: "Parcel(mark, \(binding))"
        case .genericParameter: "Parcel(String(describing: \(genericArgument).self))"
        }
      }
    }

    var target: Target
    var choice = Choice.type
    var passing = Passing.plain

    var closure: Closure? {
      guard case .closure(let closure) = passing else { return nil }
      return closure
    }
  }
}

extension LawProgram {
  struct Effects: OptionSet, Sendable {
    let rawValue: Int

    static let async = Self(rawValue: 1)
    static let throwing = Self(rawValue: 2)

    /// As it follows a signature.
    var specifiers: String { spelled(async: " async") + spelled(throwing: " throws") }
    /// As it precedes a call.
    var markers: String { spelled(throwing: "try ") + spelled(async: "await ") }

    private func spelled(async word: String) -> String { contains(.async) ? word : "" }
    private func spelled(throwing word: String) -> String { contains(.throwing) ? word : "" }
  }

  /// One annotated declaration.
  struct Recipe: Equatable, Sendable {
    enum Form: Equatable, Sendable {
      case annotatedClass, annotatedStruct
      /// An annotated `init` in an extension of the service's holder.
      case initializer
      case globalProvider
      /// `make`, in an enum that has the recipe's name.
      case staticProvider
      /// A static provider in an extension of another recipe's enum.
      case providerInside(String)
      case factoryProtocol
      /// What a factory protocol stands for.
      case structOfClosures
    }

    /// What the declaration gives.
    enum Product: Equatable, Sendable {
      /// A new instance that records its arguments.
      case instance
      case expression(String)
      /// What it decorates, with nothing that shows in a trace.
      case inner
    }

    struct Decoration: Equatable, Sendable {
      var face: String
      var order: Int
      /// Nil if it takes what it wraps directly.
      var closure: Need.Closure?
    }

    /// The methods that `start:` can name. The recording module declares them.
    enum Start: String, CaseIterable, Sendable {
      case begin, beginLater, beginOrFail

      var effects: Effects {
        switch self {
        case .begin: []
        case .beginLater: .async
        case .beginOrFail: .throwing
        }
      }
    }

    enum Cleanup: String, CaseIterable, Sendable {
      case close, closeLater, closeWithError
    }

    /// The name of its type, or of its function but for the first letter.
    var name: String
    /// What its instances are called in a trace.
    var label: String
    var form: Form
    var module: Module
    var product = Product.instance
    var needs: [Need] = []
    /// The run-time arguments that it takes itself, in its own order. The service's others are passed down.
    var ownRuntime: [String] = []
    var effects: Effects = []
    var profiles: [Profile]?
    var condition: Condition?
    var isEager = false
    var start: Start?
    var cleanup: Cleanup?
    /// Whether it has `into:` itself. A replacement without it takes the place of what it replaces.
    var joinsCollections = true
    var decoration: Decoration?
    /// Whether its enum has the static member that an `enclosingMember` expression reads.
    var declaresMark = false

    var declaresType: Bool { form == .annotatedClass || form == .annotatedStruct }
    var ownEffects: Effects { effects.union(start?.effects ?? []) }
  }
}

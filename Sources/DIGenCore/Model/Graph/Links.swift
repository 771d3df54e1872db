/// What linking connects a binding to.
struct Links {
  /// Its definition's parameters, with their matches.
  var parameters: [Parameter]
  /// Where it is in use: its condition and profiles, less wherever it is replaced.
  var presence = Condition.never
  var accessors: [AccessorID] = []
  /// What the caller passes, its dependencies' share included; nil if a fault leaves that unknown.
  var runtimeParameters: [RuntimeParameter]?
  /// For a binding that a template has made: where something needs it.
  var demand = Condition.always
  /// For such a binding: the typealiases of other profiles whose overrides leave nothing that needs it.
  var aliases: [AccessorID] = []
  /// For a binding that isn't in use: what its parameters would have got.
  var unmet: [Parameter] = []
}

/// A binding that stands behind an accessor, and where it does.
struct Variant {
  var binding: BindingID
  var condition: Condition
  /// For each of the binding's runtime parameters, the position of the accessor's that it gets.
  var arguments: [Int] = []
}

/// Where an accessor is only an unavailable member, and the message that says why.
struct Unavailability {
  var condition: Condition
  var reason: String
}

/// Holds a definition, which is large, so that every stage's binding can share it.
final class SharedDefinition {
  let value: Definition

  init(_ value: Definition) { self.value = value }
}

/// A binding that has been linked. The stages from Linking on have a type each for it.
protocol LinkedBinding {
  var shared: SharedDefinition { get }
  var links: Links { get }
  /// What a mocking container does with it. Elsewhere it is nil, unless the binding can't be built.
  var treatment: Treatment? { get }
}

extension LinkedBinding {
  var definition: Definition { shared.value }
  var recipe: Recipe { shared.value.recipe }
  var type: TypeID { shared.value.type }
  var title: String { shared.value.title }
  var location: SourceLocation { shared.value.location }
  var file: Int { shared.value.file }
  var container: ContainerID { shared.value.container }
  var condition: Condition { shared.value.condition }
  var profiles: [Profile]? { shared.value.profiles }
  var lifetime: Lifetime { shared.value.lifetime }
  var form: MemberForm { shared.value.lifetime.form }
  var offers: [Offer] { shared.value.offers }
  var isDecorator: Bool { shared.value.decoration != nil }
  var isAnnotated: Bool { shared.value.recipe.isAnnotated }
  var isCollection: Bool { shared.value.recipe.isCollection }
  var exposesContainer: Bool { shared.value.recipe.exposesContainer }

  /// The container keeps its instance.
  var isStored: Bool { shared.value.lifetime == .shared && isAnnotated }

  /// The output has no code for a binding that a mocking container has replaced, or that can't be built.
  var isInUse: Bool {
    switch treatment {
    case .replaced, .outOfReach: false
    default: true
    }
  }

  /// The container's `init` builds it, in some profile at least.
  var isEager: Bool { shared.value.isEager && isInUse }

  /// The effects of its own initializer or provider, of its `using:`, and of its `start:` method.
  var ownEffects: Effects {
    guard isInUse else { return [] }
    var effects = shared.value.markedEffects.union(shared.value.callee?.effects ?? [])
    for start in shared.value.starts { effects.formUnion(start.effects) }
    return effects
  }

  /// The requirement of a factory that this parameter stands for.
  func requirement(for parameter: Parameter) -> Requirement? {
    guard case .requirement(let position) = parameter.role, case .factory(let conformance) = recipe else { return nil }
    return conformance.requirements[position]
  }
}

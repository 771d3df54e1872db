/// What linking connects a binding to.
package struct Links {
  /// Its definition's parameters, with their matches.
  package var parameters: [Parameter]
  /// Where it is in use: its condition and profiles, less wherever it is replaced.
  package var presence = Condition.never
  package var accessors: [AccessorID] = []
  /// What the caller passes, its dependencies' share included; nil if a fault leaves that unknown.
  package var runtimeParameters: [RuntimeParameter]?
  /// For a binding that a template has made: where something needs it.
  var demand = Condition.always
  /// For such a binding: the typealiases of other profiles whose overrides leave nothing that needs it.
  var aliases: [AccessorID] = []
  /// For a binding that isn't in use: what its parameters would have got.
  package var unmet: [Parameter] = []
}

/// A binding that stands behind an accessor, and where it does.
package struct Variant {
  package var binding: BindingID
  package var condition: Condition
  /// For each of the binding's runtime parameters, the position of the accessor's that it gets.
  var arguments: [Int] = []
}

/// Where an accessor is only an unavailable member, and the message that says why.
package struct Unavailability {
  var condition: Condition
  package var reason: String
}

/// Holds a definition, which is large, so that every stage's binding can share it.
package final class SharedDefinition {
  let value: Definition

  init(_ value: Definition) { self.value = value }
}

/// A binding that has been linked. The stages from Linking on have a type each for it.
package protocol LinkedBinding {
  var shared: SharedDefinition { get }
  var links: Links { get }
  /// What a mocking container does with it. Elsewhere it is nil, unless the binding can't be built.
  var treatment: Treatment? { get }
}

extension LinkedBinding {
  package var definition: Definition { shared.value }
  package var recipe: Recipe { shared.value.recipe }
  package var type: TypeID { shared.value.type }
  package var title: String { shared.value.title }
  package var location: SourceLocation { shared.value.location }
  package var file: Int { shared.value.file }
  package var container: ContainerID { shared.value.container }
  var condition: Condition { shared.value.condition }
  package var profiles: [Profile]? { shared.value.profiles }
  package var lifetime: Lifetime { shared.value.lifetime }
  package var form: MemberForm { shared.value.lifetime.form }
  package var offers: [Offer] { shared.value.offers }
  package var isDecorator: Bool { shared.value.decoration != nil }
  package var isAnnotated: Bool { shared.value.recipe.isAnnotated }
  var isCollection: Bool { shared.value.recipe.isCollection }
  package var exposesContainer: Bool { shared.value.recipe.exposesContainer }

  /// It is given its container, or an expression of its own may ask that for anything.
  var reachesContainer: Bool {
    exposesContainer || shared.value.hasExpressions && links.parameters.contains(where: \.mayAskForAnything)
  }

  /// The container keeps its instance.
  var isStored: Bool { shared.value.lifetime == .shared && isAnnotated }

  /// The output has no code for a binding that a mocking container has replaced, or that can't be built.
  package var isInUse: Bool {
    switch treatment {
    case .replaced, .outOfReach: false
    default: true
    }
  }

  /// The container's `init` builds it, in some profile at least.
  package var isEager: Bool { shared.value.isEager && isInUse }

  /// The effects of its own initializer or provider, of its `using:`, and of its `start:` method.
  package var ownEffects: Effects {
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

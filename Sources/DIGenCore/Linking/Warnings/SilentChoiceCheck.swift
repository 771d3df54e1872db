/// Warns where a parameter gets something by a later rule, although an earlier one nearly applied.
final class SilentChoiceCheck {
  /// What a parameter that keeps its default value might have been meant to get.
  enum NearFit {
    /// These have its type, but not its name.
    case sameType([WiredAccessor])
    case closure(for: WiredBinding)
    /// It would give the parameter's type, but a parameter with a default value asks no template.
    case template(Definition)
    /// It has the parameter's name, but another type.
    case namesake(WiredAccessor)
    /// It is one of the parameter's type, but isn't offered as that.
    case conforming(WiredBinding, isNeeded: Bool)
    /// The parameter is one of a memberwise initializer that this property makes private.
    case behindPrivateInitializer(WiredAccessor, property: String)
  }

  private let wiring: Wiring
  private let index: AccessorIndex
  private let templates: TemplateCatalogue
  private var faults: [Fault] = []
  private lazy var neededAccessors = wiring.neededAccessors

  /// The bindings under each supertype of what they build.
  private lazy var conformingBindings: [Symbol: [WiredBinding]] = {
    var found: [Symbol: [WiredBinding]] = [:]
    for binding in wiring.bindings where binding.isAnnotated {
      let ancestors = types.symbol(of: binding.type).map(wiring.program.names.ancestors) ?? []
      for ancestor in ancestors { found[ancestor, default: []].append(binding) }
    }
    return found
  }()

  private var types: TypeTable { wiring.types }

  static func faults(in resolver: NeedResolver) -> [Fault] {
    let check = SilentChoiceCheck(resolver)
    let hasChildren = check.wiring.containers.all.count > 1
    for binding in check.wiring.bindings where binding.isAnnotated {
      let parameters = binding.links.parameters
      for position in parameters.indices where hasChildren || parameters[position].defaultValue != nil {
        let parameter = parameters[position]
        if parameter.role == .argument, !parameter.matches.isEmpty { check.check(parameter, of: binding) }
      }
      check.checkHiddenArguments(of: binding)
    }
    return check.faults
  }

  private init(_ resolver: NeedResolver) {
    wiring = resolver.wiring
    index = resolver.index
    templates = resolver.definitions.templates
  }

  private func check(_ parameter: Parameter, of binding: WiredBinding) {
    let hasDefault = parameter.defaultValue != nil
    if hasDefault, let fit = unusedBindings(ofTypeOf: parameter, in: binding) { warn(of: parameter, in: binding, fit) }
    if wiring.containers.all.count > 1, warnOfNameInChild(parameter, of: binding) { return }
    guard hasDefault, parameter.matches.allSatisfy({ $0.rule == .defaultValue }) else { return }
    let fit =
      possibleClosure(for: parameter, in: binding) ?? namesake(of: parameter, in: binding)
      ?? conformingBinding(for: parameter, in: binding) ?? template(for: parameter, in: binding)
    if let fit { warn(of: parameter, in: binding, fit) }
  }

  private func warn(of parameter: Parameter, in binding: WiredBinding, _ fit: NearFit) {
    let diagnostic = Diagnostic.defaultKept(parameter, of: binding, although: fit, in: wiring)
    faults.append(Fault(diagnostic, of: [binding.id] + fit.bindings, kind: .repeated))
  }

  /// A binding with `named:` is meant for those who ask for it by name.
  private func unusedBindings(ofTypeOf parameter: Parameter, in binding: WiredBinding) -> NearFit? {
    if types.isPlainValue(parameter.type) { return nil }
    let whereKept = Condition.anyOf(parameter.matches.filter { $0.rule == .defaultValue }.map(\.condition))
    let unused = index.accessors(for: parameter.type, from: binding.container).filter { accessor in
      accessor.name.origin != .option && wiring.primary(of: accessor).recipe.child == nil
        && wiring.solver.isPossible(accessor.presence, and: whereKept)
    }
    return unused.isEmpty ? nil : .sameType(unused)
  }

  private func possibleClosure(for parameter: Parameter, in binding: WiredBinding) -> NearFit? {
    guard let function = types.function(types.unwrapped(parameter.type)), !types.isPlainValue(parameter.type) else {
      return nil
    }
    guard index.accessors(for: parameter.type, from: binding.container).isEmpty else { return nil }
    let target = index.accessors(for: function.result, from: binding.container).first {
      wiring.signature(of: $0) != nil && wiring.arguments(from: function, for: $0) != nil
    }
    return target.map { .closure(for: wiring.primary(of: $0)) }
  }

  private func namesake(of parameter: Parameter, in binding: WiredBinding) -> NearFit? {
    let accepted = types.accepted(by: parameter.type)
    let namesakes = parameter.askedNames.flatMap { index.accessors(named: $0, from: binding.container) }
    let unfit = namesakes.first {
      !accepted.contains(types.canonical($0.type)) && meets(wiring.primary(of: $0), binding)
    }
    guard let unfit else { return nil }
    // A service that is only named after its type has nothing to do with a plain value of that name.
    let isOfSameSort = types.isPlainValue(unfit.type) == types.isPlainValue(parameter.type)
    return isOfSameSort || unfit.name.origin != .type ? .namesake(unfit) : nil
  }

  private func conformingBinding(for parameter: Parameter, in binding: WiredBinding) -> NearFit? {
    guard let symbol = types.symbol(of: types.unwrapped(parameter.type)) else { return nil }
    if symbol.kind == .external, KnownTypes.isStandard(symbol.name) { return nil }
    guard index.accessors(for: parameter.type, from: binding.container).isEmpty else { return nil }
    let other = conformingBindings[symbol]?.first {
      meets($0, binding) && wiring.containers.sees($0.container, from: binding.container)
    }
    return other.map { .conforming($0, isNeeded: !neededAccessors.isDisjoint(with: $0.links.accessors)) }
  }

  /// One with `named:` is meant for those who ask for it by name.
  private func template(for parameter: Parameter, in binding: WiredBinding) -> NearFit? {
    guard !types.isPlainValue(parameter.type), index.accessors(for: parameter.type, from: binding.container).isEmpty,
      let template = templates.template(giving: parameter.type, in: wiring.program),
      template.offers.first?.name.origin != .option, template.location != binding.location,
      wiring.containers.sees(template.container, from: binding.container),
      wiring.solver.isPossible(template.condition, and: binding.links.presence)
    else { return nil }
    return .template(template)
  }

  /// Whether they are two bindings, which some profile and configuration has both of.
  private func meets(_ other: WiredBinding, _ binding: WiredBinding) -> Bool {
    other.id != binding.id && wiring.solver.isPossible(other.links.presence, and: binding.links.presence)
  }

  private func checkHiddenArguments(of binding: WiredBinding) {
    guard let hidden = binding.shared.value.callee?.hiddenArguments else { return }
    for parameter in hidden.parameters {
      let isPlain = types.isPlainValue(parameter.type)
      let fitting = index.accessors(for: parameter.type, from: binding.container)
      guard let accessor = fitting.first(where: { !isPlain || parameter.isCalled($0.name.text) }) else { continue }
      warn(of: parameter, in: binding, .behindPrivateInitializer(accessor, property: hidden.because))
    }
  }

  /// Says whether it warned.
  private func warnOfNameInChild(_ parameter: Parameter, of binding: WiredBinding) -> Bool {
    guard parameter.matches.allSatisfy({ $0.rule == .onlyBinding || $0.rule == .defaultValue }) else { return false }
    let inner = index.accessorsAnywhere(for: parameter.type).first { accessor in
      let isInDescendant =
        accessor.container != binding.container && wiring.containers.sees(binding.container, from: accessor.container)
      return isInDescendant && accessor.name.origin != .type && parameter.isCalled(accessor.name.text)
    }
    guard let inner else { return false }
    let diagnostic = Diagnostic.nameOnlyInChild(inner, for: parameter, of: binding, in: wiring)
    faults.append(Fault(diagnostic, of: [binding.id, inner.variants[0].binding], kind: .repeated))
    return true
  }
}

extension SilentChoiceCheck.NearFit {
  /// The binding that nearly fits, unless that is a template.
  var bindings: [BindingID] {
    switch self {
    case .sameType(let accessors): [accessors[0].variants[0].binding]
    case .namesake(let accessor), .behindPrivateInitializer(let accessor, _): [accessor.variants[0].binding]
    case .closure(let binding), .conforming(let binding, _): [binding.id]
    case .template: []
    }
  }
}

/// Sees to it that each call reaches the annotated declaration, and not another of its name.
final class OverloadCheck {
  private struct Rival {
    /// Nil if its signature can't be seen, as for an implicit or an inherited initializer.
    var function: FunctionDeclaration?
    var scope: Scope
    var text = ""
  }

  private(set) var pins: [BindingID: CallPin] = [:]
  private(set) var faults: [Fault] = []

  private let program: Program
  private let solver: ConditionSolver
  private let effects: EffectSpread
  private lazy var globals: [String: [(outline: MemberOutline, scope: Scope)]] = {
    var found: [String: [(outline: MemberOutline, scope: Scope)]] = [:]
    for file in program.sources.files.indices {
      for outline in program.sources.files[file].outlines where outline.parent == nil {
        found[outline.name, default: []].append((outline, Scope(file: file)))
      }
    }
    return found
  }()

  init(_ wiring: Wiring, effects: EffectSpread) {
    program = wiring.program
    solver = wiring.solver
    self.effects = effects
    for binding in wiring.bindings where binding.isInUse {
      guard let callee = binding.definition.callee, let own = callee.declaration ?? implicitInitializer(of: binding)
      else { continue }
      let rivals = rivals(of: binding, declared: own, in: callee.scope)
      if !rivals.isEmpty { pin(binding, declared: own, in: callee.scope, against: rivals) }
    }
  }

  /// Its labels, with no types: an extension can add overloads of it, but never repeat it.
  private func implicitInitializer(of binding: WiredBinding) -> FunctionDeclaration? {
    guard case .initializer = binding.recipe else { return nil }
    let parameters = binding.links.parameters.map {
      ParameterDeclaration(label: $0.label, name: $0.title, location: $0.location, type: .tuple([]))
    }
    let header = DeclarationHeader(location: binding.location, firstLine: binding.location.line, condition: .always)
    return FunctionDeclaration(
      kind: .initializer(isFailable: false), header: header, parent: nil, parameters: parameters)
  }

  private func rivals(of binding: WiredBinding, declared own: FunctionDeclaration, in scope: Scope) -> [Rival] {
    let sources = program.sources
    let owner = sources.symbol(of: scope)
    var namesakes: [(outline: MemberOutline, scope: Scope)]
    var rivals: [Rival] = []
    if case .function(let name) = own.kind {
      let family = owner.map { [$0] + program.names.ancestors(of: $0) }
      namesakes = family?.flatMap { sources.outlines(named: name, of: $0) } ?? globals[name] ?? []
    } else {
      guard let owner else { return [] }
      namesakes = sources.outlines(named: "init", of: owner)
      // Only a designated initializer in the type's body does away with the implicit and the inherited ones.
      if sources[scope]?.kind == .extension || own.header.modifiers.contains(.convenience),
        !namesakes.contains(where: {
          owner.declarations.contains($0.scope) && $0.outline.function?.header.modifiers.contains(.convenience) == false
        })
      {
        rivals.append(Rival(scope: scope))
        namesakes += program.names.ancestors(of: owner).filter { $0.kind == .declared(.class) }.flatMap {
          sources.outlines(named: "init", of: $0)
        }
      }
    }
    if namesakes.count == 1, binding.definition.callee?.declaration != nil { return rivals }
    for (outline, place) in namesakes
    where outline.isStatic == own.header.modifiers.contains(.static) && outline.kind != .property {
      guard solver.isPossible(outline.condition, and: binding.condition),
        sources.access(written: outline.access, in: place) >= sources.module(ofFile: place.file).visibleAccess
      else { continue }
      let function = outline.function
      if let function,
        Availability(function.header.attributes).isUnavailable || isSame(function, in: place, as: own, in: scope)
      {
        continue
      }
      rivals.append(Rival(function: function, scope: place, text: outline.text))
    }
    return rivals
  }

  /// The declaration itself, or one that it overrides, witnesses or shadows.
  private func isSame(_ other: FunctionDeclaration, in place: Scope, as own: FunctionDeclaration, in scope: Scope)
    -> Bool
  {
    other.parameters.map(\.label) == own.parameters.map(\.label) && other.generics == own.generics
      && other.effects.contains(.async) == own.effects.contains(.async)
      && parameterTypes(of: other, in: place) == parameterTypes(of: own, in: scope)
      && other.result.map { type(of: $0, in: place) } == own.result.map { type(of: $0, in: scope) }
  }

  private func pin(_ binding: WiredBinding, declared own: FunctionDeclaration, in scope: Scope, against all: [Rival]) {
    let arguments = binding.links.parameters.enumerated().filter { $0.element.role == .argument }
    let isAlwaysGiven = { (parameter: Parameter) in
      self.solver.holds(parameter.whereGiven, given: binding.links.presence)
    }
    var pin = CallPin()
    func fitting() -> [Rival] {
      let written = arguments.filter { pin.defaults[$0] != nil || self.solver.isPossible($1.whereGiven) }
      let labels = written.map { ($1.label, pin.defaults[$0] != nil || isAlwaysGiven($1)) }
      return all.filter { $0.function.map { Self.parameters(of: $0, canTake: labels) } ?? true }
    }
    if fitting().isEmpty { return }
    for (position, parameter) in arguments where !isAlwaysGiven(parameter) {
      pin.defaults[position] = program.writableDefault(of: parameter, in: scope)
    }
    let omitted = arguments.first { pin.defaults[$0] == nil && !isAlwaysGiven($1) }?.element
    let given = arguments.filter { pin.defaults[$0] != nil || isAlwaysGiven($1) }.map(\.element)
    for rival in fitting() {
      guard let other = rival.function else {
        pin.coercesArguments = true
        continue
      }
      if other.effects.contains(.async) != own.effects.contains(.async) {
        if other.effects.contains(.async), effects[binding.id].contains(.async) {
          pin.needsSynchronousContext = true
        }
        continue
      }
      let types = zip(other.parameters, parameterTypes(of: other, in: rival.scope))
      let takesSameTypes =
        !other.isGeneric
        && given.allSatisfy { parameter in
          types.contains { $0.label == parameter.label && $1 == program.types.canonical(parameter.type) }
        }
      let isDisfavored =
        own.header.hasAttribute("_disfavoredOverload") && !other.header.hasAttribute("_disfavoredOverload")
      if !takesSameTypes, !(isDisfavored && other.isGeneric) {
        pin.coercesArguments = true
      } else if let omitted {
        // Of two that fit, the one that leaves out fewer arguments wins.
        if isDisfavored || other.parameters.count <= own.parameters.count {
          return report(binding, losingTo: rival, omitting: omitted.title)
        }
      } else if isDisfavored {
        return report(binding, losingTo: rival, omitting: nil)
      } else if other.parameters.count == given.count {
        if let untyped = binding.definition.callee?.untypedProperties.first {
          return report(binding, losingTo: rival, omitting: untyped.name)
        }
        pin.functionType = functionType(of: binding, declared: own, arguments: given)
      }
    }
    pins[binding.id] = pin
  }

  /// `labels` are those of the call's arguments, and whether each is always there.
  private static func parameters(of function: FunctionDeclaration, canTake labels: [(String?, isCertain: Bool)]) -> Bool
  {
    var remaining = function.parameters[...]
    let isOptional = { (parameter: ParameterDeclaration) in
      parameter.defaultValue != nil || parameter.specifiers.contains(.variadic)
    }
    for (label, isCertain) in labels {
      let rest = remaining.drop { $0.label != label && isOptional($0) }
      if rest.first.map({ $0.label == label }) == true {
        remaining = rest.dropFirst()
      } else if isCertain {
        return false
      }
    }
    return remaining.allSatisfy(isOptional)
  }

  private func functionType(of binding: WiredBinding, declared own: FunctionDeclaration, arguments: [Parameter])
    -> TypeID?
  {
    guard arguments.count == own.parameters.count, binding.definition.callee?.executor != .otherActor,
      !arguments.contains(where: { $0.specifiers.contains(.autoclosure) || $0.isOpaque })
    else { return nil }
    let function = SwiftType.Function(
      attributes: binding.definition.callee?.executor == .mainActor ? ["MainActor"] : [], isNonsending: false,
      parameters: arguments.map { .init(type: $0.type, specifiers: $0.specifiers) }, effects: own.effects,
      thrownType: nil, result: binding.type, hasSendingResult: false)
    return program.types.intern(.function(function))
  }

  private func parameterTypes(of function: FunctionDeclaration, in scope: Scope) -> [TypeID?] {
    function.parameters.map { type(of: $0.type, in: scope) }
  }

  private func type(of syntax: TypeSyntax, in scope: Scope) -> TypeID? {
    (try? program.resolver.resolve(syntax, in: scope)).map(program.types.canonical)
  }

  private func report(_ binding: WiredBinding, losingTo rival: Rival, omitting omitted: String?) {
    faults.append(Fault(.losesToOverload(binding, signature: rival.text, omitting: omitted), of: [binding.id]))
  }
}

/// How a need is written.
extension LawProgram {
  struct Parameter {
    var name: String
    var type: String
    var defaultValue: String?
    /// Its value in `using:`.
    var using: String?
    /// The expression that puts it into the instance's record, unless the trace leaves it out.
    var recorded: String?

    var declaration: String {
      let escaping = type.hasPrefix("@") ? "@escaping " : ""
      return "\(name): \(escaping)\(type)" + (defaultValue.map { " = " + $0 } ?? "")
    }
  }

  func parameters(of recipe: Recipe, in service: Service) -> [Parameter] {
    var parameters = recipe.ownRuntime.map { Parameter(name: $0, type: "Int", recorded: $0) }
    if let decoration = recipe.decoration {
      var inner = Parameter(name: "inner", type: face(decoration.face).type, recorded: "inner")
      if let closure = decoration.closure { wrap(&inner, in: closure, taking: service.runtime) }
      parameters.append(inner)
    }
    return parameters + recipe.needs.indices.map { parameter(at: $0, of: recipe, in: service) }
  }

  func parameter(at position: Int, of recipe: Recipe, in service: Service) -> Parameter {
    let need = recipe.needs[position]
    let binding = bindingName(of: need.target)
    let name = need.choice == .parameterName ? binding : "value\(position)"
    var parameter = Parameter(name: name, type: type(of: need.target), recorded: name + probe(of: need.target))
    if need.choice == .usingName { parameter.using = binding }
    if need.target == .childFactory { parameter.recorded = nil }
    switch need.passing {
    case .plain: break
    case .optional: parameter.type = "(\(parameter.type))?"
    case .optionalOrNil:
      parameter.type = "(\(parameter.type))?"
      parameter.defaultValue = "nil"
    case .closure(let closure): wrap(&parameter, in: closure, taking: runtime(of: need.target))
    case .expression(let expression):
      let genericArgument = service.template == nil ? service.stem + "Key" : "Model"
      let text = expression.text(binding: binding, genericArgument: genericArgument)
      return Parameter(name: "value\(position)", type: "Parcel", using: text, recorded: "value\(position)")
    case .defaultValue:
      parameter.defaultValue = "Parcel(\"default\")"
      if position.isMultiple(of: 2) { parameter.using = "default" }
    }
    return parameter
  }

  func runtime(of target: Need.Target) -> [String] { services(behind: target).first?.runtime ?? [] }

  /// A factory has no record, so the trace shows what its requirements give.
  func probe(of target: Need.Target) -> String {
    services(behind: target).first?.offer == .factory ? ".probes" : ""
  }

  func bindingName(of target: Need.Target) -> String {
    switch target {
    case .face(let label): face(label).name
    case .input(let level): level == .root ? "origin" : "account"
    case .collection(let collection): collection.accessor
    case .base, .both, .childFactory, .nothing: ""
    }
  }

  func type(of target: Need.Target) -> String {
    switch target {
    case .face(let label): face(label).type
    case .base(let label): "any \(service(offering: label).stem)Base"
    case .both(let first, let second): "any \(face(first).protocols[0]) & \(face(second).protocols[0])"
    case .collection(let collection): collection.type
    case .input: "String"
    case .childFactory: "@MainActor (ChildInputs) async throws -> Child"
    case .nothing: "Parcel"
    }
  }

  /// Every caller passes the same values, which the scenario changes between its passes.
  static func arguments(_ runtime: [String], labelled: Bool) -> String {
    runtime.map { (labelled ? "\($0): " : "") + "Passed.\($0)" }.joined(separator: ", ")
  }

  /// An expression that puts a call off until the trace describes it.
  static func deferred(_ call: String, effects: Effects) -> String {
    let kind = effects.contains(.async) ? "awaiting" : "calling"
    return "Deferred.\(kind) { \(effects.markers)\(call) }"
  }

  private func wrap(_ parameter: inout Parameter, in closure: Need.Closure, taking runtime: [String]) {
    let attribute = closure.isOnMainActor ? "@MainActor" : "@Sendable"
    let types = runtime.map { _ in "Int" }.joined(separator: ", ")
    parameter.type = "\(attribute) (\(types))\(closure.effects.specifiers) -> \(parameter.type)"
    let call = "\(parameter.name)(\(Self.arguments(runtime, labelled: false)))"
    parameter.recorded = Self.deferred(call, effects: closure.effects)
  }
}

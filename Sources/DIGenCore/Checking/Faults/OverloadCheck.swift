/// Sees to it that each call reaches the annotated declaration, and not another of its name.
struct OverloadCheck {
  private(set) var pins: [BindingID: CallPin] = [:]
  private(set) var faults: [Fault] = []

  init(_ wiring: Wiring, effects: EffectSpread) {
    var catalogue = OverloadCatalogue(program: wiring.program)
    for binding in wiring.bindings where binding.isInUse {
      guard let callee = binding.shared.value.callee else { continue }
      let declared = callee.declaration
      guard let own = declared ?? Self.implicitInitializer(of: binding) else { continue }
      let namesakes = catalogue.namesakes(of: own, in: callee.scope, isImplicit: declared == nil)
      guard namesakes.overloads != nil || namesakes.hasUnseenInitializer else { continue }

      var call = OverloadedCall(
        of: binding, declared: own, against: namesakes, isAsync: effects[binding.id].contains(.async), in: wiring)
      do {
        pins[binding.id] = try call?.pinned()
      } catch {
        let diagnostic = Diagnostic.losesToOverload(binding, signature: error.winner.text, omitting: error.omitted)
        faults.append(Fault(diagnostic, of: [binding.id]))
      }
    }
  }

  /// Its labels, with no types: an extension can add overloads of it, but never repeat it.
  private static func implicitInitializer(of binding: WiredBinding) -> FunctionDeclaration? {
    guard case .initializer = binding.recipe else { return nil }
    let parameters = binding.links.parameters.filter { $0.role == .argument }.map {
      ParameterDeclaration(label: $0.label, name: $0.title, location: $0.location, type: .tuple([]))
    }
    let header = DeclarationHeader(location: binding.location, firstLine: binding.location.line, condition: .always)
    return FunctionDeclaration(
      kind: .initializer(isFailable: false), header: header, parent: nil, parameters: parameters)
  }
}

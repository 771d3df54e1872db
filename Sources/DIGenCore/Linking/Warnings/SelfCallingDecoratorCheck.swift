/// Warns of a decorator that takes what it wraps as a value, and also has a closure for the same accessor. That closure
/// gives the decorator again, although a decorator with only a closure gets what it wraps from it.
enum SelfCallingDecoratorCheck {
  static func faults(in wiring: Wiring) -> [Fault] {
    var faults: [Fault] = []
    for decorator in wiring.bindings where decorator.isDecorator {
      let parameters = decorator.links.parameters
      guard let wrapped = parameters.first(where: \.isWrapped) else { continue }
      for closure in parameters where closure.role == .argument && closure.choice == nil {
        let own = closure.matches.filter(\.isDeferred).compactMap(\.accessor).first(
          where: decorator.links.accessors.contains)
        guard let own else { continue }
        let diagnostic = Diagnostic.selfCallingDecorator(decorator, closure: closure, wrapped: wrapped, of: wiring[own])
        faults.append(Fault(diagnostic, of: [decorator.id]))
      }
    }
    return faults
  }
}

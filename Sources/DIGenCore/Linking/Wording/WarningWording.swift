// Wiring that is allowed, but probably not meant.
extension Diagnostic {
  static func defaultKept(
    _ parameter: Parameter, of binding: WiredBinding, although fit: SilentChoiceCheck.NearFit, in wiring: Wiring
  ) -> Diagnostic {
    let title = parameter.title
    var notes = fit.bindings.map { Note.boundHere(wiring[$0]) }
    let reason: String
    let fix: String
    switch fit {
    case .sameType(let accessors):
      let choices = accessors.prefix(10).map { "'using: [\(title): \($0.name.text)]'" }
      reason = "'\(wiring.describe(accessors[0].type))' is bound"
      fix = "to inject it, add " + choices.joined(separator: " or ")
      notes = wiring.notes(for: accessors)
    case .closure(let other):
      reason = "a closure for '\(other.title)' could be generated"
      fix = "to get that, remove the default"
    case .template(let template):
      reason = "the template '\(template.title)' gives '\(wiring.describe(wiring.types.unwrapped(parameter.type)))'"
      fix = "to inject that, remove the default"
      notes = [Note("'\(template.title)' is bound here", at: template.location)]
    case .namesake(let accessor):
      let given = wiring.describe(accessor.type)
      reason = "'\(accessor.name.text)' is bound, as '\(given)' and not '\(wiring.describe(parameter.type))'"
      fix = "to inject it, give both the same type"
    case .conforming(let other, let isNeeded):
      let type = wiring.describe(wiring.types.unwrapped(parameter.type))
      reason = "'\(other.title)' is a '\(type)'"
      fix =
        "to inject '\(other.title)', remove the default and "
        + wiring.advice(toOffer: other, as: type, isNeeded: isNeeded)
    case .behindPrivateInitializer(let accessor, let property):
      reason = "'\(accessor.name.text)' is bound: '\(property)' makes the memberwise initializer private"
      fix = "write an 'init' that takes '\(title)'"
    }
    return Diagnostic(
      .defaultKept, "parameter '\(title)' of '\(binding.title)' keeps its default value, although \(reason)",
      at: parameter.location, notes: notes, fix: "\(fix); to keep the default, add 'using: [\(title): default]'")
  }

  static func nameOnlyInChild(
    _ inner: WiredAccessor, for parameter: Parameter, of binding: WiredBinding, in wiring: Wiring
  )
    -> Diagnostic
  {
    let taken = parameter.matches.compactMap(\.accessor).first.map { wiring[$0].name.text }
    let outcome = taken.map { "'\($0)'" } ?? "its default value"
    let child = wiring.containers[inner.container].name
    let name = inner.name.text
    return Diagnostic(
      .nearMiss,
      "parameter '\(parameter.title)' of '\(binding.title)' gets \(outcome), because only '\(child)' has '\(name)'",
      at: parameter.location, notes: [Note("'\(name)' is bound here", at: wiring.primary(of: inner).location)],
      fix: "to get that one, add 'in: \(child)' to '\(binding.title)'; "
        + "to keep this one, add 'using: [\(parameter.title): \(taken ?? "default")]'")
  }

  static func displacedInput(_ passed: Definition, of child: ContainerSpec, by input: Definition) -> Diagnostic {
    Diagnostic(
      .nearMiss,
      "'\(input.title)' replaces '\(passed.title)', so '\(child.name)' ignores the value that it is made with",
      at: input.location, notes: [Note("'\(passed.title)' is declared here", at: passed.location)],
      fix: "remove '\(input.title)', and pass its value when you make the child")
  }

  static func selfCallingDecorator(
    _ decorator: WiredBinding, closure: Parameter, wrapped: Parameter, of accessor: WiredAccessor
  ) -> Diagnostic {
    let message = "'\(closure.title)' gives '\(decorator.title)' again, because '\(wrapped.title)' gets what that wraps"
    let toWrap =
      "to have the closure give what is wrapped, remove '\(wrapped.title)', or choose its binding with 'using:'"
    let toKeep = "to keep this, add 'using: [\(closure.title): \(accessor.name.text)]'"
    return Diagnostic(.nearMiss, message, at: closure.location, fix: toWrap + "; " + toKeep)
  }

  static func listedMemberLeftOut(_ member: WiredBinding, of root: ContainerSpec, reason: String) -> Diagnostic {
    Diagnostic(
      .nearMiss, "'real:' lists '\(member.title)', but '\(root.name)' leaves it out of its collection",
      at: root.place?.location ?? member.location, notes: [Note(reason, at: member.location)],
      fix: "or remove '\(member.title)' from 'real:'")
  }

  static func replacesNothing(
    _ binding: WiredBinding, meant: WiredAccessor, lacking labels: [BindingOptions.Label], in wiring: Wiring
  ) -> Diagnostic {
    let other = wiring.primary(of: meant)
    let type = wiring.describe(meant.type)
    // It must replace each of the other's types that it can, or the rest stay live.
    let own = wiring.program.typeAndSupertypes(of: wiring.types.unwrapped(binding.type))
    let shared = other.offers.map(\.type).filter { own.contains(wiring.types.unwrapped($0)) }.map(wiring.describe)
    let values: [BindingOptions.Label: String] = [
      .as: shared.count > 1 ? "[\(shared.joined(separator: ", "))]" : type, .named: meant.name.text,
      .in: wiring.containers[meant.container].name,
    ]
    let options = labels.map { "'\($0.rawValue): \(values[$0] ?? "")'" }.joined(separator: " and ")
    let ownName = binding.offers[0].name.origin == .option ? "a name that differs more" : "a 'named:'"
    return Diagnostic(
      .replacesNothing,
      "'\(binding.title)' replaces nothing, so '\(meant.name.text)' ('\(type)') stays '\(other.title)' in its profile",
      at: binding.location, notes: [.boundHere(other)],
      fix: "to replace that, write \(options); if it is a binding of its own, give it \(ownName)")
  }
}

// Runtime parameters that don't fit together.
extension Diagnostic {
  static func runtimeTypesDiffer(
    _ word: Word, given: String, in binding: WiredBinding, needed: String, by target: WiredBinding
  )
    -> Diagnostic
  {
    Diagnostic(
      .invalidOption,
      "'\(word.text)' is '\(given)' in '\(binding.title)', but '\(target.title)' takes '\(needed)' under that name",
      at: word.location, notes: [.boundHere(target)],
      fix: "rename one of the two parameters, and list both in 'runtime:'")
  }

  static func notPassedDown(
    _ missing: [String], to accessor: WiredAccessor, for parameter: Parameter, of binding: WiredBinding,
    dependents: Dependents, in wiring: Wiring
  ) -> Diagnostic {
    let target = wiring.primary(of: accessor)
    let names = missing.map { "'\($0)'" }.joined(separator: ", ")
    let listed = (binding.definition.runtimeNames.map(\.text) + missing).joined(separator: ", ")
    var subject = "'\(binding.title)'"
    var fix = "pass it down with 'runtime: [\(listed)]' on '\(binding.title)'"
    fix += dependents.phrase(after: binding) {
      !$0.definition.runtimeNames.map(\.text).contains(where: missing.contains)
    }
    if parameter.role == .argument {
      subject = "parameter '\(parameter.title)' of " + subject
      fix +=
        ", or take a closure: '\(binding.declaration(of: parameter, asClosure: wiring.closureType(for: accessor)))'"
    }
    return Diagnostic(
      .missingBinding,
      "\(subject) needs '\(target.title)', which takes \(names) from its caller, and nothing passes that down",
      at: parameter.location, notes: [.boundHere(target)], fix: fix)
  }

  static func unknownRuntimeName(_ word: Word, of binding: WiredBinding, among names: [String]) -> Diagnostic {
    Diagnostic(
      .invalidOption,
      "'runtime:' names '\(word.text)', which is not a parameter of '\(binding.title)' "
        + "or a runtime parameter of what it needs",
      at: word.location, fix: names.isEmpty ? "remove it" : Spelling.suggestion(for: word.text, among: names))
  }

  static func signaturesDiffer(
    _ binding: WiredBinding, behind accessor: WiredAccessor, takes types: [TypeID], in wiring: Wiring
  )
    -> Diagnostic
  {
    let primary = wiring.primary(of: accessor)
    let expected = types.map(wiring.describe).joined(separator: ", ")
    return Diagnostic(
      .invalidOption,
      "'\(binding.title)' shares the accessor '\(accessor.memberName)' with '\(primary.title)', "
        + "but their runtime parameters differ",
      at: binding.definition.runtimeNames.first?.location ?? binding.location,
      notes: [Note("'\(primary.title)' takes (\(expected))", at: primary.location)],
      fix: "take the same names and types, or none; or give it its own 'named:'")
  }

  static func wrappingClosureDiffers(
    _ parameter: Parameter, of decorator: WiredBinding, from accessor: WiredAccessor, in wiring: Wiring
  ) -> Diagnostic {
    let target = wiring.primary(of: accessor)
    return Diagnostic(
      .missingBinding,
      "the closure for parameter '\(parameter.title)' of '\(decorator.title)' doesn't take what '\(target.title)' "
        + "takes from its caller",
      at: parameter.location, notes: [.boundHere(target)], fix: "make its type '\(wiring.closureType(for: accessor))'")
  }
}

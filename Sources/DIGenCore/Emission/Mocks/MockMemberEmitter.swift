/// Prints the member of a mock that meets one requirement.
struct MockMemberEmitter {
  let member: MockPlan.Member
  let code: CodeEmitter
  let signatures: SignatureEmitter

  private var requirement: Requirement { member.requirement }
  private var title: String { Identifier.stringLiteral(requirement.title) }

  func emit(into printer: inout Printer) {
    for attribute in requirement.availability.attributes { printer.line(attribute) }
    let opening = signatures.text(of: requirement, isOverride: member.isOverride)
    let hasAccessors = requirement.kind == .property || requirement.kind == .subscript
    guard hasAccessors, requirement.isSettable || !requirement.effects.isEmpty else {
      return block(opening, getter, into: &printer)
    }
    printer.block(opening + " {") { printer in
      block("get" + signatures.effects(of: requirement), getter, into: &printer)
      if requirement.isSettable { block("set", setter, into: &printer) }
    }
  }

  private func block(_ opening: String, _ lines: [String], into printer: inout Printer) {
    guard let only = lines.first else { return printer.line(opening + " {}") }
    if lines.count == 1, printer.fits(opening.utf8.count + only.utf8.count + 5) {
      return printer.line("\(opening) { \(only.hasPrefix("return ") ? String(only.dropFirst(7)) : only) }")
    }
    printer.block(opening + " {") { printer in for line in lines { printer.lines(line) } }
  }

  private var getter: [String] {
    guard let call = member.call else {
      guard requirement.result != nil else { return [] }
      let stop = Identifier.stringLiteral("'\(requirement.title)' is static, so a mock has no stub for it.")
      return [member.empty.map { "return " + code.text($0) } ?? code.qualified("fatalError") + "(\(stop))"]
    }
    guard requirement.kind == .property else { return recording(call) + answering(call) + fallback }
    if member.startsEmpty { return ["return " + stub(of: call)] }
    if call.isWrapped { return ["if let stub = \(stub(of: call)) { return stub.value }"] + fallback }
    return ["if let value = \(stub(of: call)) { return value }"] + fallback
  }

  private var setter: [String] {
    guard let call = member.setter else { return [] }
    if requirement.kind == .property { return recording(call) + [stub(of: call) + " = newValue"] }
    return recording(call) + ["\(stub(of: call))?(\(arguments(of: call)))"]
  }

  private func stub(of call: MockPlan.Call) -> String { "_mock.stubs." + Identifier.escaped(call.field) }

  private func recording(_ call: MockPlan.Call) -> [String] {
    guard let record = call.record else { return [] }
    let values = record.arguments.map { name in
      guard case .adapted? = call.arguments.first(where: { $0.name == name })?.passing else {
        return Identifier.escaped(name)
      }
      return call.arguments.first { $0.name == name }.map(text) ?? name
    }
    let value = values.count == 1 ? values[0] : "(\(values.joined(separator: ", ")))"
    let element = record.isWrapped ? ".init(value: \(value))" : value
    let line = "_mock.record(\\.\(Identifier.escaped(record.field)), \(element))"
    return [record.needs?.platforms.map { "if #available(\($0)) { \(line) }" } ?? line]
  }

  private func answering(_ call: MockPlan.Call) -> [String] {
    var lines: [String] = []
    for case (let name, .erasedReference(let local, let type)) in call.arguments {
      let name = Identifier.escaped(name)
      lines += ["var \(local): \(code.text(type)) = \(name)", "defer { \(name) = _mock.restored(\(local)) }"]
    }
    let (local, result) = member.locals
    let markers = requirement.effects.markers
    var line = "\(markers)\(stub(of: call))?(\(arguments(of: call)))"
    if let type = requirement.result {
      let answer = "\(markers)\(local)(\(arguments(of: call)))"
      let hasStub = "let \(local) = \(stub(of: call))"
      if call.castsResult {
        let canCast = call.castNeeds?.platforms.map { "#available(\($0)), " } ?? ""
        let cast = "_mock.cast(\(answer), to: (\(code.text(type))).self)"
        line = "if \(canCast)\(hasStub), let \(result) = \(cast) { return \(result) }"
      } else {
        line = "if \(hasStub) { return \(answer) }"
      }
    }
    guard requirement.catches else { return lines + [line] }
    let handler =
      requirement.thrownType.map { "throw _mock.error(error, as: (\(code.text($0))).self, from: \(title))" }
      ?? "try _mock.rethrow(error) { throw $0 }"
    return lines + ["do {\n  \(line)\n} catch {\n  \(handler)\n}"]
  }

  /// What follows when there is no stub.
  private var fallback: [String] {
    guard requirement.result != nil else { return [] }
    let canThrow = requirement.effects.contains(.throws) && !requirement.catches
    guard let empty = member.empty else { return [canThrow ? "throw _mock.fail(\(title))" : "_mock.stop(\(title))"] }
    return [canThrow ? "try _mock.failAndThrow(\(title))" : "_mock.fail(\(title))", "return " + code.text(empty)]
  }

  private func arguments(of call: MockPlan.Call) -> String { call.arguments.map(text).joined(separator: ", ") }

  private func text(_ argument: (name: String, passing: MockPlan.Passing)) -> String {
    let name = Identifier.escaped(argument.name)
    switch argument.passing {
    case .plain: return name
    case .reference: return "&" + name
    case .erasedReference(let local, _): return "&" + local
    case .adapted(let casts, let effects):
      let values = casts.enumerated().map { $1 ? "_mock.restored($\($0))" : "$\($0)" }
      return "{ [_mock] in \(effects.markers)\(name)(\(values.joined(separator: ", "))) }"
    }
  }
}

extension CodeEmitter {
  func text(_ empty: EmptyValue) -> String {
    switch empty {
    case .nil: "nil"
    case .array: "[]"
    case .dictionary: "[:]"
    case .string: "\"\""
    case .zero: "0"
    case .false: "false"
    case .duration: ".zero"
    case .plainInstance: ".init()"
    case .stream(let type): (type.map(text) ?? ".init") + " { $0.finish() }"
    case .anyPublisher(let type): ".init(\(text(type))())"
    case .instance(let type): text(type) + "()"
    case .tuple(let values): "(" + values.map(text).joined(separator: ", ") + ")"
    }
  }
}

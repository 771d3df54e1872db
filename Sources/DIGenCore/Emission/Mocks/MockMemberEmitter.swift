/// Prints the member of a mock that meets one requirement.
struct MockMemberEmitter {
  let member: MockPlan.Member
  let code: CodeEmitter
  let signatures: SignatureEmitter
  /// Where a mock reports that a static member makes.
  let declarationSite: SourceLocation?

  private var requirement: Requirement { member.requirement }
  private var title: String { Identifier.stringLiteral(requirement.title) }

  func emit(into printer: inout Printer) {
    code.isUnsafe = member.isUnsafe
    defer { code.isUnsafe = false }
    for attribute in requirement.availability.attributes { printer.line(attribute) }
    let opening = signatures.text(of: requirement, isOverride: member.isOverride)
    let hasAccessors = requirement.kind == .property || requirement.kind == .subscript
    guard hasAccessors, requirement.isSettable || !requirement.effects.isEmpty else {
      return block(opening, getter, into: &printer)
    }
    printer.block(opening + " {") { printer in
      block("get" + signatures.effects(of: requirement), getter, into: &printer)
      if requirement.isSettable { block("set", setter, where: member.whereResultExists, into: &printer) }
    }
  }

  /// The closure that stands for the requirement in a mock's `value`. It needs `_mock` to be in sight.
  func emitClosure(after start: String, isMarkedSendable: Bool = false, into printer: inout Printer) {
    code.isUnsafe = member.isUnsafe
    defer { code.isUnsafe = false }
    var head = requirement.arguments.map { Identifier.escaped($0.name) }.joined(separator: ", ")
    if requirement.thrownType != nil || !member.whereCallable.isAlways {
      head = "(\(head))" + signatures.effects(of: requirement)
    }
    // A closure with no body would be taken to return nothing.
    if !member.whereCallable.isAlways, let result = requirement.result { head += " -> " + code.text(result) }
    if isMarkedSendable { head = "@Sendable" + (head.isEmpty ? "" : " " + head) }
    printer.block(start + (head.isEmpty ? "{" : "{ \(head) in")) { printer in
      emit(getter, where: member.whereCallable, into: &printer)
    }
  }

  private func emit(_ lines: [String], where condition: Condition, into printer: inout Printer) {
    if condition == .never { return }
    printer.only(if: condition) { printer in for line in lines { printer.lines(line) } }
  }

  private func block(
    _ opening: String, _ lines: [String], where further: Condition = .always, into printer: inout Printer
  ) {
    let condition = member.whereCallable && further
    guard let only = lines.first, condition != .never else { return printer.line(opening + " {}") }
    if lines.count == 1, condition.isAlways, printer.fits(opening.utf8.count + only.utf8.count + 5) {
      // Without `return`, the compiler takes a `Void` value to be unused.
      let givesValue = requirement.result.map(code.plan.types.table.canonicalForm) != .tuple([])
      let statement = givesValue && only.hasPrefix("return ") ? String(only.dropFirst("return ".count)) : only
      return printer.line("\(opening) { \(statement) }")
    }
    printer.block(opening + " {") { emit(lines, where: condition, into: &$0) }
  }

  private var getter: [String] {
    guard let call = member.call else {
      guard requirement.result != nil else { return [] }
      let stop = Identifier.stringLiteral("'\(requirement.title)' is static, so a mock has no stub for it.")
      return givingWithoutStub(reporter: code.reporter(at: declarationSite)) ?? [
        code.qualified("fatalError") + "(\(stop))"
      ]
    }
    guard requirement.kind == .property else { return body(of: call) }
    let reading = member.isObserved ? ["_mock.didRead(\(Identifier.stringLiteral(call.name)))"] : []
    let stub = code.whole(stub(of: call))
    if member.startsEmpty { return reading + ["return " + stub] }
    let (local, value) = call.isWrapped ? ("stub", "stub.value") : ("value", "value")
    return reading + ["if let \(local) = \(stub) { return \(code.whole(value)) }"] + fallback(call)
  }

  private func body(of call: MockPlan.Call) -> [String] {
    // An escaping closure captures this local, and so doesn't keep the mock alive.
    let adapts = call.arguments.contains { if case .adapted = $0.passing { true } else { false } }
    let opening = adapts ? ["let _mock = self._mock"] : []
    guard requirement.result != nil else { return opening + takingStub(of: call) + recording(call) + answering(call) }
    // The failure comes before the record, or a test that waits for the call could end without it.
    let unanswered = (recording(call).map { "defer { \($0) }" } + fallback(call)).map { "  " + $0 + "\n" }.joined()
    let finding = "guard let \(member.locals.stub) = \(code.whole(stub(of: call))) else {\n\(unanswered)}"
    return opening + [finding] + recording(call) + answering(call) + (call.castsResult ? fallback(call) : [])
  }

  private var setter: [String] {
    guard let call = member.setter else { return [] }
    if requirement.kind == .property { return [code.whole(stub(of: call) + " = newValue")] + recording(call) }
    return takingStub(of: call) + recording(call) + [code.whole("\(member.locals.stub)?(\(arguments(of: call)))")]
  }

  /// A test that waits for the record may set the next stub at once, so this call must have its own by then.
  private func takingStub(of call: MockPlan.Call) -> [String] {
    ["let \(member.locals.stub) = \(code.whole(stub(of: call)))"]
  }

  private func stub(of call: MockPlan.Call) -> String {
    "_mock.stubs." + (call.field == "$" + call.name ? call.field : Identifier.escaped(call.field))
  }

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
    let name = Identifier.stringLiteral(call.name)
    let objects = list(record.objects, labelled: "unlessFreed")
    let line = code.whole("_mock.record(_mock.keys.\(Identifier.escaped(record.field)), \(element)\(objects))")
    return [record.needs?.platforms.map { "if #available(\($0)) { \(line) } else { _mock.note(\(name)) }" } ?? line]
  }

  /// A further argument that is an array of these arguments. Empty if there are none.
  private func list(_ names: [String], labelled label: String) -> String {
    names.isEmpty ? "" : ", \(label): [\(names.map(Identifier.escaped).joined(separator: ", "))]"
  }

  private func answering(_ call: MockPlan.Call) -> [String] {
    var lines: [String] = []
    for case (let name, .erasedReference(let local, let type)) in call.arguments {
      let name = Identifier.escaped(name)
      let restoring = code.whole("\(name) = _mock.restored(\(local))")
      lines += ["var \(local): \(code.text(type)) = \(code.whole(name))", "defer { \(restoring) }"]
    }
    let (local, result) = (member.locals.stub, member.locals.result)
    let markers = requirement.effects.markers
    var line = code.whole("\(markers)\(local)?(\(arguments(of: call)))")
    if let type = requirement.result {
      let answer = "\(markers)\(local)(\(arguments(of: call)))"
      if call.castsResult {
        let canCast = call.castNeeds?.platforms.map { "#available(\($0)), " } ?? ""
        let cast = code.whole("_mock.cast(\(answer), to: (\(code.text(type))).self)")
        line = "if \(canCast)let \(result) = \(cast) { return \(code.whole(result)) }"
      } else {
        line = "return " + code.whole(answer)
      }
    }
    guard requirement.catches else { return lines + [line] }
    let handler =
      requirement.thrownType.map { "throw _mock.error(error, as: (\(code.text($0))).self, from: \(title))" }
      ?? "try _mock.rethrow(error) { throw $0 }"
    return lines + ["do {\n  \(line)\n} catch {\n  \(handler)\n}"]
  }

  /// What follows when there is no stub.
  private func fallback(_ call: MockPlan.Call) -> [String] {
    guard requirement.result != nil else { return [] }
    let failure =
      "(\(title), stub: \(Identifier.stringLiteral(call.name))\(list(call.shownArguments, labelled: "with")))"
    if member.hasOpenResult, !requirement.throwsWithoutStub { return ["return _mock.emptyValue" + failure] }
    guard let giving = givingWithoutStub(reporter: "_mock.reporter") else {
      return [requirement.throwsWithoutStub ? "throw _mock.fail" + failure : "_mock.stop" + failure]
    }
    return [(requirement.throwsWithoutStub ? "try _mock.failAndThrow" : "_mock.fail") + failure] + giving
  }

  /// The lines that return the empty value or the sample. Nil if there is neither.
  private func givingWithoutStub(reporter: String) -> [String]? {
    guard let sample = member.empty.map(Sample.empty) ?? member.sample else { return nil }
    // A closure in the sample captures the local, and so doesn't keep the mock alive.
    let local = member.locals.reporter
    var value = code.text(sample, reporter: local)
    if member.keepsSample { value = "_mock.keptSamples.sample(of: \(title)) { \(value) }" }
    return (sample.needsReporter ? ["let \(local) = \(reporter)"] : []) + ["return " + code.whole(value)]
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
      return "{ \(code.whole("\(effects.markers)\(name)(\(values.joined(separator: ", ")))")) }"
    }
  }
}

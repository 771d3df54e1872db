extension CodeEmitter {
  func emit(_ statements: [Statement], into printer: inout Printer) {
    var isLocated = false
    for statement in statements {
      guard case .located(let inner, let location) = statement else {
        if isLocated { endLocation(in: &printer) }
        isLocated = false
        emit(statement, into: &printer)
        continue
      }
      begin(location, in: &printer)
      emit(inner, into: &printer)
      isLocated = true
    }
    if isLocated { endLocation(in: &printer) }
  }

  /// `opening { … }`, on one line if it fits. Where `givesValue`, a single statement needs no `return`.
  func block(
    _ opening: String, closing: String = "}", givesValue: Bool = true, _ body: [Statement], into printer: inout Printer
  ) {
    guard body.count == 1, let text = line(body[0], omittingReturn: givesValue) else {
      return printer.block(opening, closing: closing) { emit(body, into: &$0) }
    }
    if printer.fits(opening.utf8.count + text.utf8.count + closing.utf8.count + 2) {
      return printer.line("\(opening) \(text) \(closing)")
    }
    printer.block(opening, closing: closing) { printer in
      guard case .share(let share) = body[0], !printer.fits(text.utf8.count) else { return printer.line(text) }
      emit(share, omittingReturn: givesValue, into: &printer)
    }
  }

  private func emit(_ statement: Statement, into printer: inout Printer) {
    switch statement {
    case .share(let share): emit(share, omittingReturn: false, into: &printer)
    case .when(let tests, let body): block("if \(text(tests)) {", givesValue: false, body, into: &printer)
    case .branch(let tests, let body, let otherwise):
      printer.block("if \(text(tests)) {", closing: "} else {") { emit(body, into: &$0) }
      printer.indented { emit(otherwise, into: &$0) }
      printer.line("}")
    case .registerCleanup(let slot, let effects, let takesFailure, let body):
      let method = effects.contains(.async) ? "cleanUpAsync" : "cleanUp"
      let call = "\(storage).\(method)(\(takesFailure ? "withFailure: " : "")\(text(slot))) {"
      block(unsafeBrackets.opening + call, closing: "}" + unsafeBrackets.closing, body, into: &printer)
    case .startCollection(let name, let type, let initial, let capacity):
      printer.line("var \(name): \(text(type)) = \(whole(initial.map { text($0) } ?? ".init()"))")
      // This also keeps it a variable where `#if` leaves it empty.
      printer.line(whole("\(name).reserveCapacity(\(capacity))"))
    case .startGraph(let name, let needs, let mayStayConstant):
      emit(needs, opening: "var \(name) = ", into: &printer)
      if mayStayConstant { printer.line("\(name) += \"\"") }
    case .addNeeds(let name, let needs): emit(needs, opening: "\(name) += ", isAddition: true, into: &printer)
    case .giveWholeGraph(let needs): emit(needs, opening: "", into: &printer)
    case .located: emit([statement], into: &printer)
    case .conditional(let branches):
      for (number, branch) in branches.enumerated() {
        printer.line(branch.condition.map { (number == 0 ? "#if " : "#elseif ") + $0.text } ?? "#else")
        printer.indented { emit(branch.body, into: &$0) }
      }
      printer.line("#endif")
    case .profiles(let subject, let branches): emitChoice(on: text(subject), branches, into: &printer)
    default: if let text = line(statement, omittingReturn: false) { printer.line(text) }
    }
  }

  /// Nil for a statement that takes several lines.
  private func line(_ statement: Statement, omittingReturn: Bool) -> String? {
    let giving = omittingReturn ? "" : "return "
    switch statement {
    case .give(let value): return giving + whole(text(value))
    case .leave: return "return"
    case .run(let value):
      // A brace at the start of a line would be a trailing closure of the line before.
      let code = whole(text(value))
      return code.hasPrefix("{") ? "(\(code))" : code
    case .discard(let value): return "_ = " + whole(text(value))
    case .constant(let name, let type, let value):
      return "let \(Identifier.escaped(name)): \(text(type))" + (value.map { " = " + whole(text($0)) } ?? "")
    case .assign(let name, let value): return whole(Identifier.escaped(name) + " = " + text(value))
    case .requireSendable(let name): return "let _: any \(standard("Sendable")) = \(whole(name))"
    case .requireSendableCapture(let name):
      return "let _: @Sendable () -> \(standard("Void")) = { _ = \(whole(name)) }"
    case .requireClass(let name): return "let _: \(standard("AnyObject")) = \(whole(name))"
    case .requireAvailable(let availability):
      return "guard #available(\(availability.platforms ?? "*")) else { return }"
    case .handOver(let slot): return whole("\(storage).handOver(\(text(slot)))")
    case .willStart(let slot, let value): return whole("\(storage).willStart(\(text(slot)), \(text(value)))")
    case .addMember(let name, let key, let value):
      return whole(key.map { "\(name)[\($0)] = \(text(value))" } ?? "\(name).append(\(text(value)))")
    case .startLaunch(let name): return "var \(name) = \(plan.names[type: .launch])(\(storage))"
    case .addLaunchStep(let name, let label, let earlier, let call):
      let after = earlier.isEmpty ? "" : ", after: \(Identifier.stringLiteral(earlier.joined(separator: " ")))"
      return "\(name).add(\(Identifier.stringLiteral(label))\(after)) { \(text(call)) }"
    case .finishLaunch(let name, let effects):
      return effects.contains(.throws) ? "try await \(name).finish().get()" : "_ = await \(name).finish()"
    case .addNeeds(let name, let needs) where needs.count == 1:
      return "\(name) += \(Identifier.stringLiteral("\n" + text(needs[0])))"
    case .giveWholeGraph(let needs) where needs.count < 2:
      return Identifier.stringLiteral(needs.map(text).joined())
    case .fault(let diagnostic):
      let message = ([diagnostic.message] + diagnostic.notes.suffix(1).map(\.message)).joined(separator: "; ")
      return "#error(" + Identifier.stringLiteral(message + " [\(diagnostic.id.rawValue)]") + ")"
    case .unreachable: return qualified("preconditionFailure") + "(\"Nothing asks for this in this profile.\")"
    case .share(let share):
      let (opening, closing) = brackets(of: share, omittingReturn: omittingReturn)
      let inner = escaping(share.effects.contains(.async)) {
        share.body.count == 1 ? line(share.body[0], omittingReturn: true) : nil
      }
      return inner.map { "\(opening) \($0) \(closing)" }
    default: return nil
    }
  }

  private func emit(_ share: Statement.Share, omittingReturn: Bool, into printer: inout Printer) {
    let (opening, closing) = brackets(of: share, omittingReturn: omittingReturn)
    escaping(share.effects.contains(.async)) { block(opening, closing: closing, share.body, into: &printer) }
  }

  private func brackets(of share: Statement.Share, omittingReturn: Bool) -> (opening: String, closing: String) {
    let isThrowing = share.effects.contains(.throws)
    var method = share.weakKey == nil ? "shared" : "weak"
    if share.effects.contains(.async) { method += isThrowing ? "AsyncOrThrow" : "Async" }
    var start = omittingReturn ? "" : "return "
    if !share.isResultUsed { start = "_ = " }
    // A plain slot doesn't say that its instance lasts, so the method does.
    if plan.support.isPlain, share.slot.lifetime == .lasting {
      method = "start"
      start = ""
    }
    let key = share.weakKey.map { ", " + text(.array($0)) } ?? ""
    let call =
      "\(share.effects.markers)\(storage).\(method)(\(share.checksSendable ? "sendable: " : "")\(text(share.slot))\(key))"
    return (
      start + unsafeBrackets.opening + call + (share.declaresThrows ? " { () throws in" : " {"),
      (share.isResultUsed && share.slot.box != nil ? "}.value" : "}") + unsafeBrackets.closing
    )
  }

  private func text(_ tests: [Statement.Test]) -> String {
    tests.map { test in
      switch test {
      case .bind(let name, let value): "let \(Identifier.escaped(name)) = \(whole(text(value)))"
      case .hasValue(let value): whole(text(value) + " != nil")
      case .isOverridden(let slot, let owner, false): whole(text(.override(slot, in: owner)) + " != nil")
      case .isOverridden(let slot, let owner, true):
        "case _?? = " + whole(text(.override(slot, in: owner)) + (slot.box == nil ? "" : ".map(\\.value)"))
      case .isAnyOverridden(let slots):
        "\(storage).overrides(anyOf: \(Identifier.stringLiteral(slots.map(\.label).joined(separator: " "))))"
      case .baseShares(let slot, let name):
        "let \(name) = \(own(plan.names[.base])), \(storage).shares(\(Identifier.stringLiteral(slot.label)))"
      }
    }.joined(separator: ", ")
  }

  private func emitChoice(
    on subject: String, _ branches: [(profiles: [Profile], body: [Statement])], into printer: inout Printer
  ) {
    let pattern = { (profiles: [Profile]) in profiles.map { "." + Identifier.escaped($0.name) }.joined(separator: ", ")
    }
    let used = branches.filter { !$0.body.isEmpty }
    if used.count == 1, let (profiles, body) = used.first {
      let others = branches.filter(\.body.isEmpty).flatMap(\.profiles)
      let (listed, isNegated) = others.count < profiles.count ? (others, true) : (profiles, false)
      let test =
        listed.count == 1
        ? "\(subject) \(isNegated ? "!=" : "==") \(pattern(listed))"
        : "\(isNegated ? "!" : "")[\(pattern(listed))].contains(\(subject))"
      return block("if \(test) {", givesValue: false, body, into: &printer)
    }
    printer.line("switch \(subject) {")
    for (position, (profiles, body)) in branches.enumerated() {
      let label = position == branches.count - 1 ? "default:" : "case \(pattern(profiles)):"
      if body.count == 1, let text = line(body[0], omittingReturn: false),
        printer.fits(label.utf8.count + text.utf8.count + 1)
      {
        printer.line(label + " " + text)
        continue
      }
      printer.line(label)
      printer.indented { printer in
        emit(body, into: &printer)
        // An `#if` with no `#else` may leave a case with no statement.
        if body.allSatisfy({
          if case .conditional(let branches) = $0 { branches.last?.condition != nil } else { false }
        }) {
          printer.line("break")
        }
      }
    }
    printer.line("}")
  }

  private func text(_ need: GraphLine) -> String {
    need.user + ": " + need.needed.map { $0 ?? "*" }.joined(separator: ", ")
  }

  private func emit(
    _ needs: [GraphLine], opening: String, isAddition: Bool = false, into printer: inout Printer
  ) {
    guard needs.count > 1 else {
      return printer.line(
        opening + Identifier.stringLiteral((isAddition ? "\n" : "") + needs.map(text).joined()))
    }
    printer.line(opening + (isAddition ? "\"\\n\" + " : "") + "\"\"\"")
    printer.indented { printer in
      for need in needs { printer.line(text(need)) }
      printer.line("\"\"\"")
    }
  }
}

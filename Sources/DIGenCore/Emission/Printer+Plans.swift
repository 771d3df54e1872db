extension Printer {
  mutating func statements(_ statements: [Statement]) {
    for (position, statement) in statements.enumerated() {
      switch statement {
      case .line(let text):
        line(text)
      case .located(let text, let location):
        line("#sourceLocation(file: \(Identifier.stringLiteral(location.path)), line: \(location.line))")
        line(text)
        if position + 1 < statements.count, case .located = statements[position + 1] { continue }
        line("#sourceLocation()")
      case .block(let opening, let body, let closing):
        block(opening, closing: closing) { $0.statements(body) }
      case .conditional(let branches):
        for (number, branch) in branches.enumerated() {
          line(branch.label.map { (number == 0 ? "#if " : "#elseif ") + $0 } ?? "#else")
          indented { $0.statements(branch.body) }
        }
        line("#endif")
      case .choice(let subject, let branches):
        line("switch \(subject) {")
        for branch in branches {
          line(branch.label.map { "case \($0):" } ?? "default:")
          indented { $0.statements(branch.body) }
        }
        line("}")
      }
    }
  }

  mutating func only(if condition: Condition, _ body: (inout Printer) -> Void) {
    if condition.isAlways { body(&self) } else { block("#if " + condition.text, closing: "#endif", body) }
  }

  mutating func documentation(_ lines: [String]) {
    for text in lines { line(text.isEmpty ? "///" : "/// " + text) }
  }

  mutating func member(_ member: MemberPlan, names: HelperNames) {
    blankLine()
    only(if: member.condition) { printer in
      if let storage = member.storage { printer.line(storage) }
      printer.documentation(member.documentation)
      for attribute in member.attributes { printer.line(attribute) }
      let prefix = (member.isolation?.prefix(names) ?? "") + member.access.prefix
      if let parameters = member.parameters {
        let result = member.type.map { " -> " + $0 } ?? ""
        let opening =
          "\(prefix)func \(member.name)(\(parameters.joined(separator: ", ")))\(member.effects.specifiers)\(result) {"
        return printer.block(opening) { $0.statements(member.body) }
      }
      printer.block("\(prefix)var \(member.name): \(member.type ?? "") {") { printer in
        if member.effects.isEmpty { return printer.statements(member.body) }
        printer.block("get\(member.effects.specifiers) {") { $0.statements(member.body) }
      }
    }
  }

  /// With the main actor as the default isolation, a class would get an isolated `deinit`, which crashes the optimizer
  /// for a target below iOS 18.4.
  mutating func plainDeinit() { lines("\nnonisolated deinit {}") }

  /// Prints each of `lines` whose flag is set, so that support code holds only what the graph uses.
  mutating func lines(_ block: String, if isWanted: Bool) {
    if isWanted { lines(block) }
  }
}

extension ContainerPlan {
  /// What stands in front of a member with that isolation: nothing, if it is the class's own.
  func prefix(for member: Isolation, _ names: HelperNames) -> String { member == isolation ? "" : member.prefix(names) }
}

extension Isolation {
  /// As it stands in front of a declaration.
  func prefix(_ names: HelperNames) -> String { self == .mainActor ? "@\(names.mainActor) " : "nonisolated " }
}

extension CodeEmitter {
  /// Ends a parameter list, so that an async function starts on its caller's actor.
  static let isolationParameter = "isolation: isolated (any _Concurrency.Actor)? = #isolation"

  /// `container` is nil for a function at file scope.
  func emit(_ member: MemberPlan, in container: ContainerPlan?, into printer: inout Printer) {
    isUnsafe = member.isUnsafe
    defer { isUnsafe = false }
    printer.blankLine()
    printer.only(if: member.condition) { printer in
      for line in member.note.map(Documentation.lines) ?? [] { printer.line("/// " + line) }
      for attribute in member.availability.attributes { printer.line(attribute) }
      if let location = member.location { begin(location, in: &printer) }
      defer { if member.location != nil { endLocation(in: &printer) } }
      let access =
        member.access ?? (container == nil && plan.helperAccess == .fileprivate ? .private : plan.helperAccess)
      let isolation = member.isolation == container?.isolation ? "" : prefix(member.isolation)
      let name = Identifier.escaped(member.name)
      if let reason = member.unavailability {
        printer.line("@available(*, unavailable, message: \(Identifier.stringLiteral(reason)))")
      }
      var body = member.body
      if member.unavailability != nil {
        body = [.run(.source(SourceValue(standard("fatalError") + "()")))]
        isUnsafe = false
      }
      if let child = member.child.flatMap({ name in plan.containers.first { $0.name == name } }) {
        emitFactory(member, of: child, prefix: (isolation, access.prefix), into: &printer)
        return ScopeEmitter(factory: member, child: child, code: self).emit(into: &printer)
      }
      if let parameters = member.parameters {
        let signature =
          "(\(parameters.map(declaration).joined(separator: ", ")))\(member.effects.specifiers)"
          + (member.type.map { " -> " + text($0) } ?? "")
        return block("\(isolation)\(access.prefix)func \(name)\(signature) {", body, into: &printer)
      }
      let opening = "\(isolation)\(access.prefix)var \(name): \(member.type.map(text) ?? "") {"
      if member.effects.isEmpty { return block(opening, body, into: &printer) }
      printer.block(opening) { block("get\(member.effects.specifiers) {", body, into: &$0) }
    }
  }

  private func declaration(_ parameter: MemberPlan.Parameter) -> String {
    var label = parameter.label.map(Identifier.label) ?? "_"
    if label == "var" || label == "let" { label = "`\(label)`" }
    let name = parameter.label == parameter.name ? "" : " " + Identifier.escaped(parameter.name)
    return label + name + ": "
      + (parameter.specifiers.isEmpty ? text(parameter.type) : types.parameter(parameter.type, parameter.specifiers))
      + (parameter.defaultValue.map { " = " + text(.source($0)) } ?? "")
  }

  private func emitFactory(
    _ member: MemberPlan, of child: ContainerPlan, prefix: (isolation: String, access: String),
    into printer: inout Printer
  ) {
    let input = member.parameters?.first.map {
      $0.name == "overrides" || $0.name == "isolation" || $0.name == "child" ? "input" : $0.name
    }
    let parameters =
      (member.parameters ?? []).map { declaration(.init(name: input ?? "", type: $0.type)) }
      + (child.initTakesIsolation ? [Self.isolationParameter] : [])
      + ["overrides: (inout \(child.name).Overrides) -> \(standard("Void")) = { _ in }"]
    // An isolated parameter is its isolation.
    let start = (child.initTakesIsolation ? "" : prefix.isolation) + prefix.access
    printer.block(
      "\(start)func \(Identifier.escaped(member.name))(\(parameters.joined(separator: ", ")))\(member.effects.specifiers) -> \(child.name) {"
    ) { printer in
      let lifecycle = LifecycleEmitter(plan: child, code: self)
      lifecycle.emitCreation(lifecycle.childArguments(input: input), as: "child", into: &printer)
    }
  }
}

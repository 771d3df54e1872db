/// Prints one mock: its stubs and calls first, then the requirements, and its machinery last.
struct MockEmitter {
  let plan: MockPlan
  let code: CodeEmitter

  private var conformance: Conformance { plan.conformance }
  private var access: String { plan.access.prefix }
  private var signatures: SignatureEmitter {
    SignatureEmitter(code: code, owner: conformance.isolation, access: plan.access)
  }

  func emit(into printer: inout Printer) {
    printer.blankLine()
    if let reason = plan.obstacle {
      let message = Identifier.stringLiteral("'\(plan.title)' has no mock, because \(reason)")
      printer.line("@available(*, unavailable, message: \(message))")
      return printer.line("nonisolated final class \(Identifier.escaped(plan.name)) { nonisolated deinit {} }")
    }
    printer.only(if: conformance.condition) { printer in
      if plan.infersIsolation { emitInsideActor(into: &printer) } else { emitClass(into: &printer) }
      // In the declaration itself, this conformance would change what the compiler infers of the isolation.
      let attributes = conformance.availability.attributes.map { $0 + " " }.joined()
      printer.lines(
        "\n\(attributes)nonisolated extension \(Identifier.escaped(plan.name)): \(code.plan.names[type: .mockProtocol]) {}"
      )
      if let initializer = plan.value?.initializer {
        emitExtension(of: initializer.target, arguments: initializer.arguments, into: &printer)
      }
    }
  }

  private func emitClass(into printer: inout Printer) {
    printer.line("/// A `\(plan.title)` that answers from `stubs`, and records each call in `calls`.")
    for attribute in conformance.availability.attributes { printer.line(attribute) }
    printer.block(opening) { printer in
      for (name, type) in conformance.aliases {
        printer.line("\(access)typealias \(Identifier.escaped(name)) = \(code.text(type))")
      }
      MockFieldsEmitter(plan: plan, code: code).emit(into: &printer)
      if let value = plan.value { emit(value, into: &printer) } else { emitMembers(into: &printer) }
      printer.blankLine()
      emitIdentity(into: &printer)
      emitState(into: &printer)
    }
  }

  private func emitInsideActor(into printer: inout Printer) {
    let (name, home) = (Identifier.escaped(plan.name), Identifier.escaped("_Around" + plan.name))
    for attribute in conformance.availability.attributes { printer.line(attribute) }
    printer.line("\(access)typealias \(name) = \(home).\(name)")
    printer.lines(
      "\n/// What is nested in an actor has no isolation, so each member of the mock takes that of its requirement.")
    printer.block("\(access)actor \(home) {") { emitClass(into: &$0) }
  }

  private var stateType: String { code.plan.names[type: .mockState] }

  private func emitter(of member: MockPlan.Member) -> MockMemberEmitter {
    MockMemberEmitter(member: member, code: code, signatures: signatures, declarationSite: plan.declarationSite)
  }

  private func emitMembers(into printer: inout Printer) {
    for member in plan.members {
      printer.blankLine()
      printer.only(if: member.requirement.condition) { emitter(of: member).emit(into: &$0) }
    }
  }

  private func emit(_ value: Mock.Value, into printer: inout Printer) {
    printer.lines("\n/// What to give the code under test.")
    printer.block("\(access)var value: \(code.text(value.type)) {") { printer in
      guard value.initializer == nil else {
        let maker = code.types.constraint(value.type) + "._mocked"
        return printer.line("\(code.plan.names[type: .caller]).call(\(maker), with: _mock)")
      }
      printer.line("let _mock = _mock")
      for member in plan.members { emitter(of: member).emitClosure(after: "return ", into: &printer) }
    }
  }

  /// Only in an extension of the struct does a function have the isolation of its initializer.
  private func emitExtension(of target: ExtendedType, arguments: [Mock.Value.Argument], into printer: inout Printer) {
    let name = Identifier.escaped(plan.name)
    let signature = "_mocked(_ _mock: \(stateType)<\(name).Stubs, \(name).\(CallKeysEmitter.typeName)>) -> Self {"
    printer.blankLine()
    printer.block(code.opening(ofExtension: target)) { printer in
      printer.block("\(code.isolation(ofInitializer: target))fileprivate static func \(signature)") { printer in
        var namer = Namer(taken: ["_mock"])
        let locals = plan.members.map { namer.claim($0.requirement.name + "Closure") }.map(Identifier.escaped)
        for (member, (local, argument)) in zip(plan.members, zip(locals, arguments)) {
          // A closure that is made on the main actor would otherwise be tied to it.
          let isFreed = target.call == .onMainActor && member.requirement.isolation == .none && !plan.hasHeldFields
          let start = "let \(local): \(code.text(argument.type)) = "
          emitter(of: member).emitClosure(after: start, isMarkedSendable: isFreed, into: &printer)
        }
        if target.call == .byReference {
          return code.emitCallByReference(labels: arguments.map(\.label), values: locals, into: &printer)
        }
        let passed = zip(arguments, locals).map { ($0.label.map { Identifier.label($0) + ": " } ?? "") + $1 }
        printer.line("return Self(\(passed.joined(separator: ", ")))")
      }
    }
  }

  private var opening: String {
    let isObject = conformance.knownParents.contains(.nsObject)
    let parents =
      (isObject ? [code.qualified("NSObject", by: "Foundation")] : []) + plan.protocols.map(code.types.constraint)
      + (conformance.isolation == .instance ? [] : ["@unchecked " + code.standard("Sendable")])
    let generics = conformance.parameters.map(Identifier.escaped).joined(separator: ", ")
    let kind =
      conformance.isolation == .instance
      ? access + "actor"
      : (plan.infersIsolation ? "" : signatures.prefix(conformance.isolation)) + access + "final class"
    return "\(kind) \(Identifier.escaped(plan.name))\(generics.isEmpty ? "" : "<\(generics)>"): "
      + parents.joined(separator: ", ") + signatures.whereClause(conformance.constraints) + " {"
  }

  /// What the standard protocols ask for. `NSObject` has most of it already.
  private func emitIdentity(into printer: inout Printer) {
    let (parents, name) = (conformance.knownParents, Identifier.escaped(plan.name))
    let start = signatures.start(.none)
    let identity = code.standard("ObjectIdentifier")
    if parents.contains(.comparable) {
      printer.line(
        "\(start)static func < (left: \(name), right: \(name)) -> \(code.standard("Bool")) { \(identity)(left) < \(identity)(right) }"
      )
    }
    guard !parents.contains(.nsObject) else { return }
    if conformance.isEquatable {
      printer.line(
        "\(start)static func == (left: \(name), right: \(name)) -> \(code.standard("Bool")) { left === right }")
    }
    if parents.contains(.hashable) {
      printer.line(
        "\(start)func hash(into hasher: inout \(code.qualified("Hasher"))) { hasher.combine(\(identity)(self)) }")
    }
    // The one that the compiler would add is isolated, and with it the conformance.
    if parents.contains(.hashable), conformance.isolation == .mainActor,
      !conformance.requirements.contains(where: { $0.title == "hashValue" })
    {
      printer.line("\(start)var hashValue: \(code.standard("Int")) { \(identity)(self).hashValue }")
    }
    for (parent, property) in [
      (Conformance.KnownParent.describable, "description"), (.debugDescribable, "debugDescription"),
    ]
    where parents.contains(parent) && !conformance.requirements.contains(where: { $0.title == property }) {
      printer.line("\(start)var \(property): \(code.standard("String")) { \(Identifier.stringLiteral(plan.name)) }")
    }
  }

  private func emitState(into printer: inout Printer) {
    let isActor = conformance.isolation == .instance
    let stubType = "\(isActor ? "@Sendable " : "")(inout Stubs) -> \(code.standard("Void"))"
    // A `@Sendable` default would capture the generic parameters, whose conformances may be isolated.
    let isOptional = isActor && !conformance.parameters.isEmpty
    let stub = isOptional ? "_ stub: (\(stubType))? = nil" : "_ stub: \(stubType) = { _ in }"
    let observers =
      (plan.isObservable ? [HelperNames.SupportType.registrar] : []) + (plan.publishesChanges ? [.changePublisher] : [])
    printer.blankLine()
    if plan.publishesChanges {
      printer.lines(
        "\(signatures.start(.none))var objectWillChange: ObservableObjectPublisher { _mock.objectWillChange }\n")
    }
    printer.block(
      "\(signatures.start(.none))let _mock = \(stateType)<Stubs, \(CallKeysEmitter.typeName)>(", closing: ")"
    ) { printer in
      printer.line("name: \(Identifier.stringLiteral(plan.name)),")
      printer.line("stubs: Stubs(),")
      printer.line("assigned: \\.\(plan.assignedName),")
      printer.line("keys: .init(),")
      printer.line("reporter: \(code.reporter(at: plan.declarationSite))" + (observers.isEmpty ? "" : ","))
      if observers.isEmpty { return }
      printer.line("observers: [\(observers.map { code.plan.names[type: $0] + "()" }.joined(separator: ", "))]")
    }
    printer.blankLine()
    printer.block("\(isActor ? access : signatures.start(.none))init(\(stub), \(code.siteParameters)) {") {
      $0.line("_mock.setUp(\(isOptional ? "{ stub?(&$0) }" : "stub"), at: \(code.callersSite))")
    }
    printer.blankLine()
    printer.line("\(isActor ? "" : "nonisolated ")deinit {}")
  }
}

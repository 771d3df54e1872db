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
      printer.line("/// A `\(plan.title)` that answers from `stubs`, and records each call in `calls`.")
      for attribute in conformance.availability.attributes { printer.line(attribute) }
      printer.block(opening) { printer in
        for (name, type) in conformance.aliases {
          printer.line("\(access)typealias \(Identifier.escaped(name)) = \(code.text(type))")
        }
        let fields = MockFieldsEmitter(plan: plan, code: code)
        fields.emit(plan.stubs, as: "Stubs", into: &printer)
        fields.emit(plan.calls, as: "Calls", into: &printer)
        for member in plan.members {
          printer.blankLine()
          printer.only(if: member.requirement.condition) {
            MockMemberEmitter(member: member, code: code, signatures: signatures).emit(into: &$0)
          }
        }
        printer.blankLine()
        emitIdentity(into: &printer)
        emitState(into: &printer)
      }
      // In the declaration itself, this conformance would change what the compiler infers of the isolation.
      let attributes = conformance.availability.attributes.map { $0 + " " }.joined()
      printer.lines(
        "\n\(attributes)nonisolated extension \(Identifier.escaped(plan.name)): \(code.plan.names[type: .mockProtocol]) {}"
      )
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
      ? access + "actor" : signatures.prefix(conformance.isolation) + access + "final class"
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
    for (parent, property) in [
      (Conformance.KnownParent.describable, "description"), (.debugDescribable, "debugDescription"),
    ]
    where parents.contains(parent) && !conformance.requirements.contains(where: { $0.title == property }) {
      printer.line("\(start)var \(property): \(code.standard("String")) { \(Identifier.stringLiteral(plan.name)) }")
    }
  }

  private func emitState(into printer: inout Printer) {
    let isActor = conformance.isolation == .instance
    let reporter = code.plan.mocking?.failsTests == true ? ".test" : ".preview"
    let state = "\(code.plan.names[type: .mockState])<Stubs, Calls>"
    let initializer =
      "\(isActor ? access : signatures.start(.none))init(_ stub: \(isActor ? "@Sendable " : "")(inout Stubs) -> \(code.standard("Void")) = { _ in })"
    printer.blankLine()
    printer.block("\(signatures.start(.none))let _mock = \(state)(", closing: ")") {
      $0.line("name: \(Identifier.stringLiteral(plan.name)),")
      $0.line("stubs: .init(Stubs(), assigned: \\.\(plan.assignedName)),")
      $0.line("calls: .init(Calls(), assigned: \\.\(plan.assignedName)),")
      $0.line("reporter: \(reporter)")
    }
    printer.line(initializer + " { _mock.setUp(stub) }")
    printer.line("\(isActor ? "" : "nonisolated ")deinit {}")
  }
}

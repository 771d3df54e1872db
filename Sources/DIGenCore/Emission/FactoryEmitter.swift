/// Prints the class that meets a `@Factory` protocol.
struct FactoryEmitter {
  let plan: FactoryPlan
  let code: CodeEmitter

  func emit(into printer: inout Printer) {
    let signatures = SignatureEmitter(code: code, owner: plan.isolation, access: .internal)
    let protocols = plan.protocols.map(code.types.constraint).joined(separator: " & ")
    let parents =
      (plan.isConformanceIsolated ? code.prefix(.mainActor) : "") + protocols
      + (plan.isolation == .none ? ", " + code.standard("Sendable") : "")
    let (name, type) = plan.container
    code.isUnsafe = plan.isUnsafe
    defer { code.isUnsafe = false }
    printer.blankLine()
    printer.only(if: plan.condition) { printer in
      printer.line("/// The `\(protocols)` that asks a `\(type)` for each result.")
      for attribute in plan.availability.attributes { printer.line(attribute) }
      printer.block("\(signatures.prefix(plan.isolation))final class \(code.text(plan.type)): \(parents) {") {
        printer in
        for (requirement, body) in plan.members {
          printer.only(if: requirement.condition) { printer in
            for attribute in requirement.availability.attributes { printer.line(attribute) }
            let opening = signatures.text(of: requirement) + " {"
            guard requirement.kind == .property, !requirement.effects.isEmpty else {
              return code.block(opening, body, into: &printer)
            }
            printer.block(opening) { code.block("get\(signatures.effects(of: requirement)) {", body, into: &$0) }
          }
        }
        printer.lines(
          """

          \(signatures.start(.none))private let \(name): \(type)
          \(signatures.start(.none))init(_ container: \(type)) { self.\(name) = container }
          nonisolated deinit {}
          """)
      }
    }
  }
}

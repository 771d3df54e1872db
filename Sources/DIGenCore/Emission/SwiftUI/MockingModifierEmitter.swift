/// Prints the view modifier of a mocking container.
struct MockingModifierEmitter {
  let plan: SwiftUIPlan

  func emit(into printer: inout Printer) {
    printer.block("extension SwiftUI.View {") { printer in
      guard let obstacle = plan.obstacle else { return emitAvailable(into: &printer) }
      printer.only(if: obstacle.condition) { printer in
        printer.line("@available(*, unavailable, message: \(Identifier.stringLiteral(obstacle.reason)))")
        printer.line(declaration(returning: "self"))
      }
      if !obstacle.condition.isAlways { printer.only(if: !obstacle.condition, emitAvailable) }
    }
  }

  private func emitAvailable(into printer: inout Printer) {
    printer.line(
      "/// Puts the bindings that have `environment:` into the environment of this view and of those below it.")
    printer.line(declaration(returning: plan.supply.map { "container.\($0.methodName)(self)" } ?? "self"))
  }

  private func declaration(returning view: String) -> String {
    "@MainActor \(plan.access.prefix)func \(plan.environmentName)(_ container: \(plan.typeName)) -> some SwiftUI.View { \(view) }"
  }
}

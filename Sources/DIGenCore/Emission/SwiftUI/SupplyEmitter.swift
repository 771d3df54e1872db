/// Prints the code that puts bindings into a view's environment.
struct SupplyEmitter {
  /// The helper type that wraps a view in one modifier after another.
  let supplier: String
  let code: CodeEmitter

  func emit(_ plan: SupplyPlan, of container: String, into printer: inout Printer) {
    printer.blankLine()
    printer.block("extension \(container) {") { printer in
      printer.selecting(code.plan.names.hiddenModules) { emitMethod(of: plan, into: &$0) }
      for part in plan.parts {
        printer.blankLine()
        printer.block("\(code.prefix(.mainActor))private func \(part.name)(_ environment: inout \(supplier)) {") {
          printer in
          for item in part.items { printer.only(if: item.condition) { emit(item, into: &$0) } }
        }
      }
    }
  }

  /// `AnyView` keeps the modifier's type the same, however many bindings there are.
  func emitSupplier(withObjects: Bool, into printer: inout Printer) {
    printer.lines(
      "\n/// Wraps a view in a modifier for each binding. Of two for one key, the first is nearer and wins.")
    printer.block("@MainActor private struct \(supplier) {") { printer in
      printer.lines(
        """
        var view: SwiftUI.AnyView
        /// Whether to supply the binding of this name.
        let wants: (Swift.String) -> Swift.Bool

        mutating func set<Value>(_ key: Swift.WritableKeyPath<SwiftUI.EnvironmentValues, Value>, to value: Value) {
          view = SwiftUI.AnyView(view.environment(key, value))
        }
        """)
      if withObjects { printer.lines(Self.objectMethods) }
    }
  }

  /// The compiler picks among them, since only it knows what an unscanned class conforms to.
  private static let objectMethods = """

    mutating func add<Object: Combine.ObservableObject>(_ object: Object?) {
      if let object { view = SwiftUI.AnyView(view.environmentObject(object)) }
    }

    \(observationAvailability)
    mutating func add<Object: Swift.AnyObject & Observation.Observable>(_ object: Object?) {
      if let object { view = SwiftUI.AnyView(view.environment(object)) }
    }

    \(observationAvailability)
    mutating func add<Object: Combine.ObservableObject & Observation.Observable>(_ object: Object?) {
      if let object { view = SwiftUI.AnyView(view.environment(object).environmentObject(object)) }
    }
    """

  private static let observationAvailability = "@available(iOS 17, macOS 14, tvOS 17, watchOS 10, *)"

  private func emitMethod(of plan: SupplyPlan, into printer: inout Printer) {
    printer.line(
      "/// Puts the bindings that have `environment:` around a view: all, or those that `overriding` has changed.")
    let parameters = "_ view: some SwiftUI.View, changesOnly: Swift.Bool = false"
    printer.block("\(code.prefix(.mainActor))fileprivate func \(plan.methodName)(\(parameters)) -> SwiftUI.AnyView {") {
      printer in
      let storage = "self." + code.plan.names[.storage]
      printer.line(
        "var environment = \(supplier)(view: SwiftUI.AnyView(view)) { !changesOnly || !\(storage).shares($0) }")
      for part in plan.parts { printer.line("self.\(part.name)(&environment)") }
      printer.line("return environment.view")
    }
  }

  private func emit(_ item: SupplyPlan.Item, into printer: inout Printer) {
    var tests = [item.labels.map { "environment.wants(\(Identifier.stringLiteral($0)))" }.joined(separator: " || ")]
    if let platforms = item.availability.platforms { tests.append("#available(\(platforms))") }
    var value = "self." + Identifier.escaped(item.accessor)
    if item.isOptional {
      tests.append("let value = " + value)
      value = "value"
    }
    var call = "environment.add(\(value))"
    if case .keyPath(let names) = item.key { call = "environment.set(\(Identifier.keyPath(names)), to: \(value))" }
    if let location = item.location { code.begin(location, in: &printer) }
    printer.line("if \(tests.joined(separator: ", ")) { \(call) }")
    code.endLocation(in: &printer)
  }
}

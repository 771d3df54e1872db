/// Prints the code that puts bindings into a view's environment.
struct SupplyEmitter {
  /// The helper type that wraps a view in one modifier after another.
  let supplier: String
  let code: CodeEmitter

  /// The type, and the environment value, that tell `.overriding` what the modifier above it has supplied.
  var record: String { supplier + "Record" }
  var storedRecord: String { "last" + record }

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
    emitRecord(into: &printer)
    printer.lines("\n/// Wraps a view in a modifier for each binding.")
    printer.block("@MainActor private struct \(supplier) {") { printer in
      printer.lines(
        """
        var view: SwiftUI.AnyView
        var record: \(record)
        /// Whether the binding of this name needs supplying.
        let wants: (Swift.String) -> Swift.Bool

        /// Of two bindings for one key, that of the deeper container wins.
        private mutating func claim(_ key: Swift.AnyHashable, for name: Swift.String, at depth: Swift.Int) -> Swift.Bool {
          if record.depths[key, default: 0] > depth { return false }
          record.depths[key] = depth
          return wants(name)
        }

        mutating func set<Value>(_ key: Swift.WritableKeyPath<SwiftUI.EnvironmentValues, Value>, to value: Value, named name: Swift.String, depth: Swift.Int = 0) {
          if claim(key, for: name, at: depth) { view = SwiftUI.AnyView(view.environment(key, value)) }
        }
        """)
      if withObjects { emitObjectMethods(into: &printer) }
    }
  }

  private func emitRecord(into printer: inout Printer) {
    printer.lines(
      """

      /// What the nearest modifier above a view has supplied.
      private nonisolated struct \(record): SwiftUI.EnvironmentKey {
        static var defaultValue: \(record)? { nil }
        /// Its container, and that one's ancestors.
        let containers: [Swift.AnyObject]
        /// For each key, how many ancestors the container of its binding has.
        var depths: [Swift.AnyHashable: Swift.Int] = [:]
      }

      extension SwiftUI.EnvironmentValues {
        fileprivate nonisolated var \(storedRecord): \(record)? {
          get { self[\(record).self] }
          set { self[\(record).self] = newValue }
        }
      }
      """)
  }

  /// The compiler picks among them, since only it knows what an unscanned class conforms to.
  private func emitObjectMethods(into printer: inout Printer) {
    let ways = [
      (constraint: "Combine.ObservableObject", modifiers: "environmentObject(object)"),
      (constraint: "Swift.AnyObject & Observation.Observable", modifiers: "environment(object)"),
      (
        constraint: "Combine.ObservableObject & Observation.Observable",
        modifiers: "environment(object).environmentObject(object)"
      ),
    ]
    for way in ways {
      printer.blankLine()
      if way.constraint.hasSuffix(".Observable") {
        printer.line("@available(iOS 17, macOS 14, tvOS 17, watchOS 10, *)")
      }
      printer.lines(
        """
        mutating func add<Object: \(way.constraint)>(_ object: Object?, named name: Swift.String, depth: Swift.Int = 0) {
          guard let object, claim(Swift.ObjectIdentifier(Object.self), for: name, at: depth) else { return }
          view = SwiftUI.AnyView(view.\(way.modifiers))
        }
        """)
    }
  }

  private func emitMethod(of plan: SupplyPlan, into printer: inout Printer) {
    printer.line(
      "/// Puts the bindings that have `environment:` around a view. Below a modifier, only those that `overriding` has changed."
    )
    let parameters = "_ view: some SwiftUI.View, below above: \(record)? = nil"
    printer.block("\(code.prefix(.mainActor))fileprivate func \(plan.methodName)(\(parameters)) -> SwiftUI.AnyView {") {
      printer in
      let storage = "self." + code.plan.names[.storage]
      let lineage = (0...plan.depth).map { "self" + String(repeating: "." + code.plan.names[.parent], count: $0) }
      printer.lines(
        """
        let record = above ?? \(record)(containers: [\(lineage.joined(separator: ", "))])
        var environment = \(supplier)(view: SwiftUI.AnyView(view), record: record) { above == nil || !\(storage).shares($0) }
        """)
      for part in plan.parts { printer.line("self.\(part.name)(&environment)") }
      printer.line("return SwiftUI.AnyView(environment.view.environment(\\.\(storedRecord), environment.record))")
    }
  }

  private func emit(_ item: SupplyPlan.Item, into printer: inout Printer) {
    var tests = item.availability.platforms.map { ["#available(\($0))"] } ?? []
    var value = "self." + Identifier.escaped(item.accessor)
    if item.isOptional {
      tests.append("let value = " + value)
      value = "value"
    }
    var source = "named: " + Identifier.stringLiteral(item.label)
    if item.depth > 0 { source += ", depth: \(item.depth)" }
    var call = "environment.add(\(value), \(source))"
    if case .keyPath(let names) = item.key {
      call = "environment.set(\(Identifier.keyPath(names)), to: \(value), \(source))"
    }
    if let location = item.location { code.begin(location, in: &printer) }
    printer.line(tests.isEmpty ? call : "if \(tests.joined(separator: ", ")) { \(call) }")
    code.endLocation(in: &printer)
  }
}

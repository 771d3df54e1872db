/// One container's environment value, and the view modifiers that set it.
struct EnvironmentEmitter {
  var plan: SwiftUIPlan
  var root: SwiftUIPlan
  var observation: ObservationEmitter
  var supply: SupplyEmitter

  /// The access modifier of the container's API, with its trailing space.
  var access: String { plan.access.prefix }
  var key: String { "\(plan.helperPrefix)EnvironmentKey" }
  /// The optional environment value. A write through a key path first reads, so the one that can stop is read-only.
  var stored: String { "stored\(plan.typeName)" }
  private var modifier: String { "\(plan.helperPrefix)OverridingModifier" }

  func emit(into printer: inout Printer) {
    let (type, name) = (plan.typeName, plan.environmentName)
    printer.blankLine()
    printer.block("private nonisolated enum \(key): SwiftUI.EnvironmentKey {") { printer in
      printer.line("static var defaultValue: \(type)? { nil }")
      if plan.hasDefault { emitDefault(into: &printer) } else { emitStop(into: &printer) }
    }
    printer.lines(
      """

      extension SwiftUI.EnvironmentValues {
        /// The `\(type)` that the nearest `.\(name)(_:)` above this view has set.
        \(access)nonisolated var \(name): \(type) { \(stored) ?? \(key).fallback }

        fileprivate nonisolated var \(stored): \(type)? {
          get { self[\(key).self] }
          set { self[\(key).self] = newValue }
        }
      }

      """)
    let content = plan.supply.map { "container.\($0.methodName)(self)" } ?? "self"
    printer.block("extension SwiftUI.View {") { printer in
      printer.lines(
        """
        /// Puts `container` into the environment of this view and of those below it.
        @MainActor \(access)func \(name)(_ container: \(type)) -> some SwiftUI.View { \(content).environment(\\.\(stored), container) }

        """)
      emitOverriding(into: &printer)
    }
    if plan.overridingEffects.isEmpty { emitModifier(into: &printer) }
  }

  private func emitDefault(into printer: inout Printer) {
    let (type, name) = (plan.typeName, plan.environmentName)
    printer.lines(
      """
      static var fallback: \(type) { MainActor.assumeIsolated { processWide } }

      @MainActor private static let processWide: \(type) = {
        let variables = Foundation.ProcessInfo.processInfo.environment
        if variables["XCODE_RUNNING_FOR_PREVIEWS"] == "1" || variables["XCODE_RUNNING_FOR_PLAYGROUNDS"] == "1" { return \(type)(profile: .preview) }
        #if DEBUG
          Foundation.NSLog("warning: a view is using the default \(type). Put .\(name)(_:) on a view above it.")
        #endif
        return \(type)()
      }()
      """)
  }

  private func emitStop(into printer: inout Printer) {
    let message = "A view has no \(plan.typeName). Put .\(plan.environmentName)(_:) on a view above it."
    printer.line("static var fallback: \(plan.typeName) { Swift.fatalError(\"\(message)\") }")
  }

  private func emitOverriding(into printer: inout Printer) {
    let type = plan.typeName
    let effects = plan.overridingEffects
    if effects.isEmpty {
      printer.line(
        "/// Gives this view and those below it `overriding(_:)` of their `\(type)`, made once for its identity.")
    } else {
      let advice = "call it outside the view, and pass the result to .\(plan.environmentName)(_:)"
      printer.line("@available(*, unavailable, message: \"\(type).overriding(_:) is\(effects.specifiers): \(advice)\")")
    }
    // A child can override its ancestors' bindings too, so a closure that fits both must mean the root. If the root's
    // modifier is unavailable, the compiler would silently choose the child's, which then has to be asked for by name.
    let isChild = type != root.typeName
    let isInferred = !isChild || root.overridingEffects.isEmpty
    if isChild, isInferred { printer.line("@_disfavoredOverload") }
    printer.lines(
      """
      @MainActor \(access)func overriding(
        in container: \(type).Type\(isInferred ? " = \(type).self" : ""), _ overrides: @escaping (inout \(type).Overrides) -> Swift.Void
      ) -> some SwiftUI.View { \(effects.isEmpty ? "self.modifier(\(modifier)(overrides: overrides))" : "self") }
      """)
  }

  private func emitModifier(into printer: inout Printer) {
    let type = plan.typeName
    let content = plan.supply.map { "overridden.\($0.methodName)(content, below: supplied)" } ?? "content"
    printer.blankLine()
    printer.block("@MainActor private struct \(modifier): SwiftUI.ViewModifier {") { printer in
      printer.line("let overrides: (inout \(type).Overrides) -> Swift.Void")
      printer.line("@SwiftUI.Environment(\\.\(stored)) private var container")
      if plan.supply != nil { printer.line("@SwiftUI.Environment(\\.\(supply.storedRecord)) private var supplied") }
      printer.lines(
        """
        @SwiftUI.StateObject private var storage = \(observation.viewStorage)<(base: \(type), overridden: \(type))>()

        func body(content: Self.Content) -> some SwiftUI.View { \(content).environment(\\.\(stored), overridden) }

        private var overridden: \(type) {
          let base = container ?? \(plan.supply == nil ? key + ".fallback" : "supplier")
          if let made = storage.value, made.base === base { return made.overridden }
          let overridden = base.overriding(overrides)
          storage.value = (base, overridden)
          return overridden
        }
        """)
      if plan.supply != nil { emitSupplier(into: &printer) }
    }
  }

  /// The default container's objects would hide those that a child's or a mocking container's modifier has supplied.
  private func emitSupplier(into printer: inout Printer) {
    let type = plan.typeName
    let message =
      ".overriding has no \(type) above it. Put .\(plan.environmentName)(_:) there, "
      + "or give the overrides to the container that is there when you make it."
    printer.lines(
      """

      /// The `\(type)` whose objects a descendant's modifier has supplied.
      private var supplier: \(type) {
        guard let supplied else { return \(key).fallback }
        for case let container as \(type) in supplied.containers { return container }
        Swift.fatalError("\(message)")
      }
      """)
  }
}

/// The annotated types. Each passes what happens to it on to its `Part`, which the driver defines.
extension HistoryGraph {
  var servicesSource: String {
    let declarations = levels.map(containerDeclaration) + bindings.map(declaration) + levels.flatMap(probeDeclarations)
    return (["import Driver"] + declarations).joined(separator: "\n\n") + "\n"
  }

  func containerName(at level: Int) -> String { ["Container", "Child", "Grandchild"][level] }

  private func containerDeclaration(at level: Int) -> String {
    var options = ["isolation: " + (isContainerOnMainActor[level] ? ".mainActor" : ".nonisolated")]
    if level > 0 { options += ["named: \(containerName(at: level))", "parent: \(containerName(at: level - 1))"] }
    return "// @Container(\(options.joined(separator: ", ")))\nenum Wiring\(level) {}"
  }

  /// A weak binding that any thread can ask for, even from a `deinit`.
  private func probeDeclarations(at level: Int) -> [String] {
    if isAllOnMainActor { return [] }
    let options = ["lifetime: .weak", "runtime: [key]", "isolation: .nonisolated"] + placeOptions(at: level)
    return [
      """
      // @Injectable(\(options.joined(separator: ", ")))
      final class Probe\(level): Sendable { init(key: ProbeKey) {} }
      """
    ]
  }

  private func declaration(of binding: Binding) -> String {
    let needs = binding.needs.map { "need\($0)" }
    let parameters =
      binding.needs.map { "need\($0): \(bindings[$0].name)" }
      + binding.closures.map { "closure\($0.target): @escaping \(type(of: $0))" }
    let closures = binding.closures.map { wrapping($0, of: binding) }
    return """
      \(binding.isOnMainActor ? "@MainActor " : "")final class \(binding.name): Service {
        nonisolated let part: Part

        // @Injectable(\(options(of: binding).joined(separator: ", ")))
        init(\(parameters.joined(separator: ", ")))\(binding.initializer.keywords) {
          part = Part(\(binding.id), needs: [\(needs.joined(separator: ", "))], closures: [\(closures.joined(separator: ", "))])
          \(binding.initializer.call("initialize", arguments: ""))
        }

        nonisolated init(fake: Part) { part = fake }
      \(methods(of: binding).map { "  \($0)\n" }.joined())}
      """
  }

  private func methods(of binding: Binding) -> [String] {
    var methods: [String] = []
    if let start = binding.start {
      methods.append("func start()\(start.keywords) { \(start.call("start", arguments: "")) }")
    }
    if let cleanup = binding.cleanup {
      let parameter = binding.cleanupTakesError ? "_ error: (any Error)?" : ""
      let argument = binding.cleanupTakesError ? "after: error" : "after: nil"
      methods.append("func close(\(parameter))\(cleanup.keywords) { \(cleanup.call("cleanUp", arguments: argument)) }")
    }
    return methods
  }

  private func options(of binding: Binding) -> [String] {
    var options = ["lifetime: .\(binding.lifetime.rawValue)"] + placeOptions(at: binding.level)
    if isContainerOnMainActor[binding.level], !binding.isOnMainActor { options.append("isolation: .nonisolated") }
    if binding.isEager { options.append("eager: true") }
    if binding.start != nil { options.append("start: start") }
    if binding.cleanup != nil { options.append("cleanup: close") }
    return options
  }

  private func placeOptions(at level: Int) -> [String] { level == 0 ? [] : ["in: \(containerName(at: level))"] }

  private func effects(of closure: Closure) -> Effects {
    closure.hasEveryEffect ? Effects(isAsync: true, canThrow: true) : accessorEffects(of: bindings[closure.target])
  }

  private func type(of closure: Closure) -> String {
    let target = bindings[closure.target]
    let effects = effects(of: closure)
    let isolation = target.isOnMainActor && !effects.isAsync ? "@MainActor" : "@Sendable"
    return "\(isolation) ()\(effects.keywords) -> \(target.name)"
  }

  /// The driver's `Supplier` for a closure. Its case says whether the holder's synchronous methods can call it.
  private func wrapping(_ closure: Closure, of holder: Binding) -> String {
    let name = "closure\(closure.target)"
    let isTargetOnMainActor = bindings[closure.target].isOnMainActor
    if effects(of: closure).isAsync || (isTargetOnMainActor && !holder.isOnMainActor) {
      return ".asynchronous { try await \(name)() }"
    }
    return isTargetOnMainActor ? ".onMainActor { try \(name)() }" : ".synchronous { try \(name)() }"
  }
}

extension HistoryGraph.Effects {
  fileprivate var keywords: String { (isAsync ? " async" : "") + (canThrow ? " throws" : "") }

  /// A `Part` only throws where the graph says that it can.
  fileprivate func call(_ method: String, arguments: String) -> String {
    let attempt = canThrow ? "try" : "try!"
    return isAsync ? "\(attempt) await part.\(method)(\(arguments))" : "\(attempt) part.\(method)Now(\(arguments))"
  }
}

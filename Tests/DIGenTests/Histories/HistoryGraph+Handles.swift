/// The driver's way into the generated API: a `Handle` for each container class. Every call has `try await`, whether it
/// needs them or not.
extension HistoryGraph {
  var mainSource: String {
    let entry = """
      await playHistory { fakes in
        Handle0(container: try await Container { @Sendable in Handle0.assign(fakes, to: &$0) })
      }
      """
    return (["import Driver"] + levels.map(handle) + [entry]).joined(separator: "\n\n") + "\n"
  }

  private func handle(at level: Int) -> String {
    let visible = bindings(visibleAt: level)
    let synchronous = visible.filter { !accessorEffects(of: $0).isAsync }
    return """
      struct Handle\(level): Handle {
        let container: \(containerName(at: level))

        static func assign(_ fakes: Fakes, to overrides: inout \(containerName(at: level)).Overrides) {
          \(visible.map(assignment).joined(separator: "\n    "))
        }

        func ask(for binding: Int) async throws -> any Service {
          \(accessorSwitch(over: visible, keywords: "try await"))
        }

        @MainActor func askNow(for binding: Int) throws -> any Service {
          \(accessorSwitch(over: synchronous, keywords: "try"))
        }

        func probe(_ key: ProbeKey) { \(isAllOnMainActor ? "" : "_ = container.makeProbe\(level)(key: key)") }

        func shutdown() async throws { try await container.shutdown() }

        func overriding(_ fakes: Fakes) async throws -> any Handle {
          Self(container: try await container.overriding { @Sendable in Self.assign(fakes, to: &$0) })
        }
      \(childMethods(opening: level + 1).map { "\n\($0)\n" }.joined())}
      """
  }

  private func childMethods(opening level: Int) -> [String] {
    guard levels.contains(level) else { return [] }
    let name = containerName(at: level)
    let overrides = "overrides: { @Sendable in Handle\(level).assign(fakes, to: &$0) }"
    let asynchronous = """
        func makeChild(_ fakes: Fakes) async throws -> any Handle {
          Handle\(level)(container: try await container.make\(name)(\(overrides)))
        }

        func withChild(_ fakes: Fakes, body: @Sendable (any Handle) async throws -> Void) async throws {
          try await container.with\(name)(\(overrides)) { @Sendable in try await body(Handle\(level)(container: $0)) }
        }
      """
    let synchronous = """
        @MainActor func withChildNow(_ fakes: Fakes, body: @MainActor (any Handle) throws -> Void) throws {
          try container.with\(name)(\(overrides)) { try body(Handle\(level)(container: $0)) }
        }
      """
    return hasSynchronousWith(at: level) ? [asynchronous, synchronous] : [asynchronous]
  }

  private func accessorSwitch(over bindings: [Binding], keywords: String) -> String {
    let cases = bindings.map { binding in
      let accessor = binding.lifetime == .transient ? "make\(binding.name)()" : "service\(binding.id)"
      return "case \(binding.id): return \(keywords) container.\(accessor)"
    }
    return (["switch binding {"] + cases + ["default: fatalError(\"no such accessor\")", "}"])
      .joined(separator: "\n    ")
  }

  private func assignment(to binding: Binding) -> String {
    let fake = "\(binding.name)(fake: fake)"
    let statement =
      binding.lifetime == .transient ? "make\(binding.name) = { \(fake) }" : "service\(binding.id) = \(fake)"
    return "if let fake = fakes[\(binding.id)] { overrides.\(statement) }"
  }
}

extension LayeredProgram {
  func source(ofLibrary isLibrary: Bool) -> String {
    let own = services.indices.filter { services[$0].isInLibrary == isLibrary }.map(declarations).joined()
    guard !isLibrary else {
      return own + """
        // @Injectable(eager: true)
        public struct \(prefix)Unreached { public init(unbound: Int) { fatalError("no root reaches this") } }

        """
    }
    let listed = services.indices.filter { services[$0].isReal }.map { "\(prefix)S\($0)" }
    let probes = services.indices.map {
      "// @Injectable(lifetime: .transient)\n@MainActor struct \(prefix)T\($0) { let value: () async throws -> \(needed($0)) }\n"
    }
    return "import Library\n" + own + probes.joined() + """
      // @Container(named: \(prefix)Container, roots: [\(prefix)T0])
      enum \(prefix)Wiring {}
      // @Container(named: \(prefix)Mocked, mocks: .preview\(listed.isEmpty ? "" : ", real: [\(listed.joined(separator: ", "))]"))
      enum \(prefix)MockedWiring {}
      // @Container(named: \(prefix)Scope, parent: \(prefix)Container)
      enum \(prefix)ScopeWiring {}
      // @Injectable(named: work, in: \(prefix)Scope, cleanup: finish)
      @MainActor final class \(prefix)Work {
        init(last: \(prefix)T\(services.count - 1)) {}
        func finish(_ error: (any Error)?) { journal.append(error == nil ? "commit" : "rollback") }
      }

      """
  }

  var scenario: String {
    var lines: [String] = []
    let containers: [(Setting, String)] = [
      (.live, "\(prefix)Container()"), (.preview, "\(prefix)Container(profile: .preview)"),
      (.mocked, "\(prefix)Mocked()"),
    ]
    for (setting, creation) in containers {
      lines += ["do {", "let container = \(creation)", "journal = []"]
      for (index, service) in services.enumerated() {
        guard let path = path(of: index, in: setting) else { continue }
        let value = "try await container.make\(prefix)T\(index)().value()"
        lines += ["let v\(index) = \(value)", "check(v\(index).path == \"\(path)\")"]
        guard setting == .live else { continue }
        lines.append("check(\(value) \(service.lifetime == .transient ? "!==" : "===") v\(index))")
      }
      if setting == .mocked {
        let allowed = services.indices.filter {
          services[$0].isReal || !services[$0].hasProtocol && services[$0].lifetime == .transient
        }
        lines.append("check(journal.allSatisfy(Set<String>(\(allowed.map(String.init))).contains))")
      }
      lines += ["container.shutdown()", "}"]
    }
    return """
      @MainActor func run\(prefix)() async throws {
      \(lines.joined(separator: "\n"))
      journal = []
      let container = \(prefix)Container()
      await container.with\(prefix)Scope { _ = $0.work; await Task.yield() }
      try? await container.with\(prefix)Scope { _ = $0.work; await Task.yield(); throw CancellationError() }
      check(journal == ["commit", "rollback"])
      }

      """
  }

  /// The type that others ask for.
  private func needed(_ index: Int) -> String {
    services[index].hasProtocol
      ? "any \(prefix)P\(index)" + (services[index].form == .template ? "<Int>" : "") : "\(prefix)S\(index)"
  }

  private func declarations(of index: Int) -> String {
    let service = services[index]
    let (name, base, generics) = (
      "\(prefix)S\(index)", "\(prefix)P\(index)", service.form == .template ? "<Model>" : ""
    )
    let conformance = service.form == .subtype ? "\(prefix)Sub\(index)" : base
    let offered = conformance + generics
    var lines: [String] = []
    if service.hasProtocol {
      let associated = generics.isEmpty ? "" : "associatedtype Model; "
      lines.append("@MainActor public protocol \(base)\(generics): AnyObject { \(associated)var path: String { get } }")
      if service.form == .subtype { lines.append("public protocol \(conformance): \(base) {}") }
    }
    var (parameters, parts, values) = ([String](), [String](), [String]())
    for (need, route) in service.needs {
      switch route {
      case .direct: parameters.append("n\(need): \(needed(need))")
      case .closure: parameters.append("n\(need): @escaping () -> \(needed(need))")
      case .factory:
        lines.append("// @Factory\n@MainActor public protocol \(name)F\(need) { func get() -> \(needed(need)) }")
        parameters.append("n\(need): any \(name)F\(need)")
      case .expression:
        parameters.append("n\(need): String")
        values.append("n\(need): service\(prefix)x\(need).path + \"\"")
      }
      parts.append(
        "n\(need)"
          + [.direct: ".path", .closure: "().path", .factory: ".get().path", .expression: ""][route, default: ""])
    }
    let options =
      (service.hasProtocol ? ["as: " + offered] : []) + [
        "named: service\(prefix)x\(index)", "lifetime: .\(service.lifetime)",
      ]
      + (service.start == .none ? [] : ["start: begin"])
      + (values.isEmpty ? [] : ["using: [\(values.joined(separator: ", "))]"])
    let body = """
      private let parts: () -> [String]
      private var mark = ""
      public var path: String { "\(index)(\\(parts().joined(separator: " ")))" + mark }
      public init(\(parameters.joined(separator: ", "))) { parts = { [\(parts.joined(separator: ", "))] }; journal.append("\(index)") }
      public func begin() \(service.start == .effectful ? "async throws " : ""){ mark += "!" }
      """
    if service.form == .inherited { lines.append("@MainActor public class \(name)Base {\n\(body)\n}") }
    lines.append("// @Injectable(\(options.joined(separator: ", ")))")
    let parent = service.form == .inherited ? ": \(name)Base" : service.hasProtocol ? ": " + conformance : ""
    lines.append(
      "@MainActor public final class \(name)\(generics)\(parent) {\n\(service.form == .inherited ? "" : body)\n}")
    if service.hasPreview {
      lines.append("// @Injectable(as: \(offered), named: service\(prefix)x\(index), profile: .preview)")
      lines.append(
        "public final class \(name)Preview\(generics): \(conformance) { public let path = \"preview\(index)\"; public init() {} }"
      )
    }
    for (order, decorator) in service.decorators.enumerated() {
      let profile = [.live: ", profile: .live", .preview: ", profile: .preview"][decorator, default: ""]
      let text = """
        // @Injectable(decorates: \(offered), order: \(order)\(profile))
        public final class \(name)D\(order)\(generics): \(conformance) {
          private let inner: any \(offered)
          public var path: String { "d\(order)[\\(inner.path)]" }
          public init(inner: any \(offered)) { self.inner = inner }
        }
        """
      lines.append(decorator == .flagged ? "#if DEBUG\n\(text)\n#endif" : text)
    }
    return lines.joined(separator: "\n") + "\n"
  }
}

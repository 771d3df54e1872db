@testable import DIGenCore

/// One file's graph, for tests that look at decisions and not at text.
struct FileGraph {
  let graph: DependencyGraph

  init(_ source: String) { graph = GraphBuilder.build(Self.modules(source)) }

  static func modules(_ source: String) -> [ScannedModule] {
    [ScannedModule(name: nil, role: .main, files: [SourceScanner.scan(source, path: "App.swift")])]
  }

  var faults: [DiagnosticID] { graph.diagnostics.map(\.id) }

  var members: [String] { graph.accessors.filter { !$0.isHidden }.map(\.memberName) }

  func accessor(_ member: String) -> Accessor? { graph.accessors.first { $0.memberName == member } }

  /// The members that each parameter of a binding is matched to.
  func sources(of title: String) -> [String] {
    let parameters = graph.bindings.first { $0.title == title }?.links.parameters ?? []
    return parameters.map { parameter in
      parameter.matches.map { match in match.accessor.map { graph[$0].memberName } ?? match.rule.rawValue }.joined(
        separator: "|")
    }
  }
}

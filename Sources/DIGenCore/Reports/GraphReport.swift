import DIGenCore

/// What `digen graph` and `digen why` print. It works on a graph with errors too.
package struct GraphReport {
  package enum Format: String, CaseIterable {
    case dot, mermaid, json, html

    /// How its text starts, by which DIGen knows its own files.
    package var header: String {
      switch self {
      case .dot: "// Drawn by digen.\n"
      case .mermaid: "%% Drawn by digen.\n"
      case .json: "{\n  \"format\": \"\(GraphJSON.format)\",\n"
      case .html: "<!doctype html>\n<!-- Drawn by digen. -->\n"
      }
    }
  }

  package enum Unknown: Error, Equatable {
    case profile(String, known: [String])
    case container(String, known: [String])
    case name(String, nearest: [String])
    /// It is bound, but not in the profile that was asked for.
    case nameInProfile(String, profile: String)
  }

  private let view: GraphView
  /// All of them, whatever the profile or focus.
  package let diagnostics: [Diagnostic]

  /// With a profile, it leaves out what that profile lacks. `container` picks a mocking container's graph.
  package init(_ modules: [ScannedModule], profile name: String? = nil, container: String? = nil) throws(Unknown) {
    let main = GraphBuilder.build(modules)
    diagnostics = main.diagnostics
    let graphs = main.generatedGraphs
    let chosen = graphs.first { container == nil || $0.containers.contains { $0.name == container } }
    if let container, chosen == nil, !main.hasErrors {
      throw .container(container, known: graphs.map { $0[ContainerID.root].name })
    }
    let graph = chosen ?? main
    let profile = graph.solver.profiles.first { $0.name == name || "." + $0.name == name }
    if let name, profile == nil { throw .profile(name, known: graph.solver.profiles.map(\.name)) }
    view = GraphView(graph, profile: graph.mockingProfile == nil ? profile : nil)
  }

  /// For each mocking container, what is mocked, real or out of reach. Empty if there is none.
  package static func check(_ modules: [ScannedModule]) -> (diagnostics: [Diagnostic], summary: String) {
    let graph = GraphBuilder.build(modules)
    return (graph.diagnostics, graph.hasErrors ? "" : MockingSummary(graph: graph).text)
  }

  /// `focus` keeps what a name needs and what needs it. The page shows lines of the files that `contents` gives.
  package func text(
    as format: Format, focus: String? = nil, byModule: Bool = false,
    contents: (_ path: String) -> [UInt8]? = { _ in nil }
  ) throws(Unknown) -> String {
    var view = view
    if let focus { try view.focus(on: focus) }
    var drawing: Drawing { byModule ? Drawing(view).byModule(in: view.graph.sources).drawing : Drawing(view) }
    return switch format {
    case .dot: format.header + DOT(drawing: drawing).text
    case .mermaid: format.header + Mermaid(drawing: drawing).text
    case .json: GraphJSON(view: view).document.text
    case .html: format.header + Page.text(of: PageData(view: view, opensOnModules: byModule).json(contents: contents))
    }
  }

  package func explanation(of name: String) throws(Unknown) -> String {
    var explanation = Explanation(view: view)
    return explanation.text(for: try view.bindings(called: name))
  }
}

/// The pipeline: scanned files in, `Container.swift` and diagnostics out.
package enum Generator {
  /// It holds what it was made from, so that a process that is about to exit can skip freeing all of that.
  package final class Generation {
    /// Nil if there are errors.
    package let text: String?
    /// The files beside the main one, as many as the options ask for.
    package let parts: [String]
    package let diagnostics: [Diagnostic]
    private let graph: DependencyGraph
    private let emitter: Emitter?

    fileprivate init(graph: DependencyGraph, plan: ModulePlan?) {
      self.graph = graph
      emitter = plan.map(Emitter.init)
      text = emitter?.mainFile
      parts = emitter?.parts ?? []
      diagnostics = graph.diagnostics
    }
  }

  /// The output's first line, by which DIGen knows its own files.
  package static let header = Emitter.header

  package static func check(_ modules: [ScannedModule]) -> [Diagnostic] { GraphBuilder.build(modules).diagnostics }

  package static func generate(_ modules: [ScannedModule], options: OutputOptions = OutputOptions()) -> Generation {
    let graph = GraphBuilder.build(modules)
    return Generation(graph: graph, plan: graph.hasErrors ? nil : Planner.plan(graph, options: options))
  }
}

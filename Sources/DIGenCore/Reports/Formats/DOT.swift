import DIGenCore

/// Writes a drawing for Graphviz.
struct DOT {
  private static let red = "\"#cf222e\""

  let drawing: Drawing

  var text: String {
    var printer = Printer()
    printer.block("digraph Dependencies {") { printer in
      printer.lines(
        """
        graph [rankdir=LR, fontname=Helvetica, fontsize=11, fontcolor="#59636e", color="#c8d1da", labeljust=l]
        node [shape=box, style=filled, fontname=Helvetica, fontsize=12, color="#6b8fc7", fillcolor="#eaf2ff"]
        edge [fontname=Helvetica, fontsize=10, color="#77828e", arrowsize=0.7]
        """)
      write(drawing.root, id: "cluster", to: &printer)
      for edge in drawing.edges {
        var attributes = edge.label.map { ["label=<\(escaped($0))>"] } ?? []
        if edge.isDeferred { attributes.append("style=dashed") }
        if edge.isOnCycle { attributes += ["color=\(Self.red)", "fontcolor=\(Self.red)", "penwidth=2"] }
        printer.line("\"\(drawing.nodes[edge.source].id)\" -> \"\(drawing.nodes[edge.target].id)\"" + list(attributes))
      }
      guard !drawing.errors.isEmpty else { return }
      let lines = drawing.errors.map { escaped($0) + "<br align=\"left\"/>" }.joined()
      printer.line("graph [label=<\(lines)>, fontcolor=\(Self.red)]")
    }
    return printer.text
  }

  private func write(_ group: Drawing.Group, id: String, to printer: inout Printer) {
    func contents(_ printer: inout Printer) {
      if let title = group.title { printer.line("label=<\(escaped(title))>") }
      for node in group.nodes { printer.line(statement(for: drawing.nodes[node])) }
      for (number, inner) in group.groups.enumerated() { write(inner, id: "\(id)_\(number)", to: &printer) }
    }
    if group.title == nil { contents(&printer) } else { printer.block("subgraph \(id) {", contents) }
  }

  private func statement(for node: Drawing.Node) -> String {
    let smallPrint = node.smallPrint.map { "<br/><font point-size=\"10\">\(escaped($0))</font>" }.joined()
    var attributes = ["label=<\(escaped(node.title))\(smallPrint)>"]
    switch node.shape {
    case .shared: break
    case .transient: attributes += ["style=\"rounded,filled\"", "fillcolor=\"#e9f8ee\""]
    case .input: attributes += ["shape=note", "fillcolor=\"#fff6dd\""]
    case .hole: attributes += ["style=dashed", "fontcolor=\(Self.red)"]
    }
    if node.isFaulty { attributes.append("color=\(Self.red)") }
    if node.isFocused { attributes.append("penwidth=3") }
    return "\"\(node.id)\"" + list(attributes)
  }

  private func list(_ attributes: [String]) -> String {
    attributes.isEmpty ? "" : " [\(attributes.joined(separator: ", "))]"
  }

  /// For an HTML-like label, in which Graphviz still expands `\N` and its kin.
  private func escaped(_ text: String) -> String {
    var result = ""
    for scalar in text.printable.unicodeScalars {
      switch scalar {
      case "&": result += "&amp;"
      case "<": result += "&lt;"
      case ">": result += "&gt;"
      case "\"": result += "&quot;"
      case "\\": result += "\\\\"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}

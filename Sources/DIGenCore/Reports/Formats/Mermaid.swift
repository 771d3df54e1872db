import DIGenCore

/// Writes a drawing as a Mermaid flowchart. Only faults have a colour, so that it suits any theme.
struct Mermaid {
  private static let red = "stroke:#e5484d,stroke-width:2px"

  let drawing: Drawing

  var text: String {
    var printer = Printer()
    printer.line("flowchart TD")
    printer.indented { printer in
      write(drawing.root, id: "group", to: &printer)
      writeEdges(to: &printer)
      if !drawing.errors.isEmpty {
        printer.line("errors[\"\(drawing.errors.map(escaped).joined(separator: "<br>"))\"]:::fault")
      }
      if !drawing.errors.isEmpty || drawing.nodes.contains(where: \.isFaulty) {
        printer.line("classDef fault \(Self.red)")
      }
      for node in drawing.nodes where node.isFocused { printer.line("style \(id(of: node)) stroke-width:4px") }
      let cyclic = drawing.edges.indices.filter { drawing.edges[$0].isOnCycle }.map(String.init)
      if !cyclic.isEmpty { printer.line("linkStyle \(cyclic.joined(separator: ",")) \(Self.red)") }
    }
    return printer.text
  }

  private func write(_ group: Drawing.Group, id: String, to printer: inout Printer) {
    func contents(_ printer: inout Printer) {
      for node in group.nodes { printer.line(statement(for: drawing.nodes[node])) }
      for (number, inner) in group.groups.enumerated() { write(inner, id: "\(id)_\(number)", to: &printer) }
    }
    guard let title = group.title else { return contents(&printer) }
    printer.block("subgraph \(id) [\"\(escaped(title))\"]", closing: "end", contents)
  }

  private func statement(for node: Drawing.Node) -> String {
    let smallPrint = node.smallPrint.map(escaped).joined(separator: "<br>")
    let label = escaped(node.title) + (smallPrint.isEmpty ? "" : "<br><small>\(smallPrint)</small>")
    let box =
      switch node.shape {
      case .shared: label == id(of: node) ? "" : "[\"\(label)\"]"
      case .transient: "([\"\(label)\"])"
      case .input: "[/\"\(label)\"/]"
      case .hole: "{{\"\(label)\"}}"
      }
    return id(of: node) + box + (node.isFaulty ? ":::fault" : "")
  }

  /// Neighbouring edges that differ only in their targets share a line.
  private func writeEdges(to printer: inout Printer) {
    var lines: [(start: String, targets: [String])] = []
    for edge in drawing.edges {
      let arrow = (edge.isDeferred ? "-.->" : "-->") + (edge.label.map { "|\"\(escaped($0))\"|" } ?? "")
      let start = "\(id(of: drawing.nodes[edge.source])) \(arrow) "
      if lines.last?.start != start { lines.append((start, [])) }
      lines[lines.count - 1].targets.append(id(of: drawing.nodes[edge.target]))
    }
    for line in lines { printer.line(line.start + line.targets.joined(separator: " & ")) }
  }

  /// Mermaid takes `direction LR` for a statement wherever it stands, even across a line break.
  private func id(of node: Drawing.Node) -> String { node.id.hasSuffix("direction") ? node.id + "_" : node.id }

  /// A label is read as HTML, Markdown and more, so only characters that mean nothing in any of them are left alone.
  private func escaped(_ text: String) -> String {
    var result = ""
    for scalar in text.printable.unicodeScalars {
      let isPlain =
        switch scalar {
        case " ": !result.hasSuffix("direction")
        case "(": !result.hasSuffix("]")
        case ".": !result.hasSuffix("www") && result.last?.isNumber != true
        case "0"..."9", ",", ")", "[", "]", "?", "!", "'": true
        default: scalar.properties.isAlphabetic
        }
      result += isPlain ? String(scalar) : "#\(scalar.value);"
    }
    return result
  }
}

import DIGenCore

/// Writes the annotation, or the provider, that a draft describes.
struct BindingText {
  private static let lineWidth = 110

  private let draft: Draft
  private let codebase: Codebase

  init(_ draft: Draft, in codebase: Codebase) {
    self.draft = draft
    self.codebase = codebase
  }

  /// The name that the binding has if its annotation gives none.
  private var impliedName: BindingName? {
    guard let provider = draft.provider else {
      return BindingNames.derived(from: draft.type, in: codebase.program.types)
    }
    return BindingNaming.provider(provider.functionName)
  }

  /// The type of the annotated declaration, where that may differ from the binding's.
  private var builtType: Symbol? {
    guard case .annotation(let construction, _, _) = draft.form else { return draft.provider?.result }
    return construction.type
  }

  /// `store`, or `makeDetail`.
  var memberName: String {
    guard draft.lifetime == .transient else { return draft.name }
    return "make"
      + (impliedName.flatMap { $0.text == draft.name ? $0.capitalized : nil } ?? Identifier.capitalized(draft.name))
  }

  /// The labels of its accessor's parameters. Nil for a property.
  var labels: [String?]? {
    guard draft.lifetime == .transient else { return nil }
    guard case .annotation(let construction, _, _) = draft.form else { return draft.parameters.map(\.name) }
    return runtimeParameters(of: construction).map { construction.initializer.parameters[$0].label }
  }

  /// `hostOptions` say which container it is in.
  func comment(hostOptions: [String]) -> String {
    var options: [String] = []
    if let builtType, builtType != codebase.program.types.symbol(of: draft.type) {
      options.append("as: " + TypeSpeller(table: codebase.program.types, isForCode: true).constraint(draft.type))
    }
    var runtime = draft.parameters.map(\.name)
    var choices = draft.needs.filter { $0.registration == nil || draft.explicit.contains($0.parameter) }.map {
      ($0.parameter, $0.binding)
    }
    if case .annotation(let construction, _, _) = draft.form {
      runtime = runtimeParameters(of: construction).map { construction.parameterNames[$0] }
      choices = self.choices(in: construction, bindings: Dictionary(choices) { first, _ in first })
    }
    if impliedName?.text != draft.name { options.append("named: " + draft.name) }
    if draft.lifetime != .shared, runtime.isEmpty { options.append("lifetime: ." + draft.lifetime.word) }
    if !runtime.isEmpty { options.append("runtime: [\(runtime.joined(separator: ", "))]") }
    if !choices.isEmpty { options.append("using: [\(choices.map { "\($0): \($1)" }.joined(separator: ", "))]") }
    options += hostOptions
    if let profile = draft.profile { options.append("profile: ." + profile.name) }
    let kind: Annotation.Kind = draft.provider == nil ? .injectable : .provides
    return "// " + kind.rawValue + (options.isEmpty ? "" : "(\(options.joined(separator: ", ")))")
  }

  /// The whole declaration, in its extension and its `#if`.
  func text(of provider: Draft.Provider, hostOptions: [String]) -> String {
    let unit = provider.file.list.indentationUnit
    let placement = provider.placement
    var owner: Symbol?
    var modifiers = placement.isolation.map { [$0] } ?? []
    switch placement.form {
    case .global: break
    case .instanceMember(let type): owner = type
    case .staticMember(let type):
      owner = type
      modifiers.append("static")
    }
    let margin = owner == nil ? "" : unit
    let head =
      [comment(hostOptions: hostOptions)] + (owner == nil ? placement.availability : [])
      + signature(of: provider, modifiers: modifiers, unit: unit)
    let body = provider.lines.map { $0.isEmpty || provider.keepsIndentation ? $0 : margin + unit + $0 }
    var lines = head.map { margin + $0 } + body + [margin + "}"]
    if let owner {
      lines = placement.availability + ["extension \(spelling(of: owner, in: provider.file)) {"] + lines + ["}"]
    }
    lines = placement.conditions.joined() + lines + placement.conditions.map { _ in "#endif" }
    return lines.joined(separator: "\n") + "\n"
  }

  /// As the file's own extension spells it, which may have a module's name in front.
  private func spelling(of owner: Symbol, in file: CodeFile) -> String {
    let own = file.declarations.first { $0.type?.kind == .extension && $0.owner == owner }
    guard case .named(let path)? = own?.type?.extendedType else { return owner.qualifiedName }
    return path.map(\.name).joined(separator: ".")
  }

  private func signature(of provider: Draft.Provider, modifiers: [String], unit: String) -> [String] {
    let own = draft.parameters.map { "\(Identifier.escaped($0.name)): \(codebase.parameterText(for: $0.type))" }
    let needs = draft.needs.map { "\(Identifier.escaped($0.parameter)): \(typeText(of: $0))" }
    let parameters = own + needs + provider.handles.map { "\(Identifier.escaped($0.name)): \($0.typeText)" }
    let opening = (modifiers + ["func \(provider.functionName)("]).joined(separator: " ")
    let result = provider.result?.qualifiedName ?? codebase.text(for: draft.type)
    let closing = ")\(draft.effects.specifiers) -> \(result) {"
    let oneLine = opening + parameters.joined(separator: ", ") + closing
    if oneLine.count <= Self.lineWidth || parameters.isEmpty { return [oneLine] }
    let lines = parameters.enumerated().map { unit + $1 + ($0 < parameters.count - 1 ? "," : "") }
    return [opening] + lines + [closing]
  }

  private func typeText(of need: Draft.Need) -> String {
    guard let parameters = need.closureParameters else { return codebase.parameterText(for: need.type) }
    return "(\(parameters.map(codebase.parameterText).joined(separator: ", "))) -> \(codebase.text(for: need.type))"
  }

  private func runtimeParameters(of construction: Construction) -> [Int] {
    construction.values.indices.filter { if case .parameter = construction.values[$0] { true } else { false } }
  }

  private func choices(in construction: Construction, bindings: [String: String]) -> [(String, String)] {
    zip(construction.parameterNames, construction.values).compactMap { name, value in
      switch value {
      case .literal(let text): (name, text)
      case .defaultValue: draft.explicit.contains(name) ? (name, "default") : nil
      case .ask: bindings[name].map { (name, $0) }
      case .parameter: nil
      }
    }
  }
}

import DIGenCore

/// The parameters that a provider gets in the place of its registration's asks.
struct ProviderParameters {
  private(set) var needs: [Draft.Need] = []
  /// By the ask's position.
  private(set) var replacements: [Int: ProviderBody.Replacement] = [:]
  private let registration: Registration
  private var names: Namer

  private var list: TokenList { registration.list }

  init(for registration: Registration) {
    self.registration = registration
    let list = registration.list
    let words = registration.code.joined().filter(list.isRoot).map(list.word)
    let completion = registration.completion.map { [$0.instance.name] } ?? []
    names = Namer(
      taken: Set(words + completion + registration.parameters.map(\.name) + registration.handles.map(\.name)))
  }

  /// `closureParameters` is nil where the provider can be given the value itself.
  mutating func add(_ unnamed: Draft.Need, for position: Int, closureParameters: [TypeID]?) {
    let ask = registration.asks[position]
    // A stand-in for an optional request is optional itself.
    let isWrapped = ask.isOptional && unnamed.registration != nil
    var need = unnamed
    need.closureParameters = closureParameters
    if closureParameters != nil {
      let known = needs.first { $0.binding == need.binding && $0.closureParameters != nil }
      need.parameter = known?.parameter ?? names.claim("make" + Identifier.capitalized(need.binding))
      replacements[position] = .call(need.parameter, isWrapped: isWrapped)
      if known == nil { needs.append(need) }
      return
    }
    if !isWrapped, let statement = constantStatement(of: ask) {
      need.parameter = list.word(statement.lowerBound + 1)
      replacements[position] = .statement(statement)
    } else {
      need.parameter = isOnlyUse(of: need.binding, ask) ? need.binding : claim(need.binding)
      replacements[position] = .value(isWrapped ? "Optional(\(need.parameter))" : need.parameter)
    }
    needs.append(need)
  }

  private mutating func claim(_ name: String) -> String {
    names.claim(names.taken.contains(name) ? "injected" + Identifier.capitalized(name) : name)
  }

  /// The name is in the code only as this ask, so the parameter can have it.
  private func isOnlyUse(of name: String, _ ask: Ask) -> Bool {
    let uses = registration.code.joined().filter { list.word($0) == name && list.isRoot($0) }
    return uses == Array(ask.range) && !uses.isEmpty && !registration.parameters.contains { $0.name == name }
  }

  /// `let store = <ask>`, if a parameter of that name would hide nothing.
  private func constantStatement(of ask: Ask) -> Range<Int>? {
    let start = ask.range.lowerBound - 3
    guard !ask.range.isEmpty, let body = registration.body, body.contains(start), list.word(start) == "let",
      list.kind(start + 2) == .equals,
      list.endOfStatement(from: start) == ask.range.upperBound
    else { return nil }
    let name = list.word(start + 1)
    let earlier = (body.lowerBound..<start).map(list.word) + (registration.completion?.body ?? 0..<0).map(list.word)
    let others = registration.parameters.map(\.name) + registration.handles.map(\.name) + needs.map(\.parameter)
    return name == "_" || earlier.contains(name) || others.contains(name) ? nil : start..<ask.range.upperBound
  }
}

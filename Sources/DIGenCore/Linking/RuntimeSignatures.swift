/// Works out what the caller passes to each binding: its own `runtime:` parameters, and those that it passes down.
struct RuntimeSignatures {
  let graph: DependencyGraph

  func build() {
    guard graph.bindings.contains(where: { !$0.definition.runtimeNames.isEmpty }) else { return }
    for binding in graph.bindings where !binding.definition.runtimeNames.isEmpty {
      binding.links.runtimeParameters = nil
    }
    for binding in dependenciesFirst() { settle(binding) }
    for accessor in graph.accessors where accessor.variants.count > 1 { checkReplacements(of: accessor) }
  }

  /// An accessor has its primary binding's signature, so that comes first even where only a replacement is needed.
  /// On a cycle one is still unknown, and the cycle is the error to report.
  private func dependenciesFirst() -> [Binding] {
    var order: [Binding] = []
    var isEntered = [Bool](repeating: false, count: graph.bindings.count)
    var stack = graph.bindings.reversed().map { (binding: $0, isReady: false) }
    while let (binding, isReady) = stack.popLast() {
      if isReady { order.append(binding) }
      if isEntered[binding.id.index] { continue }
      isEntered[binding.id.index] = true
      stack.append((binding, true))
      for match in binding.links.parameters.flatMap(\.matches) {
        if case .accessor(let id, _) = match.source { stack.append((graph.primary(of: graph[id]), false)) }
      }
    }
    return order
  }

  /// A signature is only left unknown because of another fault, which may be one that no single configuration has.
  func reportUnsettled() {
    guard !graph.hasErrors else { return }
    for binding in graph.bindings where binding.links.runtimeParameters == nil {
      graph.report(
        .unsupportedDeclaration,
        "DIGen can't give '\(binding.title)' the same runtime parameters in every profile and configuration",
        at: binding.location, fix: "make each name in 'runtime:' a parameter of its own initializer or provider")
    }
  }

  private func settle(_ binding: Binding) {
    var signature = SignatureDraft(binding: binding) { [graph] parameter in
      guard parameter.defaultValue != nil, let scope = binding.definition.callee?.scope else { return nil }
      return graph.program.writableDefault(
        of: parameter, in: scope, access: graph.containers.map(\.access).max() ?? .internal)
    }
    for position in binding.links.parameters.indices {
      let parameter = binding.links.parameters[position]
      for (place, match) in parameter.matches.enumerated() {
        switch match.source {
        case .caller:
          binding.links.parameters[position].runtimeSlot = signature.slot(forOwn: position)
        case .accessor(let id, _):
          guard let arguments = passDown(to: graph[id], through: parameter, signature: &signature) else { continue }
          binding.links.parameters[position].matches[place].source = .accessor(id, arguments: arguments)
        case .fault: signature.isComplete = false
        default: break
        }
      }
      if parameter.matches.isEmpty, graph.gaps.covers(parameter, in: graph) { signature.isComplete = false }
    }
    if signature.isCutShort { binding.links.runtimeParameters = nil }
    guard !binding.definition.runtimeNames.isEmpty else { return }
    let unused = binding.definition.runtimeNames.filter { !signature.usedNames.contains($0.text) }
    if unused.isEmpty {
      binding.links.runtimeParameters = signature.isCutShort ? nil : signature.parameters
    } else if signature.isComplete {
      for word in unused { reportUnknown(word, of: binding, offered: signature.offeredNames) }
    }
  }

  private func passDown(to accessor: Accessor, through parameter: Parameter, signature: inout SignatureDraft) -> [Int]?
  {
    let (binding, target) = (signature.binding, graph.primary(of: accessor))
    guard let needed = target.links.runtimeParameters else {
      signature.isComplete = false
      return nil
    }
    if needed.isEmpty { return nil }
    signature.offeredNames += needed.map(\.title)
    let words = needed.map { runtime in
      binding.definition.runtimeNames.first { $0.text == runtime.name || $0.text == runtime.label }
    }
    let missing = zip(needed, words).filter { $0.1 == nil }.map(\.0.title)
    let isMisspelt = missing.contains {
      !Spelling.nearest(
        to: $0,
        among: binding.definition.runtimeNames.map(\.text).filter { word in
          !words.contains { $0?.text == word } && !binding.links.parameters.contains { $0.isCalled(word) }
        }
      ).isEmpty
    }
    if !missing.isEmpty, !isMisspelt {
      reportNotPassedDown(missing, needed: needed, by: accessor, for: parameter, of: binding)
    }

    if !missing.isEmpty { signature.isCutShort = true }

    var arguments: [Int] = []
    for case (let runtime, let word?) in zip(needed, words) {
      let slot = signature.slot(for: runtime, named: word.text)
      let given = signature.parameters[slot].type
      if !graph.types.accepted(by: runtime.type).contains(graph.types.canonical(given)) {
        graph.report(
          .invalidOption,
          "'\(word.text)' is '\(graph.describe(given))' in '\(binding.title)', but '\(target.title)' takes '\(graph.describe(runtime.type))' under that name",
          at: word.location, notes: [.init("'\(target.title)' is bound here", at: target.location)],
          fix: "rename one of the two parameters, and list both in 'runtime:'")
      }
      arguments.append(slot)
    }
    return arguments
  }

  private func reportNotPassedDown(
    _ missing: [String], needed: [RuntimeParameter], by accessor: Accessor, for parameter: Parameter,
    of binding: Binding
  ) {
    let target = graph.primary(of: accessor)
    let listed = (binding.definition.runtimeNames.map(\.text) + missing).joined(separator: ", ")
    let closure =
      "(\(needed.map { graph.describe($0.type) }.joined(separator: ", "))) -> \(graph.describe(accessor.type))"
    let subject =
      parameter.role == .argument ? "parameter '\(parameter.title)' of '\(binding.title)'" : "'\(binding.title)'"
    graph.reportOnce(
      .missingBinding,
      "\(subject) needs '\(target.title)', which takes \(missing.map { "'\($0)'" }.joined(separator: ", ")) from its caller, and nothing passes that down",
      at: parameter.location, notes: [.init("'\(target.title)' is bound here", at: target.location)],
      fix: "pass it down with 'runtime: [\(listed)]' on '\(binding.title)'"
        + (parameter.role == .argument ? ", or take a closure: '\(parameter.title): @escaping \(closure)'" : ""))
  }

  private func reportUnknown(_ word: Word, of binding: Binding, offered: [String]) {
    let arguments = binding.links.parameters.filter { $0.role == .argument && !$0.isRuntime }
    let names = arguments.map(\.title) + offered
    let nearest = Spelling.nearest(to: word.text, among: names).first
    for parameter in arguments where nearest.map(parameter.isCalled) ?? true {
      graph.gaps.runtimeParameters.insert(parameter.location)
    }
    graph.report(
      .invalidOption,
      "'runtime:' names '\(word.text)', which is not a parameter of '\(binding.title)' or a runtime parameter of what it needs",
      at: word.location, fix: names.isEmpty ? "remove it" : OptionReader.suggestion(for: word.text, among: names))
  }

  private func checkReplacements(of accessor: Accessor) {
    let primary = graph.primary(of: accessor)
    let shape = { (binding: Binding) in binding.links.runtimeParameters?.map { graph.types.canonical($0.type) } }
    for binding in accessor.variants.dropFirst().map({ graph[$0.binding] }) {
      // A replacement may ignore the arguments altogether.
      guard let expected = shape(primary), let actual = shape(binding), actual != expected, !actual.isEmpty,
        graph.argumentsByName(of: binding, replacing: primary) == nil
      else { continue }
      graph.report(
        .invalidOption,
        "'\(binding.title)' shares the accessor '\(accessor.memberName)' with '\(primary.title)', but their runtime parameters differ",
        at: binding.definition.runtimeNames.first?.location ?? binding.location,
        notes: [
          .init(
            "'\(primary.title)' takes (\(expected.map(graph.describe).joined(separator: ", ")))", at: primary.location)
        ],
        fix: "take the same names and types, or none; or give it its own 'named:'")
    }
  }
}

/// A binding's runtime parameters, in the order in which its own parameters come to need them.
private struct SignatureDraft {
  let binding: Binding
  var parameters: [RuntimeParameter] = []
  var usedNames: Set<String> = []
  /// What its dependencies could be passed.
  var offeredNames: [String] = []
  /// No fault elsewhere hides a dependency's runtime parameters.
  var isComplete = true
  /// It fails to pass something down, so its signature will change once that is mended.
  var isCutShort = false
  private var ownSlots: [Int: Int] = [:]
  private var passedSlots: [String: Int] = [:]

  private let defaultValue: (Parameter) -> SourceValue?

  init(binding: Binding, defaultValue: @escaping (Parameter) -> SourceValue?) {
    self.binding = binding
    self.defaultValue = defaultValue
  }

  mutating func slot(forOwn position: Int) -> Int {
    // Earlier ones first, so that its own parameters keep their order.
    for earlier in 0...position where binding.links.parameters[earlier].isRuntime && ownSlots[earlier] == nil {
      let own = binding.links.parameters[earlier]
      usedNames.formUnion(own.askedNames)
      ownSlots[earlier] = parameters.count
      parameters.append(
        .init(
          label: own.label, name: own.name, type: own.type,
          specifiers: own.specifiers.intersection([.escaping, .sending]), defaultValue: defaultValue(own)))
    }
    return ownSlots[position] ?? 0
  }

  mutating func slot(for runtime: RuntimeParameter, named word: String) -> Int {
    if let own = binding.links.parameters.firstIndex(where: { $0.isRuntime && $0.isCalled(word) }) {
      let slot = slot(forOwn: own)
      parameters[slot].specifiers.formUnion(runtime.specifiers)
      return slot
    }
    if let slot = passedSlots[word] { return slot }
    usedNames.insert(word)
    passedSlots[word] = parameters.count
    parameters.append(runtime)
    return parameters.count - 1
  }

}

extension RuntimeParameter {
  var title: String { name == "_" ? label ?? name : name }
}

extension DependencyGraph {
  /// For each runtime parameter of a replacement, the position of its namesake among those of what it replaces. Nil
  /// unless both have the same names and types.
  func argumentsByName(of replacement: Binding, replacing primary: Binding) -> [Int]? {
    let (own, given) = (replacement.links.runtimeParameters ?? [], primary.links.runtimeParameters ?? [])
    let namings: [(RuntimeParameter) -> String?] = [\.label, \.title]
    for name in namings {
      let positions = own.compactMap { wanted in
        given.firstIndex {
          name($0) != nil && name($0) == name(wanted) && types.canonical($0.type) == types.canonical(wanted.type)
        }
      }
      if positions.count == own.count, Set(positions).count == given.count { return positions }
    }
    return nil
  }
}

/// Works out what the caller passes to each binding: its own `runtime:` parameters, and those that it passes down.
struct RuntimeSignatures {
  private(set) var wiring: Wiring
  /// The parameters that a misspelt `runtime:` may have meant.
  private(set) var misspeltParameters: Set<SourceLocation> = []
  private let gaps: Gaps
  private lazy var dependents = Dependents(in: wiring)

  private var types: TypeTable { wiring.types }

  private init(wiring: Wiring, gaps: Gaps) {
    self.wiring = wiring
    self.gaps = gaps
  }

  static func settle(_ wiring: Wiring, gaps: Gaps) -> RuntimeSignatures {
    var signatures = RuntimeSignatures(wiring: wiring, gaps: gaps)
    let callable = wiring.bindings.filter { !$0.shared.value.runtimeNames.isEmpty }
    for binding in callable { signatures.wiring[binding.id].links.runtimeParameters = nil }
    if !callable.isEmpty {
      for id in signatures.dependenciesFirst() { signatures.settle(id) }
      for accessor in wiring.accessors where accessor.variants.count > 1 { signatures.checkReplacements(of: accessor) }
    }
    for decorator in wiring.bindings where decorator.isDecorator { signatures.settleClosure(of: decorator.id) }
    return signatures
  }

  /// The accessor whose parameters a caller of this one has. A decorator has those of the accessor that it takes over.
  private func face(of id: AccessorID) -> WiredAccessor {
    guard case .wrapped(let outer) = wiring[id].role else { return wiring[id] }
    return wiring[outer]
  }

  /// An accessor has its primary binding's signature, so that comes first even where only a replacement is needed.
  /// On a cycle one is still unknown, and the cycle is the error to report.
  private func dependenciesFirst() -> [BindingID] {
    var order: [BindingID] = []
    var isEntered = [Bool](repeating: false, count: wiring.bindings.count)
    var stack = wiring.bindings.reversed().map { (id: $0.id, isReady: false) }
    while let (id, isReady) = stack.popLast() {
      if isReady { order.append(id) }
      if isEntered[id.index] { continue }
      isEntered[id.index] = true
      stack.append((id, true))
      for parameter in wiring[id].links.parameters {
        for match in parameter.matches {
          guard let accessor = match.accessor else { continue }
          if case .accessor = match.source { stack.append((wiring[accessor].variants[0].binding, false)) }
          if match.rule == .wrapped { stack.append((face(of: accessor).variants[0].binding, false)) }
        }
      }
    }
    return order
  }

  private mutating func settle(_ id: BindingID) {
    let binding = wiring[id]
    var signature = SignatureDraft(binding: binding, program: wiring.program, containers: wiring.containers)
    for (position, parameter) in binding.links.parameters.enumerated() where !parameter.isClosureMention {
      for (place, match) in parameter.matches.enumerated() {
        switch match.source {
        case .caller:
          wiring[id].links.parameters[position].runtimeSlot = signature.slot(forOwn: position)
        case .accessor(let accessor, _):
          guard let arguments = passDown(to: accessor, through: parameter, signature: &signature) else { continue }
          wiring[id].links.parameters[position].matches[place].source = .accessor(accessor, arguments: arguments)
        case .closure(let inner, _) where match.rule == .wrapped && binding.lifetime == .weakPerArguments:
          // The decorator is passed none of the arguments, but they tell its instances apart.
          wiring[id].links.runtimeParameters = wiring.signature(of: face(of: inner))
        case .fault: signature.isComplete = false
        default: break
        }
      }
      if parameter.matches.isEmpty, gaps.covers(parameter) { signature.isComplete = false }
    }
    finish(signature)
  }

  private mutating func finish(_ signature: SignatureDraft) {
    let binding = signature.binding
    let listed = binding.shared.value.runtimeNames
    let unused = listed.filter { !signature.usedNames.contains($0.text) }
    if signature.isCutShort {
      wiring[binding.id].links.runtimeParameters = nil
    } else if !listed.isEmpty, unused.isEmpty {
      let isReplaced = binding.links.accessors.contains { wiring[$0].variants.count > 1 }
      wiring[binding.id].links.runtimeParameters = signature.finished(isReplaced: isReplaced)
    }
    guard signature.isComplete else { return }
    for word in unused { reportUnknown(word, of: binding, passable: signature.passableNames) }
  }

  /// The positions in the signature of what the accessor takes. Nil if it takes nothing, or if that isn't known.
  private mutating func passDown(to id: AccessorID, through parameter: Parameter, signature: inout SignatureDraft)
    -> [Int]?
  {
    let binding = signature.binding
    let face = face(of: id)
    guard let needed = wiring.signature(of: face) else {
      signature.isComplete = false
      return nil
    }
    if needed.isEmpty { return nil }
    signature.passableNames += needed.map(\.title)
    var slots: [Int] = []
    var missing: [String] = []
    var passedWords: Set<String> = []
    for runtime in needed {
      let listed = binding.shared.value.runtimeNames
      guard let word = listed.first(where: { $0.text == runtime.name || $0.text == runtime.label }) else {
        missing.append(runtime.title)
        continue
      }
      passedWords.insert(word.text)
      let slot = signature.slot(for: runtime, named: word.text)
      slots.append(slot)
      checkType(of: signature.parameters[slot], passedAs: runtime, to: face, by: binding, word: word)
    }
    guard missing.isEmpty else {
      signature.isCutShort = true
      if !isMisspelt(missing, in: binding, besides: passedWords) {
        let diagnostic = Diagnostic.notPassedDown(
          missing, to: face, for: parameter, of: binding, dependents: dependents, in: wiring)
        wiring.faults.append(Fault(diagnostic, of: [binding.id], kind: .repeated))
      }
      return slots
    }
    if face.id == id { return slots }
    return wiring.arguments(from: face, for: wiring[id].variants[0].binding).map { slots[$0] }
  }

  private mutating func checkType(
    of given: RuntimeParameter, passedAs needed: RuntimeParameter, to accessor: WiredAccessor, by binding: WiredBinding,
    word: Word
  ) {
    if types.accepted(by: needed.type).contains(types.canonical(given.type)) { return }
    let diagnostic = Diagnostic.runtimeTypesDiffer(
      word, given: wiring.describe(given.type), in: binding, needed: wiring.describe(needed.type),
      by: wiring.primary(of: accessor))
    wiring.faults.append(Fault(diagnostic, of: [binding.id]))
  }

  /// Whether `runtime:` has a word that means nothing, and is nearly one of the missing names. It gets its own error.
  private func isMisspelt(_ missing: [String], in binding: WiredBinding, besides passed: Set<String>) -> Bool {
    let idleWords = binding.shared.value.runtimeNames.map(\.text).filter { word in
      !passed.contains(word) && !binding.links.parameters.contains { $0.isCalled(word) }
    }
    return missing.contains { !Spelling.nearest(to: $0, among: idleWords).isEmpty }
  }

  private mutating func reportUnknown(_ word: Word, of binding: WiredBinding, passable: [String]) {
    let arguments = binding.links.parameters.filter { $0.role == .argument && !$0.isRuntime }
    let names = arguments.map(\.title) + passable
    let nearest = Spelling.nearest(to: word.text, among: names).first
    for parameter in arguments where nearest.map(parameter.isCalled) ?? true {
      misspeltParameters.insert(parameter.location)
    }
    wiring.faults.append(Fault(.unknownRuntimeName(word, of: binding, among: names), of: [binding.id]))
  }

  private mutating func checkReplacements(of accessor: WiredAccessor) {
    guard let expected = wiring.signature(of: accessor) else { return }
    let expectedTypes = expected.map { types.canonical($0.type) }
    for variant in accessor.variants.dropFirst() {
      let binding = wiring[variant.binding]
      // A replacement may ignore the arguments altogether.
      guard let actual = binding.links.runtimeParameters, !actual.isEmpty else { continue }
      if actual.map({ types.canonical($0.type) }) == expectedTypes { continue }
      if wiring.positionsByName(of: actual, among: expected) != nil { continue }
      let diagnostic = Diagnostic.signaturesDiffer(binding, behind: accessor, takes: expectedTypes, in: wiring)
      wiring.faults.append(Fault(diagnostic, of: [binding.id]))
    }
  }

  /// A decorator's closure has the parameters of the accessor, whichever binding it reaches.
  private mutating func settleClosure(of id: BindingID) {
    for (position, parameter) in wiring[id].links.parameters.enumerated() where parameter.isWrapped {
      for (place, match) in parameter.matches.enumerated() {
        guard case .closure(let inner, _) = match.source, let function = types.function(parameter.type) else {
          continue
        }
        let outer = face(of: inner)
        guard function.parameters.count == wiring.signature(of: outer)?.count ?? function.parameters.count else {
          let diagnostic = Diagnostic.wrappingClosureDiffers(parameter, of: wiring[id], from: outer, in: wiring)
          wiring.faults.append(Fault(diagnostic, of: [id]))
          continue
        }
        let arguments = wiring.arguments(from: outer, for: wiring[inner].variants[0].binding)
        wiring[id].links.parameters[position].matches[place].source = .closure(inner, arguments: arguments)
      }
    }
  }
}

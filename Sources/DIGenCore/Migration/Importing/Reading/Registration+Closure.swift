import DIGenCore

// What reading a registration's closure has in common, whichever library it is given to.
extension Registration {
  static let wrappedParameter = Reason("one of its parameters has a property wrapper", fix: "apply that in its body")

  /// Takes the closure as its body, unless a patch has written it. `handles` may be captured `unowned`.
  mutating func setBody(_ closure: ClosureSyntax, allowingUnowned handles: Set<String>, in codebase: Codebase) {
    recipe = codebase.forwarding(in: closure.range, at: place) ?? .body(closure.body)
    if isForwarded { return }
    attributes = closure.attributes
    check(capturesOf: closure, allowingUnowned: handles, in: codebase)
    if closure.hasWrappedParameter { leave(Self.wrappedParameter) }
    guard let written = closure.result else { return }
    let types = codebase.program.types
    if codebase.type(written, at: place).map(types.canonical) != type.map(types.canonical) {
      leave(
        "its closure returns another type than the one it is registered as", fix: "remove the closure's result type")
    }
  }

  mutating func check(capturesOf closure: ClosureSyntax, allowingUnowned handles: Set<String>, in codebase: Codebase) {
    for capture in closure.captures {
      let name = closure.name(ofCapture: capture, in: list)
      let isPlain = capture.count == 1 || capture.count == 2 && list.word(capture.lowerBound) == "unowned"
      guard isPlain, handles.contains(name) else {
        leave("it captures '\(name)' from the code around it", fix: "register that value, and resolve it")
        continue
      }
      if capture.count == 2, isUsedByInnerCode(name, of: closure, in: codebase) {
        leave("code inside it may keep the unowned '\(name)', which a provider would hold strongly")
      }
      if name == "self", let member = bareMemberInInnerClosure(of: closure, in: codebase) {
        leave("a closure inside it uses '\(member)' without 'self'", fix: "write 'self.' in front")
      }
    }
  }

  /// Only the capture list allows that, and a provider has none.
  private func bareMemberInInnerClosure(of closure: ClosureSyntax, in codebase: Codebase) -> String? {
    guard let owner = place.owner else { return nil }
    let inner = closure.body.filter { list.braces(around: $0, within: closure.body).contains(where: list.opensClosure) }
    return inner.filter(list.isRoot).map(list.word).first { !codebase.members(named: $0, of: owner).isEmpty }
  }

  /// A closure, a local function, a `lazy var` or an autoclosure inside it may hold what has that name.
  private func isUsedByInnerCode(_ name: String, of closure: ClosureSyntax, in codebase: Codebase) -> Bool {
    // A local function may use `self` without naming it.
    if closure.body.contains(where: { ["func", "lazy"].contains(list.word($0)) }) { return true }
    let deferringCalls = DeferringCalls(codebase)
    let uses = closure.body.filter { list.word($0) == name && list.isRoot($0) }
    let openers = uses.flatMap {
      sequence(first: $0, next: list.opener).dropFirst().prefix(while: closure.body.contains)
    }
    return openers.contains { list.opensClosure($0) || deferringCalls.mayDefer(argumentsAt: $0, in: self) }
  }

  /// The closure's parameter at `position`, with the type that the closure writes for it.
  func parameter(_ position: Int, of closure: ClosureSyntax, orNamed fallback: String, in codebase: Codebase)
    -> Parameter
  {
    let written = closure.parameters.flatMap { position < $0.count ? $0[position] : nil }
    let name = written.map { list.word($0.token) } ?? "_"
    // A function's type is the same with and without `@escaping`.
    let type = written?.type.map { list.word($0.lowerBound + 1) == "escaping" ? $0.dropFirst(2) : $0 }
    return Parameter(
      name: name == "_" ? unusedName(fallback, in: closure.range) : name,
      type: type.flatMap { codebase.type($0, at: place) }, tokens: closure.uses(ofParameter: position, in: list))
  }

  /// The type whose initializer its body does nothing but call, unless that initializer can fail.
  func builtType(in codebase: Codebase) -> Symbol? {
    if case .initializer(let construction) = recipe { return construction.type }
    guard let expression = body.flatMap(list.onlyExpression), case let paren = list.partner(expression.upperBound - 1),
      list.startOfChain(endingAt: paren - 1) == expression.lowerBound,
      let call = codebase.initializerCall(at: place.moved(to: paren), expected: nil)
    else { return nil }
    return call.initializer.declaration?.function?.kind == .initializer(isFailable: true) ? nil : call.type
  }

  /// For a weak registration whose own type may be a value's: the class that DIGen can hold in its place.
  func weakClass(in codebase: Codebase) -> Symbol? {
    guard lifetime == .weak, let type, !codebase.isSurelyReference(type), completion == nil,
      let built = builtType(in: codebase),
      built.kind != .declared(.struct), built.effectiveAccess >= .internal,
      codebase.program.types.unwrapped(type) == type
    else { return nil }
    return built
  }

  /// `wanted`, or that with a number, so that it hides nothing in the range.
  func unusedName(_ wanted: String, in range: Range<Int>) -> String {
    var namer = Namer(taken: Set(range.filter(list.isRoot).map(list.word)))
    return namer.claim(wanted)
  }
}

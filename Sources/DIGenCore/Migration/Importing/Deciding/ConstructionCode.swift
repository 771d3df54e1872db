import DIGenCore

/// The code that may run while a registration is being built, found by following names. It may find too much.
struct ConstructionCode {
  /// The requests to the old container that are in such code.
  private(set) var sites: [CallSite] = []
  private let wiring: OldWiring
  /// The first nodes are the registrations. The others are names, each of which stands for all its declarations.
  private var nodes: [String: Int] = [:]
  private var successors: [[Int]]
  private var askers: Set<Int> = []
  private var declarations: Set<Declaration> = []

  private var codebase: Codebase { wiring.codebase }

  init(_ wiring: OldWiring) {
    self.wiring = wiring
    successors = Array(repeating: [], count: wiring.registrations.count)
    var pending: [String] = []
    for (position, registration) in wiring.registrations.enumerated() {
      successors[position] = names(builtBy: registration).map { node(for: $0, pending: &pending) }
    }
    // DIGen calls the providers of an earlier patch.
    let providers = codebase.files.flatMap(\.declarations).filter { !$0.header.annotations.isEmpty }
    for provider in providers { _ = node(for: provider.name, pending: &pending) }

    let sitesByDeclaration = Dictionary(grouping: wiring.libraries.flatMap(\.reading.sites)) { $0.place.declaration }
    let types = Dictionary(grouping: codebase.files.flatMap(\.declarations).filter { $0.type != nil }, by: \.name)
    var askingNodes: [Int] = []
    while let name = pending.popLast() {
      let own = node(for: name, pending: &pending)
      let constructors = Set(types[name, default: []].compactMap(\.owner)).flatMap(constructionCode(of:))
      for declaration in codebase.declarations(named: name) + constructors where !declaration.file.isTest {
        declarations.insert(declaration)
        let used = names(in: declaration.range, of: declaration.file.list).union(typesMadeIndirectly(by: declaration))
        let named = used.map { node(for: $0, pending: &pending) }
        successors[own] += named
        guard let found = sitesByDeclaration[declaration] else { continue }
        sites += found
        askingNodes.append(own)
      }
    }
    let takesAnyCode = wiring.registrations.contains(where: takesClosure)
    let unnamed = wiring.libraries.flatMap(\.reading.sites).filter {
      !$0.place.isInTest && (takesAnyCode || runsUnnamed($0.place))
    }
    sites += unnamed
    if !unnamed.isEmpty { askingNodes += wiring.registrations.indices }
    let posters = ["post", "send"].compactMap { nodes[$0] }
    let observed = wiring.sites.filter { !posters.isEmpty && Self.isInObserver($0.place) }
    sites += observed
    if !observed.isEmpty { askingNodes += posters }
    askers = Digraph(successors: successors).reversed.reachable(from: askingNodes)
  }

  /// Whether building the registration may run code that asks the old container.
  func mayAsk(from position: Int) -> Bool {
    let registration = wiring.registrations[position]
    return askers.contains(position) || registration.isForwarded || registration.passesOnItsContainer
  }

  /// No registration waits for a task, so what only a task can run isn't part of its construction.
  func contains(_ place: Place) -> Bool {
    let isInTask = place.list.braces(around: place.index).contains { place.list.word($0 - 1) == "Task" }
    if isInTask || place.declaration?.function?.effects.contains(.async) == true { return false }
    if let declaration = place.declaration, declarations.contains(declaration) { return true }
    return wiring.registrations.contains { $0.file === place.file && $0.code.contains { $0.contains(place.index) } }
  }

  /// Posting a notification, or sending to a subject, runs its observers at once.
  private static func isInObserver(_ place: Place) -> Bool {
    let list = place.list
    let isInClosure = list.braces(around: place.index).contains { brace in
      let statement = list.startOfStatement(at: brace)..<brace
      return statement.contains { ["addObserver", "sink"].contains(list.word($0)) }
    }
    return isInClosure || place.declaration?.header.hasAttribute("objc") == true
  }

  /// Whoever asks for it may pass any code, to be run while it is built.
  private func takesClosure(_ registration: Registration) -> Bool {
    let types = codebase.program.types
    return registration.parameters.compactMap(\.type).contains { types.function(types.unwrapped($0)) != nil }
  }

  /// No name leads to that code. A closure that the app stores may be called under any.
  private func runsUnnamed(_ place: Place) -> Bool {
    let closures = place.list.braces(around: place.index).filter {
      $0 != place.declaration?.brace && place.list.opensClosure($0)
    }
    return place.declaration?.runsUnnamed == true || closures.contains { isStored(closureAt: place.moved(to: $0)) }
  }

  /// It is assigned or appended, or given to one of the app's own initializers, or to a function that lets it escape.
  private func isStored(closureAt brace: Place) -> Bool {
    let list = brace.list
    if list.opensCall(list.next(brace.index)) { return false }
    if list.kind(brace.index - 1) == .equals { return list.kind(brace.index - 3) == .dot }
    var name = brace.index - 1
    if list.kind(name) == .rightParen {
      name = list.partner(name) - 1
    } else if list.kind(name) != .word, let opener = list.opener(around: brace.index) {
      if list.kind(opener) == .leftBracket { return true }
      name = opener - 1
    }
    let callee = brace.moved(to: name)
    if list.isCapitalized(name) { return codebase.symbol(at: callee).kind != .external }
    return ["append", "insert", "init"].contains(callee.word)
      || codebase.declarations(named: callee.word).contains { declaration in
        declaration.function?.parameters.contains { $0.specifiers.contains(.escaping) } == true
      }
  }

  private mutating func node(for name: String, pending: inout [String]) -> Int {
    if let node = nodes[name] { return node }
    nodes[name] = successors.count
    successors.append([])
    pending.append(name)
    return successors.count - 1
  }

  private func names(builtBy registration: Registration) -> Set<String> {
    var names = registration.code.reduce(into: Set<String>()) {
      $0.formUnion(self.names(in: $1, of: registration.list))
    }
    // Its factory may be a function that is passed by name.
    if case .unread = registration.recipe {
      names.formUnion(
        self.names(in: registration.list.call(named: registration.place.index).range, of: registration.list))
    }
    if case .initializer(let construction) = registration.recipe { names.insert(construction.type.name) }
    if let type = registration.type.flatMap(codebase.program.types.symbol) { names.insert(type.name) }
    return names
  }

  /// The members that it uses, and the types that it may make an instance of.
  private func names(in range: Range<Int>, of list: TokenList) -> Set<String> {
    let used = range.filter { index in
      guard list.kind(index) == .word, !list.isLabel(index), list.word(index) != "init" else { return false }
      guard list.isCapitalized(index) else { return true }
      let isMade =
        [.leftParen, .leftBrace, .less, .equals].contains(list.kind(index + 1)) || list.member(at: index + 1) == "init"
      return isMade || list.kind(index - 1) == .at
    }
    return Set(used.map(list.word))
  }

  /// Those behind a typealias, and those of the properties that it sets to `.init(…)`.
  private func typesMadeIndirectly(by declaration: Declaration) -> [String] {
    let list = declaration.file.list
    return declaration.range.flatMap { index -> [String] in
      let place = declaration.place.moved(to: index)
      if list.isCapitalized(index), list.opensCall(index + 1) { return [codebase.symbol(at: place).name] }
      guard list.kind(index) == .equals, list.member(at: index + 1) == "init" else { return [] }
      return codebase.expressionTypes.types(ofExpressionEndingAt: place.moved(to: index - 1)).map(\.name)
    }
  }

  /// A property wrapper's members run without being named.
  private func constructionCode(of type: Symbol) -> [Declaration] {
    let isWrapper = type.attributes.contains("propertyWrapper")
    return codebase.family(of: type).flatMap(codebase.members(of:)).filter { isWrapper || $0.runsOnConstruction }
  }
}

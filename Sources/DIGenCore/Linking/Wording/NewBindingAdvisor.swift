/// Says how to bind a type that nothing provides, from what the sources already have.
final class NewBindingAdvisor {
  typealias Advice = MissingBindingAdvisor.Advice

  private let wiring: Wiring
  private let index: AccessorIndex
  private lazy var neededAccessors = wiring.neededAccessors
  /// Many parameters may lack the same type.
  private var known: [TypeID: Advice] = [:]

  /// The scanned classes, structs and actors under each supertype. Only a run with a fault pays for it.
  private lazy var conformers: [Symbol: [Symbol]] = {
    var found: [Symbol: [Symbol]] = [:]
    var seen: Set<Symbol> = []
    for (file, scanned) in sources.files.enumerated() {
      for (position, type) in scanned.types.enumerated() where !type.inherited.isEmpty {
        guard let symbol = sources.symbol(of: Scope(file: file, type: position)) else { continue }
        guard symbol.kind != .declared(.protocol), seen.insert(symbol).inserted else { continue }
        for ancestor in wiring.program.names.ancestors(of: symbol) { found[ancestor, default: []].append(symbol) }
      }
    }
    return found
  }()

  /// The first binding that builds each named type.
  private lazy var bindingOfSymbol: [Symbol: WiredBinding] = {
    let pairs = wiring.bindings.compactMap { binding in types.symbol(of: binding.type).map { ($0, binding) } }
    return Dictionary(pairs) { first, _ in first }
  }()

  private var types: TypeTable { wiring.types }
  private var sources: SourceIndex { wiring.program.sources }

  init(wiring: Wiring, index: AccessorIndex) {
    self.wiring = wiring
    self.index = index
  }

  func ways(toBind wanted: TypeID) -> Advice {
    let type = types.unwrapped(wanted)
    let advice = known[type] ?? adviceOnExistingBinding(of: type) ?? adviceOnNewBinding(of: type)
    known[type] = advice
    return advice
  }

  /// The type is built already, but is offered as something else.
  private func adviceOnExistingBinding(of type: TypeID) -> Advice? {
    if let id = index.concealedBindings(of: type).first {
      let concealed = wiring[id]
      let offered = concealed.offers.map { wiring.describe($0.type) }
      let quoted = offered.map { "'\($0)'" }.joined(separator: ", ")
      let widened = (offered + [wiring.describe(type)]).joined(separator: ", ")
      let note = Diagnostic.Note("'\(concealed.title)' is offered only as \(quoted)", at: concealed.location)
      return ([note], "ask for '\(offered[0])', or write 'as: [\(widened)]'")
    }
    if let decorator = types.symbol(of: type).flatMap({ bindingOfSymbol[$0] }), decorator.isDecorator {
      let wrapped = wiring.describe(decorator.offers[0].type)
      let note = Diagnostic.Note(
        "'\(decorator.title)' is a decorator, and is offered only as '\(wrapped)'", at: decorator.location)
      return ([note], "ask for '\(wrapped)'")
    }
    guard !isCollection(type), let optional = types.known(.optional(type)) else { return nil }
    let accessor = index.accessorsAnywhere(for: optional).first { types.canonical($0.type) == optional }
    guard let binding = accessor.map(wiring.primary) else { return nil }
    let note = Diagnostic.Note("'\(binding.title)' provides an optional", at: binding.location)
    return ([note], "ask for '\(wiring.describe(optional))', or make '\(binding.title)' throw in place of giving 'nil'")
  }

  private func isCollection(_ type: TypeID) -> Bool {
    switch types[type] {
    case .array, .dictionary: true
    default: false
    }
  }

  private func adviceOnNewBinding(of type: TypeID) -> Advice {
    let name = wiring.describe(type)
    let provide = "write a '// @Provides' function that returns '\(name)'"
    if isCollection(type) { return ([], "\(provide), or add 'into: \(name)' to each of its members") }
    if let module = unimportedModule(declaring: type) {
      return ([], "'\(name)' is declared in module '\(module)': " + wayToImport(module))
    }
    let symbols = types.members(of: type).compactMap(types.symbol)
    guard let symbol = symbols.first else { return ([], provide) }
    let notes = conformerNotes(for: type, madeOf: symbols)
    switch symbol.kind {
    case .declared(.protocol) where !notes.isEmpty: return (notes, "or \(provide)")
    case .declared(.protocol) where onlyMakesBoundTypes(symbol):
      let declaration = sources.headers(of: symbol).map {
        Diagnostic.Note("'\(name)' is declared here", at: $0.location)
      }
      return (declaration, "write '// @Factory' above '\(name)', and DIGen implements it")
    case .declared(.protocol):
      return (notes, "annotate a conforming type with '// @Injectable(as: \(name))', or \(provide)")
    case .declared(.class), .declared(.struct), .declared(.actor):
      guard let header = sources.headers(of: symbol).first else { return (notes, provide) }
      let declaration = Diagnostic.Note("'\(name)' is declared here", at: header.location)
      return ([declaration] + notes, "write '// @Injectable' above '\(name)'")
    case .external where !KnownTypes.isStandard(symbol.root.name) && !KnownTypes.foundation.contains(symbol.root.name):
      let scan =
        "if it has annotations there, add that module as a dependency, and give the command '--module NAME=PATH', or '--project .' in place of its paths"
      return (notes, "'\(name)' isn't declared in a scanned module: \(scan); otherwise \(provide)")
    default: return (notes, provide)
    }
  }

  /// Whether the protocol has methods, and each returns a type that is bound.
  private func onlyMakesBoundTypes(_ symbol: Symbol) -> Bool {
    let methods = sources.outlines(of: symbol).filter { symbol.declarations.contains($0.scope) }
    return !methods.isEmpty
      && methods.allSatisfy { method in
        let result = method.outline.function?.result.flatMap {
          try? wiring.program.resolver.resolve($0, in: method.scope)
        }
        return result.map { !types.isPlainValue($0) && !index.accessorsAnywhere(for: $0).isEmpty } ?? false
      }
  }

  private func wayToImport(_ module: String) -> String {
    let imported = sources.files.lazy.flatMap(\.imports).map(\.module)
    guard let other = imported.first(where: { $0 != module && $0.lowercased() == module.lowercased() }) else {
      return "add 'import \(module)' to this file"
    }
    return "your code imports '\(other)', so give the command that spelling: '--module \(other)=PATH'"
  }

  /// DIGen runs before the compiler, so it is the first to meet a forgotten import.
  private func unimportedModule(declaring type: TypeID) -> String? {
    let roots = types.symbols(in: type).map(\.root)
    let unknown = roots.filter { $0.kind == .external && $0.qualifier == nil }
    for module in sources.modules.dropFirst() {
      let declared = unknown.compactMap { module.topLevel[$0.name] }
      if declared.contains(where: { $0.access >= module.visibleAccess }) { return module.name }
    }
    return nil
  }

  /// The conformers that are bound already come first, since they only lack an `as:`.
  private func conformerNotes(for type: TypeID, madeOf symbols: [Symbol]) -> [Diagnostic.Note] {
    let name = wiring.describe(type)
    let all = conformers[symbols[0], default: []].filter { conformer in
      symbols.dropFirst().allSatisfy(wiring.program.names.ancestors(of: conformer).contains)
    }
    let verb = symbols[0].kind == .declared(.class) ? "inherits from" : "conforms to"
    // Following the note mustn't put a fake into production.
    let real = all.filter { !Self.isTestDouble($0) && bindingOfSymbol[$0]?.profiles == nil }
    // A decorator can't have `as:`.
    let bindings = real.compactMap { bindingOfSymbol[$0] }.filter { !$0.isDecorator }
    // One that takes the type can't also be its binding, so it only gets a note beside one that can.
    let wrappers = bindings.filter { wiring.takes(type, $0) }.prefix(3).map { binding in
      let advice = "it also takes one, so to wrap the other, write 'decorates: \(name)'"
      return Diagnostic.Note("'\(wiring.describe(binding.type))' \(verb) it; \(advice)", at: binding.location)
    }
    let bound = bindings.filter { !wiring.takes(type, $0) }.prefix(3).map { binding in
      let isNeeded = !neededAccessors.isDisjoint(with: binding.links.accessors)
      let advice = wiring.advice(toOffer: binding, as: name, isNeeded: isNeeded)
      return Diagnostic.Note("'\(wiring.describe(binding.type))' \(verb) it; \(advice)", at: binding.location)
    }
    guard bound.isEmpty else { return bound + wrappers }
    let unbound = real.filter { bindingOfSymbol[$0] == nil }.prefix(3).compactMap { symbol -> Diagnostic.Note? in
      guard symbol.kind != .declared(.enum), let header = sources.headers(of: symbol).first else { return nil }
      return .init("'\(symbol.qualifiedName)' \(verb) it; \(advice(toAnnotate: symbol, as: type))", at: header.location)
    }
    return unbound.isEmpty ? [] : unbound + wrappers
  }

  /// A template's `as:` must name its generic parameters.
  private func advice(toAnnotate conformer: Symbol, as type: TypeID) -> String {
    let parameters = wiring.program.resolver.genericParameters(of: conformer)
    if parameters.isEmpty { return "write '// @Injectable(as: \(wiring.describe(type)))'" }
    guard case .nominal(let symbol, _, let arguments) = types[type], arguments.count == parameters.count else {
      return "it is generic, so return one from a '// @Provides' function"
    }
    return "write '// @Injectable(as: \(symbol.qualifiedName)<\(parameters.joined(separator: ", "))>)'"
  }

  private static func isTestDouble(_ symbol: Symbol) -> Bool {
    ["Mock", "Fake", "Stub", "Spy", "Dummy", "Preview", "Test"].contains { word in
      let startsWithWord = symbol.name.hasPrefix(word) && symbol.name.dropFirst(word.count).first?.isUppercase == true
      return startsWithWord || symbol.name.hasSuffix(word)
    }
  }
}

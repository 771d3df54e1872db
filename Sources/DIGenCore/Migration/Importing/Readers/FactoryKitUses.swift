/// Tells which factory a piece of a factory's body resolves.
struct FactoryKitUses {
  private let keys: Set<Registration.Key>
  /// The containers' computed properties that only resolve a factory, such as `var api: API { Other.shared.api() }`.
  private var shortcuts: [Registration.Key: [Registration.Key?]] = [:]

  init(keys: Set<Registration.Key>, wiring: OldWiring) {
    self.keys = keys
    let owners = Set(keys.compactMap(\.owner))
    var found = shortcuts
    let sources = wiring.graph.sources
    for (file, list) in wiring.lists {
      let names = sources.files[file].types.indices.compactMap { sources.symbol(of: Scope(file: file, type: $0))?.name }
      if owners.isDisjoint(with: names) { continue }
      for keyword in list.tokens.indices where list.word(keyword) == "var" && list.kind(keyword + 2) == .colon {
        let surroundings = Surroundings(of: keyword, in: list, file: file, graph: wiring.graph)
        guard let owner = sources.symbol(of: surroundings.scope)?.name, owners.contains(owner) else {
          continue
        }
        let target = surroundings.branches.isEmpty ? target(ofPropertyAt: keyword, in: list, owner: owner) : nil
        found[.init(owner: owner, name: list.word(keyword + 1)), default: []].append(target)
      }
    }
    shortcuts = found
  }

  func use(at index: Int, in list: TokenList, owner own: String) -> Registration.Use? {
    guard list.kind(index) == .word else { return nil }
    var (start, owner) = (index, own)
    if list.kind(index - 1) == .dot {
      start = list.startOfChain(endingAt: index - 2)
      let path = (start..<index).map(list.word).filter { !$0.isEmpty }
      guard path == ["self"] || path.count == 2 && path[1] == "shared" else { return nil }
      if path.count == 2, path[0] != "Self" { owner = path[0] }
    } else if !list.isRoot(index) {
      return nil
    }
    let key = Registration.Key(owner: owner, name: list.word(index))
    guard keys.contains(key) else {
      // A bare name may be a local's, and private properties of one name may differ from file to file.
      guard start < index, let targets = shortcuts[key], Set(targets).count == 1, let target = targets[0] else {
        return nil
      }
      return Registration.Use(range: start..<index + 1, key: target)
    }
    let paren = list.kind(index + 1) == .dot && list.word(index + 2) == "resolve" ? index + 3 : index + 1
    guard list.kind(paren) == .leftParen else { return nil }
    var arguments = list.arguments(of: paren).map(\.range)
    if arguments.count == 1, list.kind(arguments[0].lowerBound) == .leftParen,
      list.next(arguments[0].lowerBound) == arguments[0].upperBound
    {
      arguments = list.arguments(of: arguments[0].lowerBound).map(\.range)
    }
    return Registration.Use(range: start..<list.next(paren), key: key, arguments: arguments)
  }

  private func target(ofPropertyAt keyword: Int, in list: TokenList, owner: String) -> Registration.Key? {
    let rest = sequence(first: keyword + 3, next: list.next)
    guard
      let brace = rest.first(where: { [.leftBrace, .equals, .end].contains(list.kind($0)) || list.startsLine($0) }),
      list.kind(brace) == .leftBrace
    else { return nil }
    let body = list.inside(brace).dropFirst(list.word(brace + 1) == "return" ? 1 : 0)
    return body.lazy.compactMap { use(at: $0, in: list, owner: owner) }.first {
      $0.range == body && $0.arguments.isEmpty
    }?.key
  }
}

import DIGenCore

// An assembly is a value, so its routes follow where it is passed, up to the call that applies it.
extension SwinjectLibrary.Repeats {
  /// It meets a requirement of the app's own kind of assembly, whose `assemble` calls it once.
  func standsForAssemble(_ declaration: Declaration) -> Bool {
    guard let owner = declaration.owner, codebase.inherits(owner, fromUnscanned: ["Assembly"]) else { return false }
    let calls = codebase.mentions(of: declaration.name).filter { $0.list.word($0.index - 1) != "func" }
    guard calls.count == 1, let call = calls.first, let caller = call.declaration, let body = caller.brace,
      caller.name == "assemble", caller.owner?.kind == .declared(.protocol)
    else { return false }
    return !call.list.braces(around: call.index, within: call.list.inside(body)).contains {
      Self.mayRepeat($0, in: call.list)
    }
  }

  func routes(toAssemblyAt construction: Place) -> [Route] {
    if let assembler = containers.creation(around: construction), assembler.isAssembler {
      guard let given = assembler.argument("container") else {
        return [Route(creation: assembler.place, start: construction)]
      }
      return routes(to: construction, on: creation(ofArgument: given, at: construction)?.place)
    }
    let list = construction.list
    if let holder = variable(holding: construction) {
      let uses = uses(ofVariable: holder)
      return uses.count > 8 ? [Route(start: holder, repetition: holder)] : uses.flatMap(routes(toHeldAssemblyAt:))
    }
    let end = list.call(named: construction.index).range.upperBound
    if list.member(at: end) == "assemble" { return routes(toCallAt: construction.moved(to: end + 1)) }
    let paren = sequence(first: construction.index, next: list.opener).first { list.kind($0) == .leftParen }
    // An object that is given assemblies may keep them, and apply them at any time.
    if let paren, list.isCapitalized(paren - 1),
      codebase.symbol(at: construction.moved(to: paren - 1)).kind != .external
    {
      return [Route(start: construction, repetition: construction)]
    }
    return paren.map { routes(toCallAt: construction.moved(to: $0 - 1)) } ?? routes(to: construction, on: nil)
  }

  /// The routes to each call that applies assemblies other than those that it makes by name.
  func routesToUnnamedAssemblies() -> [Route] {
    let applications = codebase.mentions(of: "apply").filter { place in
      let given = place.list.call(named: place.index).arguments.first
      return ["assembly", "assemblies"].contains(given?.label) && !makesAllByName(given?.range, in: place.list)
    }
    let assemblers = containers.creations.filter { creation in
      guard creation.isAssembler, let given = creation.call.arguments.first, given.label == nil else { return false }
      return !makesAllByName(given.range, in: creation.place.list)
    }
    let firstItems = assemblers.map { $0.place.moved(to: $0.call.arguments[0].range.lowerBound) }
    return applications.flatMap(routes(toCallAt:)) + firstItems.flatMap(routes(toAssemblyAt:))
  }

  /// As in `Core()` and `[Core(), Feed()]`.
  private func makesAllByName(_ range: Range<Int>?, in list: TokenList) -> Bool {
    guard let range else { return true }
    let isList = list.kind(range.lowerBound) == .leftBracket && list.next(range.lowerBound) == range.upperBound
    let items = isList ? list.items(in: list.inside(range.lowerBound)) : [range]
    return items.allSatisfy { item in
      list.isCapitalized(item.lowerBound) && list.word(item.lowerBound) != "Self"
        && list.call(named: item.lowerBound).range == item && item.count > 1
    }
  }

  /// The variable's own uses, and those of a requirement that it meets.
  private func uses(ofVariable holder: Place) -> [Place] {
    let family = holder.owner.map(codebase.family) ?? []
    let isMember = holder.declaration?.nameToken == holder.index
    return codebase.mentions(of: holder.word).filter { use in
      codebase.origins(of: use).contains { origin in
        origin == holder
          || isMember && origin.declaration?.nameToken == origin.index && origin.owner.map(family.contains) == true
      }
    }
  }

  /// A variable that holds assemblies may be put into another, but that one isn't followed.
  private func routes(toHeldAssemblyAt use: Place) -> [Route] {
    let isHeldAgain = containers.creation(around: use) == nil && variable(holding: use) != nil
    return isHeldAgain ? [Route(start: use, repetition: use)] : routes(toAssemblyAt: use)
  }

  /// The name of the variable whose initial value has the token, other than as a call's argument.
  private func variable(holding place: Place) -> Place? {
    let list = place.list
    var index = place.index
    while let opener = list.opener(around: index), list.kind(opener) == .leftBracket { index = opener }
    guard list.opener(around: index).map(list.kind) != .leftParen else { return nil }
    let parts = list.outermost(in: list.startOfStatement(at: index)..<index)
    guard parts.contains(where: { list.kind($0) == .equals }) else { return nil }
    return parts.first { ["let", "var"].contains(list.word($0)) }.map { place.moved(to: $0 + 1) }
  }
}

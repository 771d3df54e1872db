import DIGenCore

extension FactoryLibrary {
  /// Tells which factory a piece of a factory's closure resolves.
  struct Asks {
    let containers: Containers

    private var codebase: Codebase { containers.codebase }

    /// `place` is the name of a factory, or of a property that only resolves one.
    func ask(at place: Place) -> Ask? { ask(at: place, followsShortcuts: true) }

    private func ask(at place: Place, followsShortcuts: Bool) -> Ask? {
      let list = place.list
      guard list.kind(place.index) == .word, !list.isLabel(place.index), !place.isDeclaring else { return nil }
      let start = list.startOfChain(endingAt: place.index)
      if list.kind(place.index - 2) == .backslash || list.kind(start - 1) == .backslash {
        return containers.factories(named: place.word).first.map {
          Ask(range: start..<place.index + 1, key: $0.key, route: .unknown)
        }
      }
      let owners = containers.types(ofReceiverAt: place)
      guard !owners.isEmpty else { return nil }
      let factories = containers.factories(named: place.word, of: owners)
      guard let factory = factories.first else { return followsShortcuts ? shortcut(at: place, of: owners) : nil }
      let paren = list.member(at: place.index + 1) == "resolve" ? place.index + 3 : place.index + 1
      guard list.opensCall(paren) else { return nil }

      var ask = Ask(range: start..<list.next(paren), key: factory.key, type: factory.result, route: route(to: place))
      ask.arguments = list.arguments(of: paren).map(\.range)
      if let tuple = ask.arguments.first, ask.arguments.count == 1, list.kind(tuple.lowerBound) == .leftParen,
        list.next(tuple.lowerBound) == tuple.upperBound
      {
        ask.arguments = list.arguments(of: tuple.lowerBound).map(\.range)
      }
      let isOneFactory = factories.allSatisfy { $0.key == factory.key && $0.result == factory.result }
      if !isOneFactory || factory.declaration.property == nil || ask.arguments.isEmpty != (factory.parameter == nil) {
        ask.route = .unknown
      }
      return ask
    }

    private func route(to place: Place) -> Ask.Route {
      let list = place.list
      let receiver = list.startOfChain(endingAt: place.index)..<place.index
      if receiver.isEmpty {
        return place.file.locals.declaration(of: place.word, usedAt: place.index) == nil ? .own : .unknown
      }
      if receiver.count == 2, list.word(receiver.lowerBound) == "self" { return .own }
      let isShared = list.word(place.index - 2) == "shared" && list.isCapitalized(place.index - 4)
      return isShared ? .shared : .unknown
    }

    /// `self.logger`, where the container has `var logger: Logger { Tools.shared.logger() }`.
    private func shortcut(at place: Place, of owners: Set<Symbol>) -> Ask? {
      guard owners.count == 1, let owner = owners.first else { return nil }
      // Private properties of one name may differ from file to file.
      let visible = codebase.members(named: place.word, of: owner).filter { member in
        member.file === place.file
          || codebase.program.sources.access(written: member.header.access, in: member.scope) >= .internal
      }
      guard visible.count == 1, let property = visible[0].property, !property.isStored, let brace = visible[0].brace,
        let expression = visible[0].file.list.onlyExpression(in: visible[0].file.list.inside(brace))
      else { return nil }
      let inner = expression.lazy.compactMap { ask(at: visible[0].place.moved(to: $0), followsShortcuts: false) }.first
      guard var ask = inner, ask.range == expression, ask.arguments.isEmpty else { return nil }
      let types = codebase.program.types
      let declared = property.type.flatMap { codebase.resolve($0, in: visible[0].scope) }
      let outer = route(to: place)
      if declared.map(types.canonical) != ask.type.map(types.canonical) || outer == .unknown {
        ask.route = .unknown
      } else if ask.route == .own {
        ask.route = outer
      }
      ask.range = place.list.startOfChain(endingAt: place.index)..<place.index + 1
      return ask
    }
  }
}

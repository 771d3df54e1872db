import DIGenCore

extension FactoryLibrary {
  /// Finds where a further container may be made without its type's name.
  ///
  /// Missing one would have two containers share their instances, and seeing one too many only changes what holds
  /// DIGen's. So once the project handles containers as values, each `.init()` counts unless it is shown to make another type.
  struct FurtherContainers {
    private let type: Symbol
    private let mentions: [Place]
    private let containers: Containers

    private var codebase: Codebase { containers.codebase }

    /// `mentions` are the places that name the type.
    init(of type: Symbol, mentions: [Place], among containers: Containers) {
      self.type = type
      self.mentions = mentions
      self.containers = containers
    }

    var places: [Place] {
      let unnamed = UnnamedConstructions(of: type, mentions: mentions, in: codebase)
      let ofProtocols = selfMentions.filter { $0.list.constructs(typeAt: $0.index) }
      let doubtful = isUsedAsValue ? unnamed.implicitCalls.filter { !makesAnotherType($0) } : []
      return unnamed.places + requiredInitializers + ofProtocols + doubtful
    }

    /// Where `Self` may be the container.
    private var selfMentions: [Place] {
      codebase.places(of: "Self").filter { place in
        !place.isInBridge && place.owner.map(mayBeContainer) == true
      }
    }

    /// It is the type, or one of its protocols.
    private func mayBeContainer(_ other: Symbol) -> Bool {
      codebase.family(of: type).contains(other) || containers.isContainer(other) && containers.isAnyContainer(other)
    }

    /// Where a protocol of the type requires an initializer, through which generic code can make one.
    private var requiredInitializers: [Place] {
      let protocols = codebase.family(of: type).filter { $0.kind == .declared(.protocol) }
      return protocols.flatMap(\.declarations).compactMap(codebase.typeDeclaration).flatMap { declaration in
        declaration.range.map(declaration.place.moved).filter { $0.word == "init" }
      }
    }

    /// Something does more than extend the type, declare its `shared`, and reach its members.
    private var isUsedAsValue: Bool {
      (mentions + selfMentions).contains { place in
        let isExtended = place.list.word(place.list.startOfChain(endingAt: place.index) - 1) == "extension"
        let isShared = place.declaresSharedInstance(of: type)
        let startsKeyPath = place.list.spelling(place.index - 1) == "\\"
        return !isExtended && !isShared && !startsKeyPath && place.list.modifiers(from: place.index + 1).count < 2
      }
    }

    private func makesAnotherType(_ call: Place) -> Bool {
      let list = call.list
      let types = codebase.expressionTypes
      let before = call.index - 2
      if list.isLabel(before - 1) { return areOtherTypes(typesWritten(after: list.word(before - 1))) }
      if list.kind(before) == .equals {
        return areOtherTypes(
          typesAnnotating(call.moved(to: before)) ?? types.types(ofExpressionEndingAt: call.moved(to: before - 1)))
      }
      guard let declaration = call.declaration, let opener = list.opener(around: call.index) else { return false }
      let isFactorysResult = containers.factories(named: declaration.name).contains { $0.declaration == declaration }
      let isResult = opener == declaration.brace || isFactorysResult && list.kind(opener) == .leftBrace
      return isResult && areOtherTypes(types.types(declaredAt: declaration.place))
    }

    /// The outermost type that is named between a declaration's colon and this `=`. Nil for an assignment.
    private func typesAnnotating(_ equals: Place) -> Set<Symbol>? {
      let list = equals.list
      let head = list.startOfStatement(at: equals.index)..<equals.index
      guard let colon = list.outermost(in: head).last(where: { list.kind($0) == .colon }) else { return nil }
      let annotation = colon..<equals.index
      guard annotation.allSatisfy({ list.kind($0) != .word || list.isCapitalized($0) || list.word($0) == "any" })
      else { return nil }
      return annotation.first(where: list.isCapitalized).map { first in
        let chain = list.modifiers(from: first + 1)
        return [codebase.symbol(at: equals.moved(to: first + 2 * chain.count))]
      }
    }

    /// The types of the parameters and properties that have this label.
    private func typesWritten(after label: String) -> Set<Symbol> {
      let names = codebase.places(of: label).flatMap { [$0, $0.moved(to: $0.index + 1)] }
      let declared = names.filter { $0.isDeclaring && $0.list.kind($0.index + 1) == .colon }
      return Set(declared.flatMap(codebase.expressionTypes.types(declaredAt:)))
    }

    private func areOtherTypes(_ types: Set<Symbol>) -> Bool {
      !types.isEmpty && !types.contains { mayBeContainer($0) || codebase.expressionTypes.mayStandForAnother($0) }
    }
  }
}

extension Place {
  /// A computed `shared` doesn't count, since it may make another container each time.
  func declaresSharedInstance(of type: Symbol) -> Bool {
    declaration?.name == "shared" && declaration?.property?.isStored == true && owner == type
  }
}

import DIGenCore

/// Finds where a type may be made without its name: `.init()` where it may be expected, and `Self()` inside it.
struct UnnamedConstructions {
  private let type: Symbol
  private let codebase: Codebase
  /// The names and labels that are declared with the type, `_` among them.
  private var labels: Set<String> = []
  /// The names whose type or value has the type anywhere in it, and the type's own.
  private var holders: Set<String>
  private var isInCollection = false
  private let takesArguments: Bool

  /// `mentions` are the places that name the type. Unless it `takesArguments`, an `.init` that has some makes another type.
  init(of type: Symbol, mentions: [Place], takesArguments: Bool = false, in codebase: Codebase) {
    self.type = type
    self.takesArguments = takesArguments
    self.codebase = codebase
    holders = Set(codebase.names(ofType: type.name))
    for mention in mentions {
      let list = mention.list
      let start = list.startOfChain(endingAt: mention.index)
      if list.kind(start - 1) == .colon { labels.formUnion([list.word(start - 2), list.word(start - 3)]) }
      if list.opener(around: start).map(list.kind) == .leftBracket { isInCollection = true }
      holders.formUnion(Self.holders(ofTypeAt: mention))
    }
    holders.subtract(["", "_", "let", "var"])
  }

  var places: [Place] {
    let implicit = implicitCalls.filter { isExpected(at: $0) || isBesideHolder($0) }
    let ofMetatypeValues = plainCalls.filter { place in
      let receiver = place.moved(to: place.index - 2)
      let isNamed = receiver.list.isCapitalized(receiver.index) || ["self", "super"].contains(receiver.word)
      return !Self.isImplicit(place) && !isNamed && isBesideHolder(place)
    }
    let own = codebase.places(of: "Self").filter { place in
      place.owner == type && place.list.constructs(typeAt: place.index)
    }
    return implicit + ofMetatypeValues + own
  }

  /// Each `.init()` that leaves its type to the compiler.
  var implicitCalls: [Place] { plainCalls.filter(Self.isImplicit) }

  private var plainCalls: [Place] {
    codebase.mentions(of: "init").filter { place in
      let list = place.list
      let hasNoArguments = list.kind(place.index + 2) == .rightParen || list.opensClosure(place.index + 1)
      return list.kind(place.index - 1) == .dot && (hasNoArguments || takesArguments && list.opensCall(place.index + 1))
    }
  }

  /// On a line of its own, it may only seem to be a member of an `#if`'s condition.
  private static func isImplicit(_ call: Place) -> Bool {
    !call.list.hasReceiver(call.index) || call.list.startsLine(call.index - 1)
  }

  /// `scenes`, for the type in `var scenes: [String: Container]`. `Container.shared.log()` gives something else.
  private static func holders(ofTypeAt mention: Place) -> [String] {
    let list = mention.list
    guard list.modifiers(from: mention.index + 1).count < 2 else { return [] }
    var index = mention.index
    while index > 0, list.kind(index) != .leftBrace {
      let isIntroduced = [.colon, .equals].contains(list.kind(index)) && !list.isCapitalized(index - 1)
      if isIntroduced { return [list.word(index - 1), list.word(index - 2)] }
      if list.startsStatement(index), ![.leftParen, .leftBracket].contains(list.kind(index - 1)) { break }
      index = list.previous(index)
    }
    return []
  }

  private func isExpected(at place: Place) -> Bool {
    let list = place.list
    let before = place.index - 2
    let bracket = list.opener(around: place.index).map(list.kind)
    if bracket == .leftBracket { return isInCollection }
    if list.kind(before) == .equals {
      return codebase.expressionTypes.types(ofExpressionEndingAt: place.moved(to: before - 1)).contains(type)
    }
    if bracket == .leftParen { return labels.contains(list.kind(before) == .colon ? list.word(before - 1) : "_") }
    guard let declaration = place.declaration else { return false }
    return codebase.expressionTypes.types(declaredAt: declaration.place).contains(type)
  }

  /// Only the compiler knows the type in `self.all = given ?? .init()`, so any holder in the statement counts.
  private func isBesideHolder(_ place: Place) -> Bool {
    let list = place.list
    let label = place.index - 3
    if list.isLabel(label), !list.hasReceiver(place.index) { return holders.contains(list.word(label)) }
    var outermost = place.index
    while let opener = list.opener(around: outermost), !Self.opensBlock(opener, in: list) { outermost = opener }
    let start = list.startOfStatement(at: outermost)
    return (start..<list.endOfStatement(from: start)).contains { holders.contains(list.word($0)) }
  }

  /// A closure that is assigned, or has a label, gets its type from the statement around it.
  private static func opensBlock(_ opener: Int, in list: TokenList) -> Bool {
    list.kind(opener) == .leftBrace && ![.equals, .colon].contains(list.kind(opener - 1))
  }
}

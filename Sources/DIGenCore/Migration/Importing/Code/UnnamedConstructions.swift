import DIGenCore

/// Finds where a type may be made without its name: `.init()` where it is expected, and `Self()` inside it.
struct UnnamedConstructions {
  private let type: Symbol
  private let codebase: Codebase
  /// The names and labels that are declared with the type, `_` among them.
  private var labels: Set<String> = []
  private var isInCollection = false

  /// `mentions` are the places that name the type.
  init(of type: Symbol, mentions: [Place], in codebase: Codebase) {
    self.type = type
    self.codebase = codebase
    for mention in mentions {
      let list = mention.list
      let start = list.startOfChain(endingAt: mention.index)
      if list.kind(start - 1) == .colon { labels.formUnion([list.word(start - 2), list.word(start - 3)]) }
      if list.opener(around: start).map(list.kind) == .leftBracket { isInCollection = true }
    }
  }

  var places: [Place] {
    let implicit = codebase.mentions(of: "init").filter { place in
      let list = place.list
      let isImplicit = list.kind(place.index - 1) == .dot && !list.hasReceiver(place.index)
      return isImplicit && list.kind(place.index + 2) == .rightParen && isExpected(at: place)
    }
    let own = codebase.places(of: "Self").filter { place in
      place.owner == type && (place.list.opensCall(place.index + 1) || place.list.member(at: place.index + 1) == "init")
    }
    return implicit + own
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
}

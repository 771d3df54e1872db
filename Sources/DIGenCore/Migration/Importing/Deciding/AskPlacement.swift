import DIGenCore

/// Tells, from where an ask stands in its registration's code, what can take its place.
struct AskPlacement {
  enum Kind {
    /// It always runs, once, before anything else that could have an effect. A parameter gives the same.
    case upFront
    /// It runs, if at all, before the code returns. A closure that is called in its place gives the same.
    case inPlace
    /// It may run later, or only in some builds. It has to stay.
    case fixed
  }

  private let deferringCalls: DeferringCalls

  init(_ codebase: Codebase) { deferringCalls = DeferringCalls(codebase) }

  /// One for each ask. `isReplaced` tells the asks that DIGen could give at all.
  func kinds(in registration: Registration, isReplaced: (Int) -> Bool) -> [Kind] {
    let kinds = registration.asks.map { kind(of: $0, in: registration) }
    guard let body = registration.body else { return kinds }
    let candidates = kinds.indices.filter {
      kinds[$0] == .inPlace && isReplaced($0) && registration.asks[$0].arguments.isEmpty
    }
    let upFront = leadingAsks(in: body, of: registration, among: candidates)
    return kinds.indices.map { upFront.contains($0) ? .upFront : kinds[$0] }
  }

  private func kind(of ask: Ask, in registration: Registration) -> Kind {
    let list = registration.list
    let start = ask.range.lowerBound
    if ask.range.isEmpty { return .upFront }
    guard let code = registration.code.first(where: { $0.contains(start) }),
      registration.place.moved(to: start).conditions == registration.place.moved(to: code.lowerBound - 1).conditions
    else { return .fixed }
    for opener in sequence(first: start, next: list.opener).dropFirst().prefix(while: code.contains) {
      if list.kind(opener) == .leftBrace {
        let header = list.outermost(in: list.startOfStatement(at: opener)..<opener)
        if list.opensClosure(opener) || header.contains(where: list.isAvailabilityCheck) { return .fixed }
      } else if deferringCalls.mayDefer(argumentsAt: opener, in: registration) {
        return .fixed
      }
    }
    let isAfterGuard = (code.lowerBound..<start).contains {
      list.isAvailabilityCheck($0) && list.word($0 - 1) == "guard"
    }
    // A local's property wrapper may put its value off too.
    let statement = list.startOfStatement(at: start)
    let isLazy = list.word(statement) == "lazy" || list.kind(Declaration.start(before: statement, in: list)) == .at
    return isAfterGuard || isLazy ? .fixed : .inPlace
  }

  /// Walks the code for as long as it only starts calls and names values.
  private func leadingAsks(in body: Range<Int>, of registration: Registration, among candidates: [Int]) -> Set<Int> {
    let list = registration.list
    let starts = Dictionary(candidates.map { (registration.asks[$0].range.lowerBound, $0) }) { first, _ in first }
    var values = Set(registration.parameters.flatMap(\.tokens).map(list.word))
    var found: Set<Int> = []
    var index = body.lowerBound
    while index < body.upperBound {
      if let position = starts[index] {
        found.insert(position)
        index = registration.asks[position].range.upperBound
        guard endsValue(index, in: list) else { break }
      } else if let end = endOfInertPiece(at: index, in: list, values: &values) {
        index = end
      } else {
        break
      }
    }
    return found
  }

  private func endOfInertPiece(at index: Int, in list: TokenList, values: inout Set<String>) -> Int? {
    if [.comma, .semicolon, .leftBracket].contains(list.kind(index)) || ["return", "try"].contains(list.word(index)) {
      return index + 1
    }
    if list.isLabel(index) { return index + 2 }
    if ["let", "var"].contains(list.word(index)), list.kind(index + 1) == .word {
      values.insert(list.word(index + 1))
      return list.outermost(in: index..<list.endOfStatement(from: index)).first { list.kind($0) == .equals }.map {
        $0 + 1
      }
    }
    let isValue = list.isLiteral(index..<index + 1) || values.contains(list.word(index))
    if isValue { return endsValue(index + 1, in: list) ? index + 1 : nil }
    var end = index
    while list.isCapitalized(end) || list.word(end) == "init" || list.kind(end) == .dot { end += 1 }
    return end > index && list.kind(end) == .leftParen ? end + 1 : nil
  }

  private func endsValue(_ index: Int, in list: TokenList) -> Bool {
    [.comma, .semicolon].contains(list.kind(index)) || list.startsStatement(index) && !list.kind(index).isCloser
  }
}

import DIGenCore

/// What the closures around a registration make of its actor.
struct EnclosingClosures {
  enum Isolation {
    /// That of the declaration around them.
    case inherited
    case mainActor, nonisolated
    /// A closure takes its actor from its type, which the sources don't show in a plain way.
    case unknown
  }

  /// The words after which a brace keeps the actor of the code around it.
  private static let plainCallees: Set = ["forEach", "map", "withLock", "autoreleasepool", "sync", "Task", "get"]

  private let place: Place
  private let codebase: Codebase

  private var list: TokenList { place.list }

  init(around place: Place, in codebase: Codebase) {
    self.place = place
    self.codebase = codebase
  }

  /// The innermost closure that doesn't inherit decides.
  var isolation: Isolation {
    let closures = list.braces(around: place.index).filter { brace in
      guard let declaration = place.declaration else { return list.opensClosure(brace) }
      return brace != declaration.brace && declaration.range.contains(brace) && list.opensClosure(brace)
    }
    return closures.lazy.map(isolation).first { $0 != .inherited } ?? .inherited
  }

  /// For a closure's attributes, each with its `@`.
  static func isolation(written attributes: [String]) -> Isolation {
    if attributes.contains("@MainActor") { return .mainActor }
    return attributes.isEmpty ? .inherited : attributes == ["@Sendable"] ? .nonisolated : .unknown
  }

  private func isolation(ofClosure brace: Int) -> Isolation {
    let attributes = ClosureSyntax(at: brace, in: list)?.attributes ?? []
    if !attributes.isEmpty { return Self.isolation(written: attributes) }
    if list.opensCall(list.next(brace)) { return .inherited }
    let head = list.startOfStatement(at: brace)..<brace
    let isDeclared = list.kind(brace - 1) == .equals || list.outermost(in: head).contains { list.word($0) == "func" }
    if isDeclared { return isPlain(head, in: place.file) ? .inherited : .unknown }
    return isolation(ofArgumentTo: callee(ofClosure: brace))
  }

  private func isolation(ofArgumentTo callee: Place) -> Isolation {
    let call = (list.startOfChain(endingAt: callee.index)...callee.index).map(list.spelling).joined()
    if ["MainActor.", "DispatchQueue.main."].contains(where: call.hasPrefix) { return .mainActor }
    let scanned = codebase.declarations(named: callee.word)
    guard scanned.isEmpty else {
      let isEachPlain = scanned.allSatisfy { isPlain($0.nameToken..<($0.brace ?? $0.range.upperBound), in: $0.file) }
      return isEachPlain ? .inherited : .unknown
    }
    let isOldContainer = ["Container", "Assembler"].flatMap(codebase.names(ofType:)).contains(callee.word)
    return isOldContainer || Self.plainCallees.contains(callee.word) ? .inherited : .unknown
  }

  /// The name in front of the closure, or of the parentheses that it follows or is in.
  private func callee(ofClosure brace: Int) -> Place {
    let isArgument = [.leftParen, .comma, .colon].contains(list.kind(brace - 1))
    let paren = list.kind(brace - 1) == .rightParen ? list.partner(brace - 1) : nil
    let next = (isArgument ? list.opener(around: brace) : paren) ?? brace
    return place.moved(to: max(next - 1, 0))
  }

  /// Whether a declaration's head gives no function an actor, and takes none away, even through a typealias.
  private func isPlain(_ head: Range<Int>, in file: CodeFile) -> Bool {
    let list = file.list
    let marks = ["Sendable", "MainActor", "sending", "nonisolated"].flatMap(codebase.names(ofType:))
    return head.allSatisfy { index in
      list.kind(index) == .at ? list.word(index + 1) == "escaping" : !marks.contains(list.word(index))
    }
  }
}

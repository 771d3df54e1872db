// Which declaration each annotation belongs to.
extension Parser {
  struct PendingAnnotation {
    var annotation: Annotation
    /// From its `@` to the end of its options, or to the end of the file if those can't be read.
    var range: Range<Int>

    var offset: Int { range.lowerBound }
  }

  /// Looks at the comments that the lexer has marked between the item at `itemStart` and the current token.
  mutating func readMarks(after itemStart: Int) throws(ScanFault) {
    if lexer.marks[nextMark] < token.previousEnd { try readMarks(inside: itemStart..<token.previousEnd) }
    var isFirst = true
    while let offset = takeMark(before: token.start) {
      defer { isFirst = false }
      guard let pending = try parseComment(at: offset) else { continue }
      let annotation = pending.annotation
      if isFirst, followsOtherCode(offset) {
        report(
          annotation.kind.misplacement,
          "'\(annotation.kind.rawValue)' follows code on its line, but an annotation belongs to what comes after it",
          at: offset, fix: "move it to a line of its own, above the declaration that it is for")
      } else {
        if !prefix.isAnnotated { prefix.commentsStart = startOfOwnLines() }
        annotations.append(pending)
        prefix.isAnnotated = true
      }
    }
  }

  /// Goes through a declaration's tokens after all, since an `#if false` in its body excuses an annotation.
  private mutating func readMarks(inside item: Range<Int>) throws(ScanFault) {
    let saved = (token, branches, condition, isInactive)
    defer { (token, branches, condition, isInactive) = saved }
    token = Token(end: item.lowerBound)
    advance()
    while let offset = takeMark(before: item.upperBound) {
      while token.start < offset, token.kind != .end {
        if !token.kind.isDirective || (try? parseDirective()) == nil { advance() }
      }
      guard let kind = try parseComment(at: offset)?.annotation.kind else { continue }
      report(
        kind.misplacement,
        "'\(kind.rawValue)' is inside a body or a signature, where DIGen doesn't look for declarations",
        at: offset, fix: "put it above a declaration at file scope or directly in a type, or remove it")
    }
  }

  /// Where the lines start that hold nothing of the code before the current token.
  private mutating func startOfOwnLines() -> Int {
    token.previousEnd == 0 ? 0 : lexer.endOfLine(from: token.previousEnd)
  }

  private mutating func takeMark(before end: Int) -> Int? {
    guard nextMark < lexer.markCount, lexer.marks[nextMark] < end else { return nil }
    nextMark += 1
    return lexer.marks[nextMark - 1]
  }

  private mutating func followsOtherCode(_ offset: Int) -> Bool {
    guard token.previousEnd > 0, token.previousEnd != prefix.end else { return false }
    return lexer.endOfLine(from: token.previousEnd) > offset
  }

  /// Passes over the marks in a declaration that could not be read, and says whether any was an annotation.
  mutating func discardMarks() -> Bool {
    var found = false
    while let offset = takeMark(before: token.previousEnd) {
      if lexer.text.annotationKind(at: offset)?.isCommonWord == false { found = true }
    }
    if found { file.hasAnnotations = true }
    return found
  }

  /// Reports the waiting annotations as standing on `what`, or on nothing.
  mutating func refuseAnnotations(on what: StaticString?) {
    guard prefix.isAnnotated else { return }
    for pending in annotations {
      let kind = pending.annotation.kind
      let cause = what.map { "can't go on \($0)" } ?? "has no declaration after it"
      report(
        kind.misplacement, "'\(kind.rawValue)' \(cause)", at: pending.offset,
        fix: "put it directly above \(kind.targets), or remove it")
    }
    annotations.removeAll()
    prefix.isAnnotated = false
  }

  /// An annotation above an `#if` would reach only the first branch's declaration, though it seems to cover them all.
  mutating func dropAnnotationsOutsideBranch() {
    guard let start = branches.last?.start else { return }
    for pending in annotations where pending.offset < start {
      report(
        pending.annotation.kind.misplacement,
        "'\(pending.annotation.kind.rawValue)' is outside the '#if' branch that holds the next declaration",
        at: pending.offset, fix: "move it into that branch, directly above the declaration")
    }
    annotations.removeAll { $0.offset < start }
    prefix.isAnnotated = !annotations.isEmpty
  }
}

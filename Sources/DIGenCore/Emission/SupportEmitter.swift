/// Prints the pieces of support code, with the sections that the module uses and under the names that it has chosen.
struct SupportEmitter {
  let plan: ModulePlan
  let code: CodeEmitter

  func emit(into printer: inout Printer) {
    if !plan.profiles.isEmpty {
      let cases = plan.profiles.map { Identifier.escaped($0.name) }.joined(separator: ", ")
      printer.lines("\n/// Which bindings a container uses.")
      printer.line(
        "nonisolated \(plan.access.prefix)enum \(plan.names[type: .profile]): \(code.standard("Sendable")) { case \(cases) }"
      )
    }
    let words = words
    let sections = SupportSections(plan.support)
    func emit(_ piece: SupportPiece, into printer: inout Printer) {
      printer.lines("\n// MARK: - Support: \(piece.rawValue)")
      let source = sections.resolve(piece.source)
      printer.selecting(plan.names.hiddenModules) { $0.lines(Self.replacing(words, in: source)) }
    }
    if let mocking = plan.mocking, mocking.failsTests { emitTestReporter(mocking, into: &printer) }
    for piece in plan.support.pieces { emit(piece, into: &printer) }
    guard let mocking = plan.mocking else { return }
    printer.blankLine()
    printer.only(if: mocking.condition) { printer in
      emit(.mocks, into: &printer)
      for (piece, condition) in mocking.pieces {
        printer.blankLine()
        printer.only(if: condition) { emit(piece, into: &$0) }
      }
    }
  }

  /// What each of the pieces' names becomes, where that differs.
  private var words: [String: String] {
    var words = ["public": plan.access == .internal ? "" : plan.access.keyword]
    for type in HelperNames.SupportType.allCases { words["Container" + type.rawValue] = plan.names[type: type] }
    for member in [HelperNames.Member.overriddenSlots, .overriddenEntries] {
      words[member.rawValue] = plan.names[member]
    }
    for name in plan.names.hidden { words[name] = code.standard(name) }
    return words.filter { $0.key != $0.value }
  }

  private func emitTestReporter(_ mocking: MockingPlan, into printer: inout Printer) {
    printer.blankLine()
    printer.only(if: mocking.condition) { printer in
      printer.block("nonisolated extension \(plan.names[type: .reporter]) {") { printer in
        printer.line("/// Fails the running test, in the frameworks that this module imports.")
        printer.block("static var test: Self {") { printer in
          printer.line("Self(failsTests: true)")
          printer.indented { printer in
            for (framework, condition) in mocking.frameworks {
              printer.only(if: condition) { $0.line(framework == .testing ? ".withSwiftTesting()" : ".withXCTest()") }
            }
          }
        }
      }
    }
  }

  /// An empty replacement takes the space after its word too.
  private static func replacing(_ words: [String: String], in source: String) -> String {
    if words.isEmpty { return source }
    let starts = Set(words.keys.compactMap(\.utf8.first))
    let continuesWord = LexerTables.shared.continuesWord
    var source = source
    return source.withUTF8 { bytes in
      let text = { (range: Range<Int>) in String(decoding: UnsafeBufferPointer(rebasing: bytes[range]), as: UTF8.self) }
      guard let byte = bytes.baseAddress else { return "" }
      var (result, copied, offset) = ("", 0, 0)
      while offset < bytes.count {
        let start = offset
        while offset < bytes.count, continuesWord[byte[offset].tableIndex] { offset += 1 }
        defer { offset += 1 }
        guard offset - start > 2, starts.contains(byte[start]), let word = words[text(start..<offset)] else { continue }
        // A member, or an attribute such as `@Sendable`, isn't the toolchain's type of that name.
        let isQualified = word.utf8.contains { $0 == .dot || $0 == .colon }
        let isBuiltInAttribute = start > 0 && byte[start - 1] == .at && !word.hasSuffix("MainActor")
        if isQualified, isBuiltInAttribute || start > 0 && byte[start - 1] == .dot { continue }
        result += text(copied..<start) + word
        copied = word.isEmpty ? offset + 1 : offset
      }
      return result + text(copied..<bytes.count)
    }
  }
}

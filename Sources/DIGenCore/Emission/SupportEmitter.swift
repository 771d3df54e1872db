/// Prints the pieces of support code. Each is printed whole, and only its names change.
struct SupportEmitter {
  let plan: ModulePlan
  let code: CodeEmitter

  func emit(into printer: inout Printer) {
    let cases = plan.profiles.map { Identifier.escaped($0.name) }.joined(separator: ", ")
    printer.lines("\n/// Which bindings a container uses.")
    printer.line(
      "nonisolated \(plan.access.prefix)enum \(plan.names[type: .profile]): \(code.standard("Sendable")) { case \(cases) }"
    )
    var words = ["public": plan.access == .internal ? "" : plan.access.keyword]
    for type in HelperNames.SupportType.allCases { words["Container" + type.rawValue] = plan.names[type: type] }
    for member in [HelperNames.Member.overriddenSlots, .overriddenEntries] {
      words[member.rawValue] = plan.names[member]
    }
    for name in plan.names.hidden { words[name] = code.standard(name) }
    words = words.filter { $0.key != $0.value }
    for piece in plan.pieces {
      printer.lines("\n// MARK: - Support: \(piece.rawValue)\n")
      printer.lines(Self.replacing(words, in: piece.source))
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
        if word.contains("."), start > 0, byte[start - 1] == .dot || byte[start - 1] == .at { continue }
        result += text(copied..<start) + word
        copied = word.isEmpty ? offset + 1 : offset
      }
      return result + text(copied..<bytes.count)
    }
  }
}

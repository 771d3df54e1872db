#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// A value in a project's file.
  enum PropertyList {
    struct Table {
      /// Where its brace is, in Xcode's own text format.
      var offset: Int?
      var entries: [String: PropertyList] = [:]

      func string(_ key: String) -> String? { entries[key]?.string }

      func strings(_ key: String) -> [String] { entries[key]?.elements.compactMap(\.string) ?? [] }

      func table(_ key: String) -> Table? { entries[key]?.table }
    }

    case string(String)
    case array([PropertyList])
    case table(Table)

    var string: String? { if case .string(let text) = self { text } else { nil } }
    var table: Table? { if case .table(let table) = self { table } else { nil } }
    /// One value stands for a list of one.
    var elements: [PropertyList] { if case .array(let elements) = self { elements } else { [self] } }

    /// Reads Xcode's own text format, which Foundation's decoder refuses if it holds an emoji.
    init(oldStyle text: ProjectText) throws(ProjectFault) {
      // The zeros let the parser look ahead without checking for the end.
      let result = (text.bytes + [0, 0, 0, 0]).withUnsafeBufferPointer { buffer in
        Result { () throws(ProjectFault) in
          var parser = PropertyListParser(text: text, bytes: buffer.baseAddress!)
          return try parser.parseDocument()
        }
      }
      do { self = try result.get() } catch { throw text.mergeConflict ?? error }
    }
  }

  /// Plugins and their tools run unoptimized, hence the pointer and the plain loops.
  private struct PropertyListParser {
    private static let nestingLimit = 64

    let text: ProjectText
    let bytes: UnsafePointer<UInt8>
    private var offset = 0
    private var depth = 0

    init(text: ProjectText, bytes: UnsafePointer<UInt8>) {
      self.text = text
      self.bytes = bytes
    }

    mutating func parseDocument() throws(ProjectFault) -> PropertyList {
      if text.bytes.starts(with: "\u{FEFF}".utf8) { offset = 3 }
      // Some tools put the first brace on the line of this comment.
      let mark = "// !$*UTF8*$!".utf8
      if text.bytes[offset...].starts(with: mark) { offset += mark.count }
      let value = try parseValue()
      try skipSpace()
      guard offset == text.bytes.count else { throw expected("the end of the file") }
      return value
    }

    private mutating func parseValue() throws(ProjectFault) -> PropertyList {
      depth += 1
      defer { depth -= 1 }
      try skipSpace()
      guard depth <= Self.nestingLimit else {
        throw text.fault("this is nested more than \(Self.nestingLimit) levels deep; restore the file", at: offset)
      }
      if try take("{") {
        var table = PropertyList.Table(offset: offset - 1)
        while try !take("}") {
          let key = try parseString("a key or '}'")
          guard try take("=") else { throw expected("'='") }
          table.entries[key] = try parseValue()
          guard try take(";") else { throw expected("';'") }
        }
        return .table(table)
      }
      guard try take("(") else { return .string(try parseString("a value")) }
      var elements: [PropertyList] = []
      while try !take(")") {
        elements.append(try parseValue())
        guard try take(",") || bytes[offset] == 0x29 else { throw expected("',' or ')'") }
      }
      return .array(elements)
    }

    private mutating func parseString(_ what: StaticString) throws(ProjectFault) -> String {
      let start = offset
      let quote = bytes[start]
      guard quote == 0x22 || quote == 0x27 else {
        while continuesWord() { offset += 1 }
        guard offset > start else { throw expected(what) }
        return string(from: start)
      }
      var result = ""
      offset += 1
      while true {
        let run = offset
        while bytes[offset] != quote, bytes[offset] != 0x5C, bytes[offset] != 0 { offset += 1 }
        result += string(from: run)
        guard bytes[offset] != 0 else { throw unterminated("string", at: start) }
        offset += 1
        if bytes[offset - 1] == quote { return result }
        result += parseEscape()
      }
    }

    private mutating func parseEscape() -> String {
      let byte = bytes[offset]
      guard byte != 0, byte < 0x80 else { return "" }
      offset += 1
      guard byte == 0x55 else { return byte == 0x6E ? "\n" : byte == 0x74 ? "\t" : string(from: offset - 1) }
      // `\U00e9`: a character outside the first plane is two of these.
      var units: [UInt16] = []
      while let unit = UInt16(String(decoding: text.bytes.dropFirst(offset).prefix(4), as: UTF8.self), radix: 16) {
        units.append(unit)
        offset = min(offset + 4, text.bytes.count)
        guard UTF16.isLeadSurrogate(unit), bytes[offset] == 0x5C, bytes[offset + 1] == 0x55 else { break }
        offset += 2
      }
      return String(decoding: units, as: UTF16.self)
    }

    private mutating func continuesWord() -> Bool {
      let byte = bytes[offset]
      if byte == 0x2F { return bytes[offset + 1] != 0x2A }
      if byte > 0x2C && byte < 0x3B { return true }
      return byte > 0x3E ? byte != 0x7B && byte != 0x7D : byte == 0x24 || byte == 0x2B
    }

    private mutating func take(_ mark: StaticString) throws(ProjectFault) -> Bool {
      try skipSpace()
      guard bytes[offset] == mark.utf8Start.pointee else { return false }
      offset += 1
      return true
    }

    private mutating func skipSpace() throws(ProjectFault) {
      while true {
        while bytes[offset] <= 0x20, bytes[offset] != 0 { offset += 1 }
        guard bytes[offset] == 0x2F else { return }
        let start = offset
        if bytes[offset + 1] == 0x2F {
          while bytes[offset] != 0x0A, bytes[offset] != 0x0D, bytes[offset] != 0 { offset += 1 }
        } else if bytes[offset + 1] == 0x2A {
          offset += 2
          while bytes[offset] != 0x2A || bytes[offset + 1] != 0x2F {
            guard bytes[offset] != 0 else { throw unterminated("comment", at: start) }
            offset += 1
          }
          offset += 2
        } else {
          return
        }
      }
    }

    private mutating func string(from start: Int) -> String {
      String(decoding: UnsafeBufferPointer(start: bytes + start, count: offset - start), as: UTF8.self)
    }

    private func unterminated(_ what: String, at start: Int) -> ProjectFault {
      text.fault("this \(what) never ends; if the file was cut short, restore it", at: start)
    }

    private func expected(_ what: StaticString) -> ProjectFault {
      guard offset < text.bytes.count else {
        return text.fault("the file ends where \(what) should follow; if it was cut short, restore it", at: offset - 1)
      }
      let found = text.bytes[offset...].prefix(20).prefix { $0 > 0x20 }
      return text.fault(
        "expected \(what), but found '\(String(decoding: found, as: UTF8.self))'; correct it, or restore the file",
        at: offset)
    }
  }
#endif

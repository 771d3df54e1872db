#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  #if canImport(Darwin)
    import Darwin
  #elseif canImport(Glibc)
    import Glibc
  #else
    import Musl
  #endif

  /// Just enough of Swift's tokens to read imports and a manifest. A plugin can't import the scanner.
  struct SwiftWords {
    enum Word: Equatable {
      case name(String)
      case string([StringPart])
      case mark(Unicode.Scalar)
    }

    enum StringPart: Hashable {
      case text(String)
      /// An expression whose value isn't known, as it is written.
      case code(String)
    }

    private(set) var words: [Word] = []
    /// Where each word starts.
    private(set) var offsets: [Int] = []
    private let bytes: [UInt8]
    private var offset = 0
    private var depth = 0

    init(_ bytes: [UInt8]) {
      self.bytes = bytes + [0, 0, 0]
      if bytes.starts(with: "\u{FEFF}".utf8) { offset = 3 }
      while let (word, start) = next() {
        words.append(word)
        offsets.append(start)
      }
    }

    /// The modules that a file imports, outside `#if false`.
    static func imports(in bytes: [UInt8]) -> [(module: String, isTestable: Bool)] {
      let words = SwiftWords(Array(bytes.prefix(endOfLastImport(in: bytes)))).words
      var imports: [(module: String, isTestable: Bool)] = []
      var (isTestable, braces) = (false, 0)
      var disabled: [Bool] = []
      for index in words.indices {
        let (previous, next) = (index > 0 ? words[index - 1] : nil, words[(index + 1)...].prefix(2))
        switch (previous, words[index]) {
        case (_, .mark("{")): braces += 1
        case (_, .mark("}")): braces = max(braces - 1, 0)
        case (.mark("@"), .name("testable")): isTestable = true
        case (.mark("#"), .name(let directive)) where ["if", "elseif", "else", "endif"].contains(directive):
          if directive != "if" { _ = disabled.popLast() }
          guard directive != "endif" else { break }
          disabled.append(directive != "else" && next.first == .name("false") && next.last != .mark("|"))
        case (_, .name("import")) where braces == 0 && previous != .mark(".") && previous != .mark("`"):
          let kinds = ["struct", "class", "enum", "protocol", "typealias", "func", "var", "let"].map(Word.name)
          let isSkipped = next.first.map { kinds.contains($0) || $0 == .mark("`") } ?? false
          if case .name(let module)? = isSkipped ? next.last : next.first, !disabled.contains(true) {
            imports.append((module, isTestable))
          }
          isTestable = false
        default: break
        }
      }
      return imports
    }

    /// Most files have no `import` past their first lines, and then only those are read.
    private static func endOfLastImport(in bytes: [UInt8]) -> Int {
      (bytes + [0]).withUnsafeBytes { buffer in
        guard let start = buffer.bindMemory(to: CChar.self).baseAddress else { return 0 }
        var (position, end) = (start, start)
        while let found = strstr(position, "import") {
          position = UnsafePointer(found) + 6
          let name = position + Int(strspn(position, " \t\r\n"))
          if name > position { end = name + Int(strcspn(name, "\r\n")) }
          if end > position { position = end }
        }
        return end - start
      }
    }

    private mutating func next() -> (word: Word, start: Int)? {
      skipSpace()
      let start = offset
      guard bytes[start] != 0 else { return nil }
      while Self.continuesName(bytes[offset]) { offset += 1 }
      if offset > start { return (.name(text(start..<offset)), start) }
      while bytes[offset] == 0x23 { offset += 1 }
      if bytes[offset] == 0x22 { return (.string(string(pounds: offset - start)), start) }
      offset = max(offset, start + 1)
      return (.mark(Unicode.Scalar(bytes[start])), start)
    }

    private static func continuesName(_ byte: UInt8) -> Bool {
      byte >= 0x80 || byte == 0x5F || byte == 0x24 || (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10
    }

    private mutating func skipSpace() {
      var comments = 0
      while bytes[offset] != 0 {
        let (byte, following) = (bytes[offset], bytes[offset + 1])
        if byte == 0x2F && following == 0x2A || comments > 0 && byte == 0x2A && following == 0x2F {
          comments += byte == 0x2F ? 1 : -1
          offset += 2
        } else if comments > 0 || byte <= 0x20 {
          offset += 1
        } else if byte == 0x2F, following == 0x2F {
          while bytes[offset] != 0x0A, bytes[offset] != 0x0D, bytes[offset] != 0 { offset += 1 }
        } else {
          return
        }
      }
    }

    /// One that is never closed ends with its line, so that a quotation mark in a regex literal does little harm.
    private mutating func string(pounds: Int) -> [StringPart] {
      let quotes = bytes[offset + 1] == 0x22 && bytes[offset + 2] == 0x22 ? 3 : 1
      let fence = [UInt8](repeating: 0x23, count: pounds)
      let (closer, escape) = ([UInt8](repeating: 0x22, count: quotes) + fence, [0x5C] + fence)
      var parts: [StringPart] = []
      var run: [UInt8] = []
      offset += quotes
      while bytes[offset] != 0, quotes == 3 || bytes[offset] != 0x0A, bytes[offset] != 0x22 || !take(closer) {
        guard bytes[offset] == 0x5C, take(escape), bytes[offset] == 0x28, depth < 32 else {
          guard bytes[offset] != 0 else { break }
          run.append(bytes[offset])
          offset += 1
          continue
        }
        parts += [.text(String(decoding: run, as: UTF8.self)), .code(interpolation())]
        run = []
      }
      return parts + [.text(String(decoding: run, as: UTF8.self))]
    }

    private mutating func interpolation() -> String {
      depth += 1
      defer { depth -= 1 }
      var (open, inside) = (0, [Word]())
      while let (word, _) = next() {
        open += word == .mark("(") ? 1 : word == .mark(")") ? -1 : 0
        if open == 0 { break }
        inside.append(word)
      }
      return Self.code(of: inside.dropFirst())
    }

    /// The same text for the same expression, however it is spaced.
    static func code(of words: ArraySlice<Word>) -> String {
      var code = ""
      var followsName = false
      for word in words {
        switch word {
        case .name(let name): code += (followsName ? " " : "") + name
        case .mark(let mark): code += String(mark)
        case .string: code += "\"…\""
        }
        followsName = if case .name = word { true } else { false }
      }
      return code
    }

    private mutating func take(_ expected: [UInt8]) -> Bool {
      guard bytes[offset...].starts(with: expected) else { return false }
      offset += expected.count
      return true
    }

    private func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }
  }
#endif

import DIGenCore

/// A registration's code as a provider's body: the same text, with parameters in the place of what it asked for.
struct ProviderBody {
  /// What takes an ask's place.
  enum Replacement {
    case value(String)
    /// A call of this closure, with the ask's arguments. `isWrapped`: the ask gave an optional, and the closure doesn't.
    case call(String, isWrapped: Bool)
    /// The ask's whole `let` statement goes, since the parameter has that constant's name.
    case statement(Range<Int>)
  }

  private typealias Change = (tokens: Range<Int>, text: String)

  /// Without a margin, unless that would change a string.
  private(set) var lines: [String] = []
  /// The handles that it still uses.
  private(set) var handles: [Registration.Handle] = []
  /// It has a string of several lines, whose indentation must stay as it is.
  private(set) var keepsIndentation = false
  private let registration: Registration
  private let replacements: [Int: Replacement]
  private let parameterNames: [String]
  private var renames: [Int: String] = [:]

  private var list: TokenList { registration.list }

  /// `replacements` are by the ask's position, and `parameters` are the names that they bring.
  init(
    of registration: Registration, in codebase: Codebase, replacing replacements: [Int: Replacement] = [:],
    parameters: [String] = []
  ) {
    self.registration = registration
    self.replacements = replacements
    parameterNames = parameters + registration.parameters.map(\.name) + registration.handles.map(\.name)
    let replaced = Set(replacements.keys.map { registration.asks[$0].range.lowerBound })
    handles = registration.handles.filter { !replaced.isSuperset(of: $0.tokens) }
    let named = registration.parameters + (registration.completion.map { [$0.instance] } ?? [])
    for (name, tokens) in named.map({ ($0.name, $0.tokens) }) + handles.map({ ($0.name, $0.tokens) }) {
      for token in tokens where list.word(token) != name { renames[token] = name }
    }
    keepsIndentation = registration.code.joined().contains {
      list.kind($0) == .string && list.bytes[list.tokens[$0].range].contains(where: \.isLineBreak)
    }
    lines = statements(in: codebase)
  }

  var freeNames: Set<String> { SourceScanner.freeNames(in: lines.joined(separator: "\n"), parameters: parameterNames) }

  private func statements(in codebase: Codebase) -> [String] {
    switch registration.recipe {
    case .body(let body):
      return completed(lines(of: body), isExpression: list.onlyExpression(in: body) == body, in: codebase)
    case .initializer(let construction): return completed([call(of: construction)], isExpression: true, in: codebase)
    case .alias:
      guard let type = registration.type, case .value(let name)? = replacements[0] else { return [] }
      // The library casts at run time, and the compiler may not know that the instance conforms.
      return ["\(name) as Any as! \(codebase.text(for: type))"]
    case .forwarded, .unread: return []
    }
  }

  private func completed(_ building: [String], isExpression: Bool, in codebase: Codebase) -> [String] {
    guard let completion = registration.completion, let type = registration.type.map(codebase.text) else {
      return building
    }
    let name = Identifier.escaped(completion.instance.name)
    let unit = keepsIndentation ? "" : list.indentationUnit
    let isOneExpression = isExpression && building.first?.hasPrefix("/") == false
    let declaration =
      isOneExpression
      ? ["let \(name): \(type) = " + building[0]] + building.dropFirst()
      : ["let \(name): \(type) = {"] + building.map { unit + $0 } + ["}()"]
    return declaration + lines(of: completion.body) + ["return " + name]
  }

  private func call(of construction: Construction) -> String {
    let arguments = zip(construction.initializer.parameters, construction.values).compactMap {
      parameter, value -> String? in
      let label = parameter.label.map { Identifier.label($0) + ": " } ?? ""
      switch value {
      case .ask(let position): return label + (text(replacing: position) ?? "nil")
      case .parameter(let position): return label + registration.parameters[position].name
      case .literal(let text): return label + text
      case .defaultValue: return nil
      }
    }
    return "\(construction.type.qualifiedName)(\(arguments.joined(separator: ", ")))"
  }

  /// With the comments between its braces.
  private func lines(of code: Range<Int>) -> [String] {
    if code.isEmpty { return [] }
    var bytes = list.byteRange(code)
    if list.kind(code.upperBound) == .rightBrace,
      list.kind(code.lowerBound - 1) == .leftBrace || list.word(code.lowerBound - 1) == "in"
    {
      bytes = list.tokens[code.lowerBound - 1].range.upperBound..<list.tokens[code.upperBound].range.lowerBound
    }
    let isBreak = { (character: Character) in character == "\n" || character == "\r\n" || character == "\r" }
    var lines = rewritten(code, bytes: bytes).split(omittingEmptySubsequences: false, whereSeparator: isBreak)
    let isBlank = { (line: Substring) in line.allSatisfy { $0 == " " || $0 == "\t" } }
    lines[0] = lines[0].drop(while: \.isWhitespace)
    while lines.count > 1, isBlank(lines[0]) { lines.removeFirst() }
    while lines.count > 1, isBlank(lines[lines.count - 1]) { lines.removeLast() }
    while lines[lines.count - 1].last?.isWhitespace == true { lines[lines.count - 1].removeLast() }
    if keepsIndentation { return lines.map(String.init) }
    let margin = margin(of: code, laterLines: lines.dropFirst().filter { !isBlank($0) })
    return lines.map { isBlank($0) ? "" : String($0.hasPrefix(margin) ? $0.dropFirst(margin.count) : $0) }
  }

  /// Code that starts in the middle of a line may have its later lines aligned with that start.
  private func margin(of code: Range<Int>, laterLines: [Substring]) -> String {
    let aligned = String(repeating: " ", count: list.tokens[code.lowerBound].location.column - 1)
    let isAligned = !list.startsLine(code.lowerBound) && laterLines.allSatisfy { $0.hasPrefix(aligned) }
    return isAligned ? aligned : list.indentation(of: code.lowerBound)
  }

  private func rewritten(_ code: Range<Int>, bytes: Range<Int>) -> String {
    var result = ""
    var copied = bytes.lowerBound
    for change in changes(in: code) {
      var replaced = list.byteRange(change.tokens)
      // It is inside an earlier change, which has taken care of it.
      guard replaced.lowerBound >= copied else { continue }
      if change.text.isEmpty { replaced = replaced.lowerBound..<endOfGap(after: replaced.upperBound) }
      result += String(decoding: list.bytes[copied..<replaced.lowerBound], as: UTF8.self) + change.text
      copied = min(replaced.upperBound, bytes.upperBound)
    }
    return result + String(decoding: list.bytes[copied..<bytes.upperBound], as: UTF8.self)
  }

  private func endOfGap(after offset: Int) -> Int {
    list.bytes[offset...].firstIndex { !$0.isBlank && !$0.isLineBreak && $0 != UInt8(ascii: ";") } ?? offset
  }

  /// In order, and each before those inside it.
  private func changes(in code: Range<Int>) -> [Change] {
    var changes: [Change] = []
    for (position, replacement) in replacements {
      let range = registration.asks[position].range
      guard code.contains(range.lowerBound), range.upperBound <= code.upperBound else { continue }
      if case .statement(let statement) = replacement {
        changes.append((statement, ""))
      } else if let text = text(replacing: position) {
        changes.append((range, text))
      }
    }
    changes += renames.filter { code.contains($0.key) }.map { ($0.key..<$0.key + 1, $0.value) }
    return changes.sorted { ($0.tokens.lowerBound, $1.tokens.count) < ($1.tokens.lowerBound, $0.tokens.count) }
  }

  private func text(replacing position: Int) -> String? {
    let ask = registration.asks[position]
    switch replacements[position] {
    case .value(let text)?: return text
    case .call(let closure, let isWrapped)?:
      let arguments = ask.arguments.map { rewritten($0, bytes: list.byteRange($0)) }.joined(separator: ", ")
      let call = "\(closure)(\(arguments))"
      return isWrapped ? "Optional(\(call))" : call
    case .statement?, nil: return nil
    }
  }
}

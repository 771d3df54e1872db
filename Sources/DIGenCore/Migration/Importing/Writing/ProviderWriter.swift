/// Writes a registration's body as a `@Provides` function, whose parameters stand for what the body resolved.
struct ProviderWriter {
  struct Need {
    var name: String
    var target: Registration
    /// It comes as a closure, so that it is built just where and as often as it was.
    var isClosure: Bool
  }

  private let registration: Registration
  private let importer: Importer
  private(set) var needs: [Need] = []
  /// For each of the registration's uses, its place in `needs`.
  private var slots: [Int?] = []
  /// Statements such as `let store = r.resolve(Store.self)!`, which a parameter of that name stands in for.
  private var dropped: [Range<Int>] = []

  private var list: TokenList { registration.list }

  static func parameterNames(of registration: Registration) -> [String] {
    registration.parameters.enumerated().map { $1.name == "_" ? "unused\($0 + 1)" : $1.name }
  }

  init(_ registration: Registration, importer: Importer) {
    self.registration = registration
    self.importer = importer
    if let key = registration.aliased, !registration.isLeft, let target = importer.targets[key] {
      needs = [Need(name: target.name, target: target, isClosure: false)]
    } else if registration.isLeft {
      if case .swinject = registration.style, let old = importer.targets[SwinjectReader.legacyKey] {
        needs = [Need(name: old.name, target: old, isClosure: false)]
      }
    } else {
      findNeeds()
    }
  }

  private mutating func findNeeds() {
    let uses = registration.uses
    let free = registration.body.filter { index in
      list.isRoot(index) && !uses.contains { $0.range.contains(index) && !$0.arguments.contains { $0.contains(index) } }
    }
    var names = Namer(taken: Set(free.map(list.word)).union(Self.parameterNames(of: registration)))
    let statements = list.statements(in: registration.body)
    for use in uses {
      guard let target = importer.targets[use.key] else {
        slots.append(nil)
        continue
      }
      let isRepeated = uses.count { $0.key == use.key } > 1
      let isClosure =
        !target.parameters.isEmpty || !target.isInput && (use.isDeferred || isRepeated && !target.isShared)
      if let known = needs.firstIndex(where: { $0.target === target && $0.isClosure == isClosure }) {
        slots.append(known)
        continue
      }
      var name = isClosure ? "make" + Identifier.capitalized(target.name) : target.name
      if !isClosure, !use.isOptional, !isRepeated,
        let statement = statements.first(where: { $0.upperBound == use.range.upperBound }),
        statement.count == use.range.count + 3, list.word(statement.lowerBound) == "let"
      {
        name = list.word(statement.lowerBound + 1)
        dropped.append(statement)
      } else {
        name = names.claim(names.taken.contains(name) ? "injected" + Identifier.capitalized(name) : name)
      }
      slots.append(needs.count)
      needs.append(Need(name: name, target: target, isClosure: isClosure))
    }
  }

  /// With `\n` for each line's end.
  var text: String {
    let writer = BindingWriter(importer: importer)
    let own = Self.parameterNames(of: registration)
    let parameters =
      zip(own, registration.parameters).map { "\(Identifier.escaped($0)): \($1.type ?? "")" }
      + needs.map { need in
        let types = writer.accessorParameters(of: need.target).map {
          Self.parameterType(at: $0.position, of: need.target)
        }
        let type =
          need.isClosure
          ? "@escaping (\(types.joined(separator: ", "))) -> \(need.target.service)" : need.target.service
        return "\(Identifier.escaped(need.name)): \(type)"
      }
    let stem = writer.request(for: registration, passing: []).prefix { $0 != "(" }
    let capitalized = registration.isShared ? Identifier.capitalized(registration.name) : String(stem.dropFirst(4))
    let suffix = registration.profile.map { "For" + Identifier.capitalized($0.name) } ?? ""
    let isNamedRight = suffix.isEmpty && BindingNaming.provider("provide" + capitalized)?.text == registration.name
    let choices = needs.compactMap { need in registration.choices[need.name].map { "\(need.name): \($0)" } }
    let comment = BindingWriter.comment(
      .provides, isNamedRight ? [] : ["named: " + registration.name], runtime: own, choices: choices, for: registration)
    var attributes = registration.attributes
    let isMember = registration.owner != nil && (registration.needsOwner || registration.isLeft)
    if registration.isOnMainActor, !attributes.contains("@MainActor") { attributes.append("@MainActor") }
    let opening = "func provide\(capitalized)\(suffix)("
    let closing = ")\(registration.effects.specifiers) -> \(registration.service) {"
    let flat = opening + parameters.joined(separator: ", ") + closing
    let signature =
      flat.count <= 110
      ? [flat]
      : [opening] + parameters.enumerated().map { unit + $1 + ($0 < parameters.count - 1 ? "," : "") } + [closing]
    var lines = [comment] + attributes + signature + bodyLines.map { $0.isEmpty ? "" : unit + $0 } + ["}"]
    if isMember, let owner = registration.owner {
      lines = ["extension \(owner.symbol.qualifiedName) {"] + lines.map { $0.isEmpty ? "" : unit + $0 } + ["}"]
    }
    let branches = registration.surroundings.branches
    return (branches.flatMap(\.lines) + lines + branches.map { _ in "#endif" }).joined(separator: "\n") + "\n"
  }

  private var unit: String { list.indentationUnit }

  private static func parameterType(at position: Int, of registration: Registration) -> String {
    var holder = registration
    if case .merged(let target) = registration.form { holder = target }
    return holder.parameters.indices.contains(position) ? holder.parameters[position].type ?? "" : ""
  }

  private var bodyLines: [String] {
    if registration.isLeft { return [bridge] }
    if registration.aliased != nil { return needs.map { Identifier.escaped($0.name) } }
    let margin =
      list.startsLine(registration.body.lowerBound)
      ? list.indentation(of: registration.body.lowerBound) : list.indentation(of: registration.body.upperBound - 1)
    let lines = rewritten(registration.body).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      line in
      line.allSatisfy(\.isWhitespace) ? "" : String(line.hasPrefix(margin) ? line.dropFirst(margin.count) : line)
    }
    return Array(lines.drop(while: \.isEmpty))
  }

  /// Asks the old container.
  private var bridge: String {
    let values = Self.parameterNames(of: registration).map(Identifier.escaped)
    let (list, member) = (values.joined(separator: ", "), Identifier.escaped(registration.key.name ?? ""))
    switch registration.style {
    case .swinject:
      let name = registration.key.name.map { ", name: " + Identifier.stringLiteral($0) } ?? ""
      let arguments = values.isEmpty ? "" : (values.count == 1 ? ", argument: " : ", arguments: ") + list
      return "\(needs.first?.name ?? "").resolve(\(registration.metatype)\(name)\(arguments))!"
    case .factory(let owner): return "\(owner).shared.\(member)(\(values.count > 1 ? "(\(list))" : list))"
    case .handWritten:
      if case .shared = registration.lifetime { return member }
      return values.isEmpty ? member + "()" : "(\(member))(\(list))"
    }
  }

  /// The tokens' text, with parameters in the place of what was resolved.
  private func rewritten(_ range: Range<Int>) -> String {
    var changes: [(range: Range<Int>, text: String)] = dropped.filter { range.contains($0.lowerBound) }.map { ($0, "") }
    for (use, slot) in zip(registration.uses, slots)
    where range.contains(use.range.lowerBound) && use.range.upperBound <= range.upperBound {
      guard let slot, !changes.contains(where: { $0.range.overlaps(use.range) }) else { continue }
      var text = Identifier.escaped(needs[slot].name)
      if needs[slot].isClosure {
        let order = BindingWriter(importer: importer).accessorParameters(of: needs[slot].target).map(\.position)
        text +=
          "("
          + order.filter(use.arguments.indices.contains).map { rewritten(use.arguments[$0]) }.joined(separator: ", ")
          + ")"
      }
      changes.append((use.range, use.isOptional ? "Optional(\(text))" : text))
    }
    for (token, text) in registration.renames
    where range.contains(token) && !changes.contains(where: { $0.range.contains(token) }) {
      changes.append((token..<token + 1, text))
    }
    let whole = list.byteRange(range)
    var (result, copied) = ("", whole.lowerBound)
    for (tokens, text) in changes.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      var bytes = list.byteRange(tokens)
      guard bytes.lowerBound >= copied else { continue }
      if text.isEmpty {
        bytes =
          bytes
          .lowerBound..<list.byteRange(tokens.upperBound..<tokens.upperBound + 1).lowerBound.clamped(
            atLeast: bytes.upperBound)
      }
      result += String(decoding: list.bytes[copied..<bytes.lowerBound], as: UTF8.self) + text
      copied = min(bytes.upperBound, whole.upperBound)
    }
    return result + String(decoding: list.bytes[copied..<whole.upperBound], as: UTF8.self)
  }
}

extension Int {
  fileprivate func clamped(atLeast least: Int) -> Int { Swift.max(self, least) }
}

extension Registration {
  /// `Store.self`, or `(any Store).self`.
  var metatype: String {
    (service.allSatisfy { $0.isLetter || $0.isNumber || "._".contains($0) } ? service : "(\(service))") + ".self"
  }
}

extension TokenList {
  /// The file's first indentation.
  var indentationUnit: String {
    tokens.indices.lazy.filter(startsLine).map(indentation).first { !$0.isEmpty } ?? "    "
  }
}

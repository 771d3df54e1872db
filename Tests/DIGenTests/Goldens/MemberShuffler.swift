import Foundation

/// Reorders the members of each type and extension in a generated file. It finds them by their indentation.
struct MemberShuffler {
  /// A declaration or an `#if` block, with the comments, attributes and `#sourceLocation` lines that belong to it.
  private struct Member {
    var lines: [String]
    /// The index of the line that begins the declaration itself.
    var head: Int

    var words: [Substring] { lines[head].prefix { !"{=:<".contains($0) }.split(separator: " ") }

    var isType: Bool {
      let keywords: Set<Substring> = ["class", "struct", "enum", "actor", "extension", "protocol"]
      return !keywords.isDisjoint(with: words) && !words.contains("func") && !words.contains("var")
    }

    var isConditional: Bool { words.first == "#if" }

    var isCase: Bool { words.contains("case") || (isConditional && lines.contains { $0.code.hasPrefix("case ") }) }

    var isStoredProperty: Bool {
      let isProperty = (words.contains("var") || words.contains("let")) && !words.contains("static")
      return isProperty && !lines[head].prefix { $0 != "=" }.contains("{")
    }
  }

  /// For each type with several members that are free to move, whether their order is now different.
  private(set) var changes: [Bool] = []
  private let source: String
  private let dice: Dice

  init(source: String, seed: Int) {
    self.source = source
    dice = Dice(seed: seed)
  }

  mutating func shuffled() -> String {
    let declarations = Self.members(in: source.components(separatedBy: "\n"), depth: 0)
    return declarations.flatMap { shuffleInside($0, depth: 0).lines }.joined(separator: "\n")
  }

  private mutating func shuffleInside(_ member: Member, depth: Int) -> Member {
    guard member.isType || member.isConditional else { return member }
    // The lines at the member's own depth enclose its bodies: one for a type, and one for each branch of an `#if`.
    let edges = member.lines.indices.filter { $0 >= member.head && member.lines[$0].depth == depth }
    var result = member
    for (opening, closing) in zip(edges, edges.dropFirst()) {
      guard let start = member.isType ? (opening..<closing).first(where: { member.lines[$0].hasSuffix("{") }) : opening
      else { continue }
      let body = start + 1..<closing
      var members = Self.members(in: Array(member.lines[body]), depth: depth + 1)
      members = members.map { shuffleInside($0, depth: depth + 1) }
      if member.isType { members = reorder(members, of: member) }
      result.lines.replaceSubrange(body, with: members.flatMap(\.lines))
    }
    return result
  }

  /// Swift gives a meaning to the order of an enum's cases, and to that of the properties in a memberwise initializer.
  /// They move among the other members, but keep their own order.
  private mutating func reorder(_ members: [Member], of type: Member) -> [Member] {
    let isMemberwise = usesMemberwiseInitializer(type, members: members)
    let ordered = members.indices.filter { members[$0].isCase || (isMemberwise && members[$0].isStoredProperty) }
    guard members.count > max(ordered.count, 1) else { return members }
    var order = Array(members.indices)
    for _ in 0..<20 where order == Array(members.indices) {
      var remaining = ordered[...]
      order = dice.shuffled(order).map { ordered.contains($0) ? remaining.removeFirst() : $0 }
    }
    changes.append(order != Array(members.indices))
    return order.map { members[$0] }
  }

  private func usesMemberwiseInitializer(_ type: Member, members: [Member]) -> Bool {
    guard let name = type.words.drop(while: { $0 != "struct" }).dropFirst().first else { return false }
    if members.contains(where: { $0.words.contains { $0.hasPrefix("init(") || $0 == "init" } }) { return false }
    return source.range(of: "\\b\(name)(<[^(]*>)?\\(\\s*\\w+:", options: .regularExpression) != nil
  }

  private static func members(in lines: [String], depth: Int) -> [Member] {
    var members: [Member] = []
    var preamble: [String] = []
    var rest = lines[...]
    while let line = rest.popFirst() {
      var block = [line]
      while let next = rest.firstIndex(where: { !$0.code.isEmpty }), !line.isPreamble,
        rest[next].continuesMember(at: depth)
      {
        block += rest[...next]
        rest = rest[(next + 1)...]
      }
      // An `#if` may hold nothing but an attribute of the declaration after it.
      if block.allSatisfy({ $0.isPreamble || $0.code.hasPrefix("#if ") || $0.code == "#endif" }) {
        preamble += block
      } else {
        members.append(Member(lines: preamble + block, head: preamble.count))
        preamble = []
      }
    }
    if members.isEmpty { return preamble.isEmpty ? [] : [Member(lines: preamble, head: 0)] }
    members[members.count - 1].lines += preamble
    return members
  }
}

extension String {
  fileprivate var code: Substring { drop { $0 == " " } }

  /// Nil for a blank line.
  fileprivate var depth: Int? { code.isEmpty ? nil : prefix { $0 == " " }.count / 2 }

  /// Whether the line belongs to the declaration after it.
  fileprivate var isPreamble: Bool {
    if code.isEmpty || code.hasPrefix("//") || code.hasPrefix("#sourceLocation(file:") { return true }
    return code.hasPrefix("@") && range(of: #"^( *@\w+(\(("[^"]*"|[^)"])*\))?)+$"#, options: .regularExpression) != nil
  }

  fileprivate func continuesMember(at memberDepth: Int) -> Bool {
    let closers = ["{", "}", ")", "]", "where ", "#else", "#endif", "#sourceLocation()"]
    return depth != memberDepth || closers.contains { code.hasPrefix($0) }
  }
}

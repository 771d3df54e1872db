import DIGenCore

/// A `deinit`, with the members of its type that it uses, directly or through each other.
struct Deinitializer {
  let place: Place
  /// The tokens of its body, and of those members.
  private(set) var code: [Place] = []
  private(set) var members: Set<Declaration> = []

  static func all(in codebase: Codebase) -> [Deinitializer] {
    codebase.places(of: "deinit").filter { $0.list.kind($0.index + 1) == .leftBrace }.map { Self(at: $0, in: codebase) }
  }

  private init(at place: Place, in codebase: Codebase) {
    self.place = place
    guard let owner = place.owner else { return }
    var unread = place.list.inside(place.index + 1).map(place.moved)
    while let token = unread.popLast() {
      code.append(token)
      guard token.list.isRoot(token.index) || token.list.word(token.index - 2) == "self" else { continue }
      for member in codebase.members(named: token.word, of: owner) where members.insert(member).inserted {
        unread += member.range.map(member.place.moved)
      }
    }
  }

  /// It hands its instance to other code, which may use any member.
  var passesSelf: Bool {
    code.contains { token in
      let list = token.list
      let isArgument = list.opener(around: token.index).map(list.opensCall) == true
      return token.word == "self" && list.isRoot(token.index) && isArgument && list.member(at: token.index + 1).isEmpty
    }
  }
}

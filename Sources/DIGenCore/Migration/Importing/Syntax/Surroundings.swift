/// What stands around a place in a file: its type, its function and its `#if`s.
struct Surroundings {
  /// One branch of an `#if`.
  struct Branch {
    /// The token of the `#if`.
    var opening: Int
    /// That line, and each `#elseif` and `#else` up to this branch's.
    var lines: [String]
  }

  /// The innermost type or extension.
  private(set) var scope: Scope
  /// The parameters and locals that are declared before it.
  private(set) var locals: Set<String> = []
  private(set) var branches: [Branch] = []
  /// It is inside an `if`, a `switch` or a loop.
  private(set) var isConditional = false
  private(set) var isOnMainActor = false

  init(of index: Int, in list: TokenList, file: Int, graph: DependencyGraph) {
    scope = Scope(file: file)
    let scanned = graph.sources.files[file]
    var outermostCode: Int?
    for brace in list.braces(around: index).reversed() {
      let start = list.startOfHeader(before: brace)
      let places = list.tokens[start..<brace].map(\.location)
      if outermostCode == nil, let type = scanned.types.lastIndex(where: { places.contains($0.header.location) }) {
        scope.type = type
        continue
      }
      outermostCode =
        outermostCode ?? (start..<brace).last {
          ["func", "init", "var"].contains(list.word($0)) && list.opener(around: $0) == list.opener(around: brace)
        } ?? brace
      isConditional = isConditional || list.opensBranch(brace)
      if (start..<brace).contains(where: { list.kind($0) == .at && list.word($0 + 1) == "MainActor" }) {
        isOnMainActor = true
      }
    }
    if let owner = graph.sources.symbol(of: scope) {
      let isSDKClass = graph.names.ancestors(of: owner).contains {
        $0.name.hasPrefix("UI") || $0.name == "App" || $0.name.hasSuffix("ApplicationDelegate")
      }
      isOnMainActor = isOnMainActor || isSDKClass || graph.program.globalActor(ofMemberWith: [], in: scope) == .main
    }
    if let start = outermostCode { addLocals(from: start + 1, to: index, in: list) }
    addBranches(upTo: index, in: list)
  }

  /// Whether both can't be compiled together.
  func excludes(_ other: Surroundings) -> Bool {
    scope.file == other.scope.file
      && branches.contains { own in
        other.branches.contains { $0.opening == own.opening && $0.lines.count != own.lines.count }
      }
  }

  private mutating func addLocals(from start: Int, to end: Int, in list: TokenList) {
    let open = Set(list.braces(around: end))
    var index = start
    while index < end {
      // What an earlier closure declares is gone with it.
      if list.kind(index) == .leftBrace, !open.contains(index) {
        index = list.next(index)
        continue
      }
      if let closure = ClosureSyntax(at: index, in: list) { locals.formUnion(closure.parameters?.map(\.name) ?? []) }
      let isParameter = list.kind(index + 1) == .colon && !open.contains { $0 < index }
      if isParameter || ["let", "var", "func"].contains(list.word(index - 1)) && index > start {
        locals.insert(list.word(index))
      }
      index += 1
    }
  }

  private mutating func addBranches(upTo end: Int, in list: TokenList) {
    for index in 0..<end where list.kind(index).isDirective {
      let lineEnd = (index + 1..<end).first(where: list.startsLine) ?? end
      switch list.kind(index) {
      case .poundIf: branches.append(Branch(opening: index, lines: [list.text(index..<lineEnd)]))
      case .poundEndif: _ = branches.popLast()
      default: if !branches.isEmpty { branches[branches.count - 1].lines.append(list.text(index..<lineEnd)) }
      }
    }
  }
}

extension TokenList {
  /// Where the declaration or statement that a brace belongs to may start: after the group or `;` before it.
  func startOfHeader(before brace: Int) -> Int {
    var start = brace
    while start > 0, ![.rightBrace, .leftBrace, .semicolon].contains(kind(start - 1)), !kind(start - 1).isOpener {
      start = min(start - 1, partner(start - 1))
    }
    return start
  }
}

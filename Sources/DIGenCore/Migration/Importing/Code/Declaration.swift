import DIGenCore

/// A type, a function or a property that the scanner has found, with its tokens.
final class Declaration: Hashable {
  enum Kind {
    case type(TypeDeclaration)
    case function(FunctionDeclaration)
    case property(PropertyDeclaration)
  }

  private static let modifierWords: Set = [
    "private", "fileprivate", "internal", "package", "public", "open", "static", "class", "final", "override", "lazy",
    "weak", "unowned", "nonisolated", "mutating", "nonmutating", "convenience", "required", "dynamic", "indirect",
    "let", "var",
  ]

  unowned let file: CodeFile
  let kind: Kind
  let header: DeclarationHeader
  /// For an initializer or an extension, its keyword.
  let nameToken: Int
  /// From its first attribute or modifier.
  let range: Range<Int>
  /// The brace of its members, its statements or its accessors.
  let brace: Int?
  /// A stored property's initial value.
  let value: Range<Int>?
  /// A type's own scope, or that which a member stands in.
  let scope: Scope
  /// The type that it is, extends or is a member of.
  let owner: Symbol?

  /// `anchor` is the token at its header's location.
  init(_ kind: Kind, at anchor: Int, in file: CodeFile, scope: Scope, owner: Symbol?) {
    let list = file.list
    self.file = file
    self.kind = kind
    self.scope = scope
    self.owner = owner
    header =
      switch kind {
      case .type(let type): type.header
      case .function(let function): function.header
      case .property(let property): property.header
      }
    let isAnchorName = if case .property = kind { true } else { ["init", "extension"].contains(list.word(anchor)) }
    nameToken = isAnchorName ? anchor : anchor + 1

    let parts = list.outermost(in: anchor..<Self.end(of: kind, from: anchor, in: list))
    let equals = if case .property = kind { parts.first { list.kind($0) == .equals } } else { Int?.none }
    let end = list.next(parts.last ?? anchor)
    brace = equals == nil ? parts.first { list.kind($0) == .leftBrace } : nil
    value = equals.map { $0 + 1..<end }
    range = Self.start(before: anchor, in: list)..<end
  }

  var name: String { file.list.word(nameToken) }
  var place: Place { Place(file: file, index: nameToken) }
  var function: FunctionDeclaration? { if case .function(let function) = kind { function } else { nil } }
  var property: PropertyDeclaration? { if case .property(let property) = kind { property } else { nil } }
  var type: TypeDeclaration? { if case .type(let type) = kind { type } else { nil } }
  var isInitializer: Bool { function != nil && name == "init" }
  var isInstanceMember: Bool { type == nil && owner != nil && !header.modifiers.contains(.static) && !isInitializer }
  var isLazy: Bool { header.modifiers.contains(.lazy) }

  /// Code in it may run without its name being written: it is an operator or `callAsFunction`, or it is a type, whose
  /// subscripts and `deinit` the scanner doesn't list.
  var runsUnnamed: Bool { type != nil || name == "callAsFunction" || file.list.kind(nameToken) != .word }

  /// It runs whenever an instance of its type is made.
  var runsOnConstruction: Bool { isInitializer || isInstanceMember && property?.isStored == true && !isLazy }

  /// It is a property with a setter, an observer or a wrapper.
  var runsCodeWhenSet: Bool {
    let hasAccessor = range.contains { ["set", "willSet", "didSet"].contains(file.list.word($0)) }
    return property != nil && owner?.kind != .declared(.protocol) && (isWrapped || hasAccessor)
  }

  /// The first word in its body that may end it early.
  private(set) lazy var firstExit: Int? = {
    let list = file.list
    let body = brace.map(list.inside) ?? 0..<0
    return body.first {
      list.word($0) == "return" && !list.braces(around: $0, within: body).contains(where: list.opensClosure)
    }
  }()

  /// The first `guard #available` in its body.
  private(set) lazy var firstAvailabilityGuard: Int? = {
    let list = file.list
    return range.first { list.isAvailabilityCheck($0) && list.word(list.startOfStatement(at: $0)) == "guard" }
  }()

  var isWrapped: Bool {
    property != nil
      && header.attributes.contains { attribute in
        attribute.name.split(separator: ".").last?.first?.isUppercase == true && !attribute.name.hasSuffix("Actor")
      }
  }

  /// Its header has every attribute, and its own tokens start after any `#if` among those.
  var hasConditionalAttribute: Bool {
    let head = Set((range.lowerBound..<nameToken).map(file.list.word))
    return header.attributes.contains { !head.contains(String($0.name.prefix { $0 != "." })) }
  }

  func hasModifier(_ word: String) -> Bool { (range.lowerBound..<nameToken).contains { file.list.word($0) == word } }

  /// The first of the attributes and modifiers in front of a token.
  static func start(before anchor: Int, in list: TokenList) -> Int {
    var start = anchor
    while true {
      var word = start - 1
      if list.kind(word) == .rightParen, list.touchesPrevious(list.partner(word)) { word = list.partner(word) - 1 }
      if let attribute = list.startOfAttribute(whoseNameEndsAt: word) {
        start = attribute
      } else if modifierWords.contains(list.word(word)), list.kind(word - 1) != .dot {
        start = word
      } else {
        return start
      }
    }
  }

  /// A signature may go on after a line break, where a statement would end.
  private static func end(of kind: Kind, from anchor: Int, in list: TokenList) -> Int {
    var end = list.endOfStatement(from: anchor)
    if case .property = kind { return end }
    while list.kind(end - 1) == .colon || ["where", "async", "throws", "rethrows"].contains(list.word(end)) {
      end = list.endOfStatement(from: end)
    }
    let brace = list.outermost(in: anchor..<end).first { list.kind($0) == .leftBrace }
    return brace.map(list.next) ?? end
  }

  static func == (left: Declaration, right: Declaration) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

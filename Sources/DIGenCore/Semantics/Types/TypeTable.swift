/// Holds each type once, both as it is written and as the compiler would compare it.
package final class TypeTable {
  // Every stage reads these two all the time, and only `intern` changes them, with no other access under way.
  @exclusivity(unchecked) private var forms: [SwiftType] = []
  @exclusivity(unchecked) private var canonicalIDs: [TypeID] = []
  private var depths: [Int] = []
  /// All but the simple names, which their symbols remember, since most types are those and hashing is slow.
  private var ids: [SwiftType: TypeID] = [:]

  package subscript(id: TypeID) -> SwiftType { forms[id.index] }

  /// With typealiases expanded and compositions in one order. Equal types have equal canonical IDs.
  package func canonical(_ id: TypeID) -> TypeID { canonicalIDs[id.index] }

  package func canonicalForm(_ id: TypeID) -> SwiftType { self[canonical(id)] }

  /// How many levels of types are inside it, with typealiases expanded.
  func depth(_ id: TypeID) -> Int { depths[canonical(id).index] }

  func known(_ form: SwiftType) -> TypeID? {
    if case .nominal(let symbol, nil, let arguments) = form, arguments.isEmpty { symbol.bareType } else { ids[form] }
  }

  func nominal(_ symbol: Symbol) -> TypeID { symbol.bareType ?? intern(.nominal(symbol, outer: nil, arguments: [])) }

  /// `target` is what the type stands for, if it is a typealias.
  package func intern(_ form: SwiftType, standingFor target: TypeID? = nil) -> TypeID {
    if let id = known(form) { return id }
    var canonicalID = target.map(canonical)
    if canonicalID == nil, !form.isSimpleName {
      let plain = normalized(form.mapParts(canonical))
      if plain != form { canonicalID = canonical(intern(plain)) }
    }
    let id = TypeID(index: forms.count)
    forms.append(form)
    canonicalIDs.append(canonicalID ?? id)
    depths.append(depth(of: form))
    if form.isSimpleName, case .nominal(let symbol, _, _) = form { symbol.bareType = id } else { ids[form] = id }
    return id
  }

  private func depth(of form: SwiftType) -> Int {
    guard !form.isSimpleName, let deepestPart = form.parts.map(depth).max() else { return 0 }
    return deepestPart + 1
  }

  /// The named type that it is, behind any typealias.
  package func symbol(of id: TypeID) -> Symbol? {
    if case .nominal(let symbol, _, _) = canonicalForm(id) { symbol } else { nil }
  }

  package func function(_ id: TypeID) -> SwiftType.Function? {
    if case .function(let function) = canonicalForm(id) { function } else { nil }
  }

  /// The canonical types that a parameter of this type takes: `T?` also takes a `T`.
  func accepted(by id: TypeID) -> [TypeID] {
    var accepted = [canonical(id)]
    while case .optional(let wrapped) = self[accepted[accepted.count - 1]] { accepted.append(wrapped) }
    return accepted
  }

  /// The canonical type inside any optionals.
  package func unwrapped(_ id: TypeID) -> TypeID {
    if case .optional(let wrapped) = canonicalForm(id) { unwrapped(wrapped) } else { canonical(id) }
  }

  /// The canonical members of a composition; of any other type, itself.
  package func members(of id: TypeID) -> [TypeID] {
    if case .composition(let members) = canonicalForm(id) { members } else { [canonical(id)] }
  }

  /// Every named type that is written in it.
  package func symbols(in id: TypeID) -> [Symbol] {
    if case .nominal(let symbol, nil, let arguments) = self[id], arguments.isEmpty { return [symbol] }
    var symbols = self[id].parts.flatMap(symbols(in:))
    if case .nominal(let symbol, _, _) = self[id] { symbols.append(symbol) }
    return symbols
  }

  /// Every integer argument that is written in it.
  func integers(in id: TypeID) -> [Int] { self[id].integer.map { [$0] } ?? self[id].parts.flatMap(integers(in:)) }

  /// Whether it, or any type inside it, passes the test. Typealiases are expanded.
  func contains(_ id: TypeID, where test: (SwiftType) -> Bool) -> Bool {
    let form = canonicalForm(id)
    return test(form) || !form.isSimpleName && form.parts.contains { contains($0, where: test) }
  }

  func parameter(_ name: String) -> TypeID { intern(.parameter(name)) }

  /// Whether the type says nothing of what a value is for, and so is matched by name alone.
  package func isPlainValue(_ id: TypeID) -> Bool {
    if let symbol = symbol(of: id), symbol.kind != .external { return false }
    var pending = [canonical(id)]
    var seen: Set<TypeID> = []
    while let next = pending.popLast() {
      switch self[next] {
      case .nominal(let symbol, _, let arguments):
        let names = arguments.isEmpty ? KnownTypes.plain : KnownTypes.plainContainers
        guard symbol.kind == .external, symbol.parent == nil, names.contains(symbol.name) else { return false }
      case .composition, .metatype, .integer, .verbatim, .parameter, .member, .opaque: return false
      default: break
      }
      pending += self[next].parts.filter { seen.insert($0).inserted }
    }
    return true
  }

  /// The one form of a type whose parts can be written in any order.
  private func normalized(_ form: SwiftType) -> SwiftType {
    switch form {
    case .composition(let members):
      let distinct = Set(members.flatMap(self.members(of:))).sorted { $0.index < $1.index }
      return distinct.count == 1 ? self[distinct[0]] : .composition(distinct)
    case .function(var function):
      // A main-actor function is Sendable whether or not that is written.
      function.attributes = function.attributes.filter { $0 != "Sendable" || !function.isMainActor }.sorted()
      return .function(function)
    default:
      return form
    }
  }
}

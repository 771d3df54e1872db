/// The templates, indexed so that a type is only tried against those that have its outermost form.
struct TemplateCatalogue {
  private(set) var all: [Definition] = []
  private var positionsByHead: [[Symbol]: [Int]] = [:]

  subscript(position: Int) -> Definition { all[position] }

  mutating func add(_ template: Definition, types: TypeTable) {
    let heads = Set((template.patterns + [template.type]).flatMap { Self.heads(of: $0, types: types).suffix(1) })
    for head in heads { positionsByHead[head, default: []].append(all.count) }
    all.append(template)
  }

  /// In the order of their declarations.
  func positions(thatMayGive type: TypeID, types: TypeTable) -> [Int] {
    if all.isEmpty { return [] }
    let positions = Self.heads(of: type, types: types).flatMap { positionsByHead[$0] ?? [] }
    return Set(positions).sorted()
  }

  /// The first that can make a binding of that type.
  func template(giving type: TypeID, in program: Program) -> Definition? {
    positions(thatMayGive: type, types: program.types).lazy.map { all[$0] }.first {
      $0.decoration == nil && program.arguments(of: $0, giving: type) != nil
    }
  }

  /// Ever longer paths into a type, along its last part: none, `Handler`, and so on to `Handler, Order` for
  /// `[Handler<Order>]`. A pattern's longest path ends at its first generic parameter, so it is one of the paths of
  /// every type that fits it.
  private static func heads(of type: TypeID, types: TypeTable) -> [[Symbol]] {
    var heads: [[Symbol]] = [[]]
    var part: TypeID? = types.unwrapped(type)
    while let form = part.map(types.canonicalForm) {
      switch form {
      case .nominal(let symbol, _, _): heads.append(heads[heads.count - 1] + [symbol])
      // A composition's order depends on its arguments, and a member's base isn't in the type that fits.
      case .composition, .member: return heads
      default: break
      }
      part = form.parts.last
    }
    return heads
  }
}

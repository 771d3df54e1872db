extension Program {
  /// Where a value of this type can exist. None of `Never` can, nor of an enum where `#if` leaves it no case.
  func whereInhabited(_ type: TypeID) -> Condition {
    switch types.canonicalForm(type) {
    case .tuple(let elements): return elements.reduce(.always) { $0 && whereInhabited($1.type) }
    case .nominal(let symbol, _, _) where symbol.kind == .external: return symbol.name == "Never" ? .never : .always
    case .nominal(let symbol, _, _) where symbol.kind == .declared(.enum) && symbol.declarations.count == 1:
      let members = wholeFiles.members(in: symbol.declarations[0])
      let condition = Condition.anyOf(members.cases.map(\.header.condition))
      let canBeWritten = (try? checkFlags(of: condition, in: symbol.declarations[0])) != nil
      return members.areComplete && canBeWritten ? condition : .always
    default: return .always
    }
  }
}

/// What would have been bound but for a fault, so that no error is reported that only follows from that fault.
struct Gaps {
  private let table: TypeTable
  /// Canonical, and without optionals.
  var types: Set<TypeID> = []
  private(set) var names: Set<String> = []
  /// Anything may be what is missing.
  private var isOpenEnded: Bool

  init(_ omissions: [Omission], of definitions: Definitions) {
    table = definitions.program.types
    isOpenEnded = definitions.isOpenEnded
    for omission in omissions {
      types.formUnion(omission.types)
      names.formUnion(omission.names)
      if omission.mayGiveAnything, !definitions.countsOnlyIfReached(omission) { isOpenEnded = true }
    }
  }

  func covers(_ type: TypeID) -> Bool { isOpenEnded || types.contains(type) }

  /// Whether a fault that is reported elsewhere may be why nothing fits.
  func covers(_ parameter: Parameter) -> Bool {
    isOpenEnded || parameter.soughtNames.contains(where: names.contains)
      || parameter.soughtTypes(in: table).contains(where: types.contains)
  }
}

extension Parameter {
  /// The names of the bindings that it might be meant to get.
  var soughtNames: [String] { askedNames + (chosenName.map { [$0] } ?? []) }

  /// The types of the bindings that it might be meant to get, whatever their names: its own, and a closure's result.
  func soughtTypes(in types: TypeTable) -> [TypeID] {
    let own = types.unwrapped(type)
    if types.isPlainValue(own) { return [] }
    guard let function = types.function(own) else { return [own] }
    return [own, types.unwrapped(function.result)]
  }
}

/// Finds what an app does with Swinject's containers as a whole, which changes how long their instances live.
struct SwinjectScopes {
  let wiring: OldWiring

  func apply() {
    for (file, list) in wiring.lists {
      for index in list.tokens.indices where list.kind(index + 1) == .leftParen {
        switch list.word(index) {
        case "Container", "Assembler": leaveChild(madeAt: index, in: list, file: file)
        case "resetObjectScope" where ["container", "weak"].contains(list.word(list.partner(index + 1) - 1)):
          for registration in wiring.registrations { registration.noteReset(at: list.tokens[index].location) }
        default: break
        }
      }
    }
  }

  /// Each child has instances of its own, and DIGen's one container would share them.
  private func leaveChild(madeAt index: Int, in list: TokenList, file: Int) {
    let arguments = list.arguments(of: index + 1)
    guard arguments.contains(where: { $0.label?.hasPrefix("parent") == true && list.text($0.range) != "nil" }) else {
      return
    }
    wiring.hasNestedContainers = true
    let start = list.startOfChain(endingAt: index)
    let variable = list.kind(start - 1) == .equals ? list.word(start - (list.kind(start - 3) == .colon ? 4 : 2)) : ""
    let assemblies = Set(list.inside(index + 1).filter { list.kind($0 + 1) == .leftParen }.map(list.word))
    let closure = list.kind(list.next(index + 1)) == .leftBrace ? list.inside(list.next(index + 1)) : 0..<0
    for registration in wiring.registrations {
      guard case .swinject(let receiver) = registration.style else { continue }
      let isNear =
        registration.file == file
        && (["self." + variable, variable].contains(receiver) || closure.contains(registration.body.lowerBound))
      let owner = wiring.graph.sources.symbol(of: registration.surroundings.scope)?.name
      guard isNear || owner.map(assemblies.contains) == true else { continue }
      registration.leave(
        "it is in a child container\ndeclare one with '// @Container(named:, parent:)', and bind it there with 'in:'")
      registration.isBridgeable = false
    }
  }
}

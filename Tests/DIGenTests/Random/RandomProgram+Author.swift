extension RandomProgram {
  /// Makes up a program. A binding needs only earlier ones, so the graph is sound until a fault is planted.
  final class Author {
    let dice: Dice
    var program: RandomProgram
    /// Collections take members up to some point, and have consumers after it.
    var collectionsAreOpen = true
    private var unusedWords: [String]

    private static let words = """
      Acacia Ash Aspen Beech Birch Cedar Cherry Elder Elm Ginkgo Fir Hazel Holly Juniper Larch Laurel Lime Maple Myrtle \
      Oak Olive Palm Quince Pine Plum Poplar Rowan Spruce Teak Walnut Willow Yew
      """

    init(seed: Int) {
      dice = Dice(seed: seed)
      program = RandomProgram(seed: seed)
      unusedWords = dice.shuffled(Self.words.split(separator: " ").map(String.init))
    }

    func write() -> RandomProgram {
      program.isSendable = dice.chance(80)
      program.flagIsSet = dice.chance(50)
      addScopes()
      let count = dice.number(5...9)
      let closing = dice.number(2...count - 1)
      for index in 0..<count {
        collectionsAreOpen = index < closing
        addService()
      }
      if dice.chance(25) { plantFault() }
      for index in program.bindings.indices { addClosures(to: index) }
      return program
    }

    func newName() -> String { program.prefix + unusedWords.removeLast() }

    @discardableResult
    func add(_ accessor: Accessor) -> Int {
      program.accessors.append(accessor)
      return program.accessors.count - 1
    }

    func someEffects(_ percent: Int) -> Effects {
      Effects(isAsync: dice.chance(percent), isThrowing: dice.chance(percent))
    }

    func someIsolation(usually usual: Isolation) -> Isolation {
      guard program.isSendable, dice.chance(30) else { return usual }
      return usual == .mainActor ? .nonisolated : .mainActor
    }

    private func addScopes() {
      for (index, word) in ["Root", "Session", "Screen"].prefix(dice.one(of: 1, 1, 2, 2, 3)).enumerated() {
        let name = program.prefix + word
        let parent = index == 0 ? nil : dice.one(of: 0, index - 1, index - 1)
        let usual = parent.map { program.scopes[$0].isolation } ?? dice.one(of: .mainActor, .nonisolated, .nonisolated)
        let isolation = someIsolation(usually: program.isSendable ? usual : .mainActor)
        let scope = Scope(name: name, parent: parent, isolation: isolation, hasInput: dice.chance(65))
        program.scopes.append(scope)
        guard scope.hasInput else { continue }
        let stem = lowercasingFirst(name)
        let (input, token) = (name + "Input", name + "Token")
        add(Accessor(name: stem + "Input", shape: .concrete(input, hasStandIn: false), scope: index, origin: .input))
        add(
          Accessor(name: stem + "Key", shape: .concrete(token, hasStandIn: true), scope: index, origin: .inputProperty))
        add(Accessor(name: stem + "Title", shape: .text, scope: index, origin: .inputProperty))
      }
      if dice.chance(15) {
        let name = program.prefix + "Factory"
        add(Accessor(name: lowercasingFirst(name), shape: .existential(name), scope: 0, origin: .container))
      }
    }
  }

  static func make(seed: Int) -> RandomProgram { Author(seed: seed).write() }
}

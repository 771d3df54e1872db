extension HistoryGraph {
  /// Graphs take turns at isolation: mixed, all on the main actor, all nonisolated, and mixed again. Every third one
  /// has a grandchild.
  init(number: Int) {
    self.number = number
    let dice = Dice(seed: number)
    let mainActorPercent = [50, 35, 100, 0][number % 4]
    for level in 0..<(number % 3 == 1 ? 3 : 2) {
      isContainerOnMainActor.append(dice.chance(mainActorPercent))
      // One `async` cleanup makes `shutdown()` `async`, and one such eager binding the `init`. Without these choices
      // for a whole container, few would be synchronous.
      let habits = Habits(
        mainActorPercent: mainActorPercent,
        eagerPercent: dice.one(of: 0, 30, 60),
        asyncBuildPercent: dice.one(of: 0, 30, 50),
        asyncCleanupPercent: dice.one(of: 0, 50, 70))
      for _ in 0..<dice.number(level == 0 ? 5...7 : 3...5) {
        bindings.append(newBinding(at: level, habits: habits, dice: dice))
      }
    }
    for binding in bindings where dice.chance(35) {
      bindings[binding.id].closures = newClosures(for: binding, dice: dice)
    }
  }

  private struct Habits {
    var mainActorPercent: Int
    var eagerPercent: Int
    var asyncBuildPercent: Int
    var asyncCleanupPercent: Int
  }

  private func newBinding(at level: Int, habits: Habits, dice: Dice) -> Binding {
    let effects = { (asyncPercent: Int) in Effects(isAsync: dice.chance(asyncPercent), canThrow: dice.chance(35)) }
    var binding = Binding(id: bindings.count, level: level, isOnMainActor: dice.chance(habits.mainActorPercent))
    binding.lifetime = dice.one(of: .shared, .shared, .shared, .shared, .transient, .weak)
    // A weak binding only meets `shutdown()` when its build is slow, and uses something that is cleaned up.
    let isWeak = binding.lifetime == .weak
    binding.initializer = effects(isWeak ? 60 : habits.asyncBuildPercent)
    if dice.chance(30) { binding.start = effects(habits.asyncBuildPercent) }
    if binding.lifetime == .shared {
      binding.isEager = dice.chance(habits.eagerPercent)
      if dice.chance(80) { binding.cleanup = effects(habits.asyncCleanupPercent) }
      binding.cleanupTakesError = binding.cleanup != nil && dice.chance(50)
    }
    let candidates = bindings.filter { binding.isOnMainActor || !$0.isOnMainActor }
    binding.needs = dice.several(isWeak ? 2...3 : 0...3, of: candidates.suffix(5).map(\.id)).sorted()
    return binding
  }

  /// A closure to a later binding may close a cycle.
  private func newClosures(for holder: Binding, dice: Dice) -> [Closure] {
    let targets = bindings(visibleAt: holder.level).map(\.id).filter { $0 != holder.id }
    return dice.several(1...2, of: targets).map { Closure(target: $0, hasEveryEffect: dice.chance(25)) }
  }
}

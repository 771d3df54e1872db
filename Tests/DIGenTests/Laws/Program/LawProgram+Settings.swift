extension Set<LawProgram.Profile> {
  var inOrder: [Element] { Element.allCases.filter(contains) }
}

extension LawProgram {
  enum Profile: String, CaseIterable, Sendable {
    case live, preview, test
  }

  /// In the order of their imports: a module sees those before it.
  enum Module: Comparable, CaseIterable, Sendable {
    case library
    /// Where the disguise law moves the app's declarations.
    case moved
    case app
  }

  enum Level: Int, Comparable, CaseIterable, Sendable {
    case root, child, grandchild

    var container: String { ["Container", "Child", "Grandchild"][rawValue] }

    static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
  }

  struct Condition: Equatable, Sendable {
    var text: String
    /// Whether it holds in the one configuration that the batch is compiled in.
    var holds: Bool

    static let never = Self(text: "arch(wasm32)", holds: false)

    var negated: Self { Self(text: "!" + text, holds: !holds) }
  }

  /// The choices that hold for a whole container. They depend on the seed alone, so a seed can be replayed by itself.
  struct BatchSettings: Equatable, Sendable {
    static let seedsInBatch = 20

    let number: Int

    init(seed: Int) { number = (seed - 1) / Self.seedsInBatch }

    // The periods differ, so that the batches go through the combinations.
    var isOnMainActor: Bool { number % 2 == 0 }
    var allowsEagerEffects: Bool { number % 3 != 2 }
    var isDebug: Bool { number % 4 < 2 }
    var mockedProfile: Profile { [.test, .test, .preview][number % 3] }
    var hasSourceLocations: Bool { number % 7 >= 4 }
    var movedModuleName: String { ["Feature", "Data", "Storage", "Data"][number / 2 % 4] }

    /// A child repeats its ancestors' accessors, which is dear to compile, so not every batch has one.
    var deepestLevel: Level {
      if number % 11 == 0 { return .grandchild }
      return [.root, .child, .root, .child, .root][number % 5]
    }

    var levels: [Level] { Level.allCases.filter { $0 <= deepestLevel } }

    func name(of module: Module) -> String {
      switch module {
      case .library: "Library"
      case .moved: movedModuleName
      case .app: "App"
      }
    }
  }
}

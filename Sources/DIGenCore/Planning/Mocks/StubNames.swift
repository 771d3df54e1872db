/// Names each requirement's stub, so that no two overloads have the same.
struct StubNames {
  /// Swift's guidelines keep these in one case.
  private static let initialisms: Set<String> = [
    "api", "html", "http", "id", "json", "sql", "uri", "url", "uuid", "xml",
  ]

  /// The requirements that have one name in some configuration, seen from one of them.
  private struct Namesakes<Trait: Hashable> {
    /// For each trait, how many of them have it. The one that they are seen from counts too.
    var counts: [Trait: Int] = [:]
    var count = 0
    /// The position of the first.
    var first = Int.max
  }

  private let graph: DependencyGraph
  private let requirements: [Requirement]
  private(set) var names: [String]

  /// Each step renames only the requirements that still clash, and tells them apart by something further.
  init(_ requirements: [Requirement], graph: DependencyGraph) {
    self.graph = graph
    self.requirements = requirements
    names = requirements.map(\.name)
    addUniqueLabel()
    addAllLabels()
    addArgumentTypes()
    addAsync()
    addResultType()
    addNumber()
  }

  private mutating func addUniqueLabel() {
    for (index, namesakes) in clashes(counting: { Set(Self.labels(of: $0)) }) {
      let unique = Self.labels(of: requirements[index]).first { namesakes.counts[$0] == 1 }
      rename(index, adding: unique.map { [$0] } ?? [])
    }
  }

  private mutating func addAllLabels() {
    for (index, _) in clashes(counting: { [$0.name] }) { rename(index, adding: Self.labels(of: requirements[index])) }
  }

  private mutating func addArgumentTypes() {
    let words = { [graph] (requirement: Requirement) in
      Self.labels(of: requirement) + requirement.arguments.map { Self.word(for: $0.type, in: graph) }
    }
    for (index, namesakes) in clashes(counting: { [words($0)] }) where namesakes.counts.count > 1 {
      rename(index, adding: words(requirements[index]))
    }
  }

  private mutating func addAsync() {
    for (index, namesakes) in clashes(counting: { [$0.effects.contains(.async)] }) where namesakes.counts.count > 1 {
      if requirements[index].effects.contains(.async) { names[index] += "Async" }
    }
  }

  private mutating func addResultType() {
    for (index, namesakes) in clashes(counting: { [$0.result] }) where namesakes.counts.count > 1 {
      guard requirements[index].kind != .property, let result = requirements[index].result else { continue }
      names[index] += Self.word(for: result, in: graph)
    }
  }

  private mutating func addNumber() {
    var namer = Namer(taken: Set(names))
    for (index, namesakes) in clashes(counting: { [$0.name] }) where namesakes.first < index {
      names[index] = namer.claim(names[index])
    }
  }

  private mutating func rename(_ index: Int, adding words: [String]) {
    names[index] = requirements[index].name + words.map(Self.capitalized).joined()
  }

  /// Each requirement that has its name in common with another, in order. Those under one condition are counted
  /// together, so that a name's overloads aren't all compared with each other.
  private func clashes<Trait>(counting traits: (Requirement) -> Set<Trait>) -> [(Int, Namesakes<Trait>)] {
    var found: [(Int, Namesakes<Trait>)] = []
    for group in Dictionary(grouping: names.indices, by: { names[$0] }).values where group.count > 1 {
      let byCondition = Dictionary(grouping: group) { requirements[$0].condition }
      for (condition, members) in byCondition {
        var namesakes = Namesakes<Trait>()
        for (other, indices) in byCondition where graph.solver.isPossible(other, and: condition) {
          namesakes.count += indices.count
          namesakes.first = min(namesakes.first, indices[0])
          for trait in indices.flatMap({ traits(requirements[$0]) }) { namesakes.counts[trait, default: 0] += 1 }
        }
        if namesakes.count > 1 { found += members.map { ($0, namesakes) } }
      }
    }
    return found.sorted { $0.0 < $1.0 }
  }

  private static func labels(of requirement: Requirement) -> [String] { requirement.arguments.compactMap(\.label) }

  private static func word(for type: TypeID, in graph: DependencyGraph) -> String {
    if graph.types.function(graph.types.unwrapped(type)) != nil { return "Closure" }
    let words = graph.describe(type).split { !$0.isLetter && !$0.isNumber }.filter { $0 != "some" }
    let suffix =
      switch graph.types[type] {
      case .array: "Array"
      case .dictionary: "Dictionary"
      case .optional: "Optional"
      default: ""
      }
    return words.map { Identifier.capitalized(String($0)) }.joined() + suffix
  }

  private static func capitalized(_ word: String) -> String {
    let head = String(word.prefix { !$0.isUppercase })
    let stem = initialisms.contains(head) ? head : head.hasSuffix("s") ? String(head.dropLast()) : ""
    return initialisms.contains(stem) ? stem.uppercased() + word.dropFirst(stem.count) : Identifier.capitalized(word)
  }
}

/// Names each requirement's stub, so that no two overloads have the same.
struct StubNames {
  /// Swift's guidelines keep these in one case.
  private static let initialisms: Set<String> = [
    "api", "html", "http", "id", "json", "sql", "uri", "url", "uuid", "xml",
  ]

  private let graph: DependencyGraph
  private let requirements: [Requirement]
  private(set) var names: [String]

  init(_ requirements: [Requirement], graph: DependencyGraph) {
    self.graph = graph
    self.requirements = requirements
    names = requirements.map(\.name)
    refine { requirement, others in
      let theirs = Set(others.flatMap(Self.labels))
      return Self.labels(of: requirement).first { !theirs.contains($0) }.map { [$0] } ?? []
    }
    refine { requirement, _ in Self.labels(of: requirement) }
    let withTypes = { (requirement: Requirement) in
      Self.labels(of: requirement) + requirement.arguments.map { Self.word(for: $0.type, in: graph) }
    }
    let differInTypes = { (one: Requirement, other: Requirement) in withTypes(one) != withTypes(other) }
    refine(where: differInTypes) { requirement, _ in withTypes(requirement) }
    var earlier = names
    for index in clashing(where: { $0.effects.contains(.async) != $1.effects.contains(.async) }).keys
    where requirements[index].effects.contains(.async) { earlier[index] += "Async" }
    names = earlier
    for index in clashing(where: { $0.result != $1.result }).keys where requirements[index].kind != .property {
      names[index] += requirements[index].result.map { Self.word(for: $0, in: graph) } ?? ""
    }
    var namer = Namer(taken: Set(names))
    for (index, others) in clashing().sorted(by: { $0.key < $1.key }) where others.contains(where: { $0 < index }) {
      names[index] = namer.claim(names[index])
    }
  }

  /// Names anew each one that still clashes.
  private mutating func refine(
    where differ: (Requirement, Requirement) -> Bool = { _, _ in true },
    words: (Requirement, _ others: [Requirement]) -> [String]
  ) {
    for (index, others) in clashing(where: differ) {
      let added = words(requirements[index], others.map { requirements[$0] })
      names[index] = requirements[index].name + added.map(Self.capitalized).joined()
    }
  }

  /// For each requirement, the others that have its name in some configuration.
  private func clashing(where differ: (Requirement, Requirement) -> Bool = { _, _ in true }) -> [Int: [Int]] {
    var found: [Int: [Int]] = [:]
    for group in Dictionary(grouping: names.indices, by: { names[$0] }).values where group.count > 1 {
      for index in group {
        let others = group.filter {
          $0 != index && differ(requirements[$0], requirements[index])
            && graph.solver.isPossible(requirements[$0].condition, and: requirements[index].condition)
        }
        if !others.isEmpty { found[index] = others }
      }
    }
    return found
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

/// Hands out names that clash with nothing in one scope.
struct Namer {
  private(set) var taken: Set<String>
  private var nextNumbers: [String: Int] = [:]

  init(taken: Set<String> = []) { self.taken = taken }

  mutating func reserve(_ names: [String]) { taken.formUnion(names) }

  /// `wanted`, or that with a number after it.
  mutating func claim(_ wanted: String) -> String {
    if taken.insert(wanted).inserted { return wanted }
    var number = nextNumbers[wanted] ?? 2
    while !taken.insert(wanted + String(number)).inserted { number += 1 }
    nextNumbers[wanted] = number + 1
    return wanted + String(number)
  }
}

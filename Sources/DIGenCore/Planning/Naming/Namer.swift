/// Hands out names that clash with nothing in one scope.
package struct Namer {
  package private(set) var taken: Set<String>
  /// Knows further names that are taken, of which there are too many to copy.
  private let isReserved: ((String) -> Bool)?
  private var nextNumbers: [String: Int] = [:]

  package init(taken: Set<String> = [], isReserved: ((String) -> Bool)? = nil) {
    self.taken = taken
    self.isReserved = isReserved
  }

  mutating func reserve(_ names: [String]) { taken.formUnion(names) }

  /// `wanted`, or that with a number after it.
  package mutating func claim(_ wanted: String) -> String {
    if take(wanted) { return wanted }
    var number = nextNumbers[wanted] ?? 2
    while !take(wanted + String(number)) { number += 1 }
    nextNumbers[wanted] = number + 1
    return wanted + String(number)
  }

  private mutating func take(_ name: String) -> Bool { isReserved?(name) != true && taken.insert(name).inserted }
}

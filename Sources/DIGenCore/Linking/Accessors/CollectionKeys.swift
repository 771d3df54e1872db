/// Finds the entries of a dictionary that have the same key.
enum CollectionKeys {
  private struct Entry {
    var binding: WiredBinding
    var location: SourceLocation
    var condition: Condition
  }

  static func faults(of collection: WiredBinding, in wiring: Wiring) -> [Fault] {
    let solver = wiring.solver
    var faults: [Fault] = []
    var entries: [String: [Entry]] = [:]
    for parameter in collection.links.parameters {
      let matches = parameter.matches.filter { !$0.isVacancy }
      guard case .element(let key?) = parameter.role, let accessor = matches.first?.memberAccessor else { continue }
      let entry = Entry(
        binding: wiring.primary(of: wiring[accessor]), location: parameter.location,
        condition: .anyOf(matches.map(\.condition)))
      let value = value(ofKey: key)
      for other in entries[value, default: []] where solver.isPossible(entry.condition, and: other.condition) {
        let pair = [other, entry].sorted { $0.location < $1.location }
        let diagnostic = Diagnostic.repeatedKey(
          key, in: collection.title, first: (pair[0].binding.title, pair[0].location),
          second: (pair[1].binding.title, pair[1].location))
        let fault = Fault(diagnostic, of: [collection.id, entry.binding.id, other.binding.id])
          .whereBothHold(solver.inAnyProfile(entry.condition), solver.inAnyProfile(other.condition), solver: solver)
        faults.append(fault)
        if fault.isCertain { break }
      }
      entries[value, default: []].append(entry)
    }
    return faults
  }

  /// The same for every spelling of one literal.
  private static func value(ofKey key: String) -> String {
    key.hasPrefix("\"") ? unescaped(key) : number(key) ?? key
  }

  private static func unescaped(_ literal: String) -> String {
    let escapes: [Character: Character] = ["n": "\n", "t": "\t", "r": "\r", "0": "\0"]
    var value = ""
    var rest = literal[...]
    while let character = rest.popFirst() {
      guard character == "\\", let escape = rest.popFirst() else {
        value.append(character)
        continue
      }
      guard escape == "u" else {
        value.append(escapes[escape] ?? escape)
        continue
      }
      let digits = rest.prefix { $0 != "}" }.dropFirst()
      rest = rest.dropFirst(digits.count + 2)
      let scalar = UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init)
      value.append(scalar.map(Character.init) ?? escape)
    }
    return value
  }

  private static func number(_ literal: String) -> String? {
    let text = literal.filter { $0 != "_" }
    let sign = text.hasPrefix("-") ? "-" : ""
    let digits = text.dropFirst(sign.count)
    var whole = UInt64(digits) ?? Double(digits).flatMap(UInt64.init(exactly:))
    if let radix = ["0b": 2, "0o": 8, "0x": 16][digits.prefix(2)] {
      whole = UInt64(digits.dropFirst(2), radix: radix) ?? whole
    }
    guard let whole else { return Double(text).map { "\($0)" } }
    return whole == 0 ? "0" : sign + String(whole)
  }
}

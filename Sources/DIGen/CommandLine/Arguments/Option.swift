/// A flag, or an option with a value, and the setting of `Target` that it changes.
package struct Option<Target> {
  var names: [String]
  /// Stands for its value in the help. Nil for a flag.
  var placeholder: String?
  var help: String
  var isRepeatable = false
  var apply: (inout Target, _ value: String) throws(Failure) -> Void

  package static func flag(_ names: String..., help: String, sets setting: WritableKeyPath<Target, Bool>) -> Option {
    Option(names: names, help: help) { target, _ in target[keyPath: setting] = true }
  }

  package static func value(
    _ names: String..., placeholder: String, help: String, sets setting: WritableKeyPath<Target, String?>
  ) -> Option {
    Option(names: names, placeholder: placeholder, help: help) { target, value in target[keyPath: setting] = value }
  }

  /// Takes the raw value of one of an enum's cases.
  package static func choice<Choice: CaseIterable & RawRepresentable<String>>(
    _ name: String, help: String, sets setting: WritableKeyPath<Target, Choice>
  ) -> Option {
    let words = Choice.allCases.map { $0.rawValue }
    return Option(names: [name], placeholder: words.joined(separator: "|"), help: help) {
      target, word throws(Failure) in
      guard let choice = Choice(rawValue: word) else { throw Failure(unknown: "\(name) value", word, among: words) }
      target[keyPath: setting] = choice
    }
  }
}

/// Reads the values of one annotation's options, and reports those that make no sense.
final class OptionReader {
  private let graph: DependencyGraph
  private let annotation: Annotation
  private(set) var hasFailed: Bool

  init(_ annotation: Annotation, graph: DependencyGraph) {
    self.annotation = annotation
    self.graph = graph
    hasFailed = annotation.isMalformed
  }

  func fail(_ message: String, at location: SourceLocation, fix: String) {
    hasFailed = true
    graph.report(.invalidOption, message, at: location, fix: fix)
  }

  /// The options whose labels are known, each once.
  func options<Label: CaseIterable & RawRepresentable<String>>(_: Label.Type) -> [(Label, Annotation.Option)] {
    var found: [(Label, Annotation.Option)] = []
    for option in annotation.options {
      guard let label = Label(rawValue: option.label) else {
        fail(
          "'\(option.label)' is not an option of \(annotation.kind.rawValue)", at: option.location,
          fix: Self.suggestion(for: option.label, among: Label.allCases.map(\.rawValue), suffix: ":"))
        continue
      }
      if found.contains(where: { $0.1.label == option.label }) {
        fail("'\(option.label):' is given twice", at: option.location, fix: "keep one of them")
      } else {
        found.append((label, option))
      }
    }
    return found
  }

  static func suggestion(for word: String, among valid: [String], prefix: String = "", suffix: String = "") -> String {
    if let nearest = Spelling.nearest(to: word, among: valid).first {
      return "did you mean '\(prefix)\(nearest)\(suffix)'?"
    }
    return "write one of " + valid.map { "'\(prefix)\($0)\(suffix)'" }.joined(separator: ", ")
  }

  /// A bare, dotted or quoted name.
  static func word(_ value: OptionValue) -> String? {
    switch value.form {
    case .member(let text), .string(let text): text
    case .type(.named(let components)) where components.count == 1 && components[0].arguments.isEmpty:
      components[0].name
    default: nil
    }
  }

  static func items(_ value: OptionValue) -> [OptionValue] {
    if case .list(let items) = value.form { items } else { [value] }
  }

  func name(_ value: OptionValue, for option: Annotation.Option) -> Word? {
    if let text = Self.word(value), !text.isEmpty, !text.contains("`"), !text.contains("\\") {
      return Word(text: text, location: value.location)
    }
    fail("'\(option.label):' takes a name", at: value.location, fix: "write a Swift identifier, with no dots in it")
    return nil
  }

  func names(_ option: Annotation.Option) -> [Word] { nonEmptyItems(option).compactMap { name($0, for: option) } }

  func choice<Value: CaseIterable & RawRepresentable<String>>(_ option: Annotation.Option) -> Value? {
    let text = Self.word(option.value)
    if let value = text.flatMap(Value.init) { return value }
    fail(
      "\(text.map { "'\($0)'" } ?? "this") is not a value of '\(option.label):'", at: option.value.location,
      fix: Self.suggestion(for: text ?? "", among: Value.allCases.map(\.rawValue), prefix: "."))
    return nil
  }

  func flag(_ option: Annotation.Option) -> Bool {
    if let flag = Self.word(option.value).flatMap(Bool.init) { return flag }
    fail("'\(option.label):' takes 'true' or 'false'", at: option.value.location, fix: "write '\(option.label): true'")
    return false
  }

  func integer(_ option: Annotation.Option) -> Int? {
    if case .number(let text) = option.value.form, let number = Int(text.filter { $0 != "_" }) { return number }
    fail("'\(option.label):' takes a whole number", at: option.value.location, fix: "write '\(option.label): 10'")
    return nil
  }

  /// A type, which brackets make an array or a dictionary.
  func type(_ value: OptionValue, for option: Annotation.Option) -> TypeSyntax? {
    switch value.form {
    case .type(let type): return type
    case .string(let text)
    where text.split(separator: ".").allSatisfy({ Identifier.isOrdinary(String($0)) }) && !text.isEmpty
      && text.first != ".":
      return .named(text.split(separator: ".").map { .init(name: String($0)) })
    case .list(let items) where items.count == 1: return type(items[0], for: option).map(TypeSyntax.array)
    case .pairs(let pairs) where pairs.count == 1:
      guard let key = type(pairs[0].key, for: option), let value = type(pairs[0].value, for: option) else { return nil }
      return .dictionary(key: key, value: value)
    default:
      fail("'\(option.label):' takes a type", at: value.location, fix: "write the type as you would in code")
      return nil
    }
  }

  func types(_ option: Annotation.Option) -> [Written<TypeSyntax>] {
    nonEmptyItems(option).compactMap { item in type(item, for: option).map { Written($0, at: item.location) } }
  }

  private func nonEmptyItems(_ option: Annotation.Option) -> [OptionValue] {
    let items = Self.items(option.value)
    if items.isEmpty {
      fail("'\(option.label):' is empty", at: option.value.location, fix: "list at least one, or remove the option")
    }
    return items
  }
}

/// Something that an annotation says, with its place.
struct Written<Value> {
  var value: Value
  var location: SourceLocation

  init(_ value: Value, at location: SourceLocation) {
    self.value = value
    self.location = location
  }
}

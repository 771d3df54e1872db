/// Reads the values of one annotation's options, and gathers a fault for each that makes no sense.
final class OptionReader {
  private let annotation: Annotation
  private(set) var faults: [Diagnostic] = []

  init(_ annotation: Annotation) { self.annotation = annotation }

  /// The scanner has its own fault for options that it couldn't read.
  var hasFailed: Bool { annotation.isMalformed || !faults.isEmpty }

  func fail(_ fault: Diagnostic) { faults.append(fault) }

  /// The options whose labels are known, each once.
  func options<Label: CaseIterable & RawRepresentable<String>>(_: Label.Type) -> [(Label, Annotation.Option)] {
    var found: [(Label, Annotation.Option)] = []
    for option in annotation.options {
      guard let label = Label(rawValue: option.label) else {
        fail(.unknownOption(option, of: annotation.kind, known: Label.allCases.map(\.rawValue)))
        continue
      }
      if found.contains(where: { $0.1.label == option.label }) {
        fail(.repeatedOption(option))
      } else {
        found.append((label, option))
      }
    }
    return found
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
    fail(.notAName(for: option, at: value.location))
    return nil
  }

  func names(_ option: Annotation.Option) -> [Word] { nonEmptyItems(option).compactMap { name($0, for: option) } }

  func choice<Value: CaseIterable & RawRepresentable<String>>(_ option: Annotation.Option) -> Value? {
    let text = Self.word(option.value)
    if let value = text.flatMap(Value.init) { return value }
    fail(.notAChoice(text, for: option, known: Value.allCases.map(\.rawValue)))
    return nil
  }

  func flag(_ option: Annotation.Option) -> Bool {
    if let flag = Self.word(option.value).flatMap(Bool.init) { return flag }
    fail(.notAFlag(for: option))
    return false
  }

  func integer(_ option: Annotation.Option) -> Int? {
    if case .number(let text) = option.value.form, let number = Int(text.filter { $0 != "_" }) { return number }
    fail(.notANumber(for: option))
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
      fail(.notAType(for: option, at: value.location))
      return nil
    }
  }

  func types(_ option: Annotation.Option) -> [Written<TypeSyntax>] {
    nonEmptyItems(option).compactMap { item in type(item, for: option).map { Written($0, at: item.location) } }
  }

  private func nonEmptyItems(_ option: Annotation.Option) -> [OptionValue] {
    let items = Self.items(option.value)
    if items.isEmpty { fail(.emptyOption(option)) }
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

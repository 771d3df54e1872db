/// The options of an `@Injectable` or `@Provides`, checked against each other.
struct BindingOptions {
  enum Label: String, CaseIterable {
    case `as`, lifetime, runtime, named, using, into, order, key, `in`, profile, isolation, eager, cleanup, start,
      decorates
  }

  private enum WrittenLifetime: String, CaseIterable {
    case shared, transient, weak
  }

  var offered: [Written<TypeSyntax>] = []
  var lifetime: Lifetime?
  var isWeak = false
  var runtime: [Word] = []
  var name: Word?
  var choices: [(parameter: Word, choice: Written<Parameter.Choice>)] = []
  var collections: [Written<TypeSyntax>] = []
  var order: Int?
  /// A literal, as source text.
  var key: String?
  var container: Word?
  var profiles: [Word]?
  var isolation: Isolation?
  var isEager = false
  var cleanup: Word?
  var start: Word?
  var decorated: Written<TypeSyntax>?
  /// Where each option that was given stands.
  private(set) var locations: [Label: SourceLocation] = [:]
  private(set) var isValid = true

  init(_ annotation: Annotation, graph: DependencyGraph) {
    if annotation.options.isEmpty, !annotation.isMalformed { return }
    let reader = OptionReader(annotation, graph: graph)
    for (label, option) in reader.options(Label.self) {
      locations[label] = option.location
      read(label, option, with: reader)
    }
    if annotation.kind == .factory {
      refuse(
        [.lifetime, .runtime, .eager, .cleanup, .start, .decorates], with: reader,
        because: "DIGen writes a factory's class")
    } else if decorated != nil {
      refuse(
        [.as, .lifetime, .runtime, .named, .into, .key, .in], with: reader,
        because: "a decorator has the accessor, the lifetime and the container of what it wraps")
    }
    if !reader.hasFailed { checkCombination(with: reader) }
    isValid = !reader.hasFailed
  }

  var effectiveLifetime: Lifetime { lifetime ?? (runtime.isEmpty ? .shared : .transient) }

  private mutating func read(_ label: Label, _ option: Annotation.Option, with reader: OptionReader) {
    switch label {
    case .as: offered = reader.types(option)
    case .lifetime:
      let written: WrittenLifetime? = reader.choice(option)
      (lifetime, isWeak) = (written.flatMap { Lifetime(rawValue: $0.rawValue) }, written == .weak)
    case .start: start = reader.name(option.value, for: option)
    case .decorates: decorated = reader.type(option.value, for: option).map { Written($0, at: option.value.location) }
    case .runtime: runtime = reader.names(option)
    case .named: name = reader.name(option.value, for: option)
    case .using: readChoices(option, with: reader)
    case .into: readCollections(option, with: reader)
    case .order: order = reader.integer(option)
    case .key: key = Self.key(option.value, with: reader)
    case .in: container = reader.name(option.value, for: option)
    case .profile: profiles = reader.names(option)
    case .isolation: isolation = reader.choice(option)
    case .eager: isEager = reader.flag(option)
    case .cleanup: cleanup = reader.name(option.value, for: option)
    }
  }

  private mutating func readChoices(_ option: Annotation.Option, with reader: OptionReader) {
    guard case .pairs(let pairs) = option.value.form else {
      return reader.fail(
        "'using:' takes pairs of a parameter and what it gets", at: option.value.location,
        fix: "write 'using: [client: authClient, queue: default, limit: 10]'")
    }
    for pair in pairs {
      guard let parameter = reader.name(pair.key, for: option) else { continue }
      let choice: Parameter.Choice
      switch (pair.value.form, OptionReader.word(pair.value)) {
      case (.string(let text), _): choice = .literal("\"\(text)\"")
      case (.number(let text), _): choice = .literal(text)
      case (_, "default"): choice = .defaultValue
      case (_, let word?) where ["true", "false", "nil"].contains(word): choice = .literal(word)
      case (_, let word?) where pair.value.text?.contains(".") != true: choice = .binding(name: word)
      case (_, let word): choice = .expression(pair.value.text ?? "", name: word)
      }
      choices.append((parameter, Written(choice, at: pair.value.location)))
    }
  }

  /// `[P]` is one array, and `[[P], [K: Q]]` two collections.
  private mutating func readCollections(_ option: Annotation.Option, with reader: OptionReader) {
    let items = OptionReader.items(option.value)
    for item in items.count > 1 ? items : [option.value] {
      if let type = reader.type(item, for: option) { collections.append(Written(type, at: item.location)) }
    }
  }

  private static func key(_ value: OptionValue, with reader: OptionReader) -> String? {
    switch (value.form, OptionReader.word(value)) {
    case (.string(let text), _): return "\"\(text)\""
    case (.number(let text), _): return text
    case (.member(let name), _): return "." + Identifier.escaped(name)
    case (_, let word?): return Bool(word) == nil ? "." + Identifier.escaped(word) : word
    default:
      reader.fail(
        "'key:' takes a string, a number or an enum's case", at: value.location, fix: "write 'key: \"books\"'")
      return nil
    }
  }

  private func refuse(_ labels: [Label], with reader: OptionReader, because reason: String) {
    for label in labels {
      guard let location = locations[label] else { continue }
      reader.fail(
        "'\(label.rawValue):' can't go here, because \(reason)", at: location, fix: "remove '\(label.rawValue):'")
    }
  }

  private func checkCombination(with reader: OptionReader) {
    if isWeak {
      return refuse(
        [.cleanup] + (isEager ? [.eager] : []) + (runtime.isEmpty ? [] : [.into]), with: reader,
        because: "the container doesn't hold a weak instance")
    }
    if lifetime == .shared, let location = locations[.runtime] {
      reader.fail(
        "'runtime:' makes a new instance for each call, so it can't go with 'lifetime: .shared'", at: location,
        fix: "remove 'lifetime:'; to share one instance for each value, use a child container")
    } else if effectiveLifetime == .transient {
      for label in [Label.eager, .cleanup] where label == .cleanup || isEager {
        guard let location = locations[label] else { continue }
        reader.fail(
          "'\(label.rawValue):' needs a shared binding, since the container doesn't keep transient instances",
          at: location, fix: "remove '\(label.rawValue):', or remove '\(runtime.isEmpty ? "lifetime" : "runtime"):'")
      }
    }
    if let location = locations[.into], !runtime.isEmpty {
      reader.fail(
        "a member of a collection can't have 'runtime:' parameters, since no caller would pass them", at: location,
        fix: "remove 'into:' or 'runtime:'")
    }
  }
}

extension Annotation {
  func option(_ label: BindingOptions.Label) -> Option? { options.first { $0.label == label.rawValue } }
}

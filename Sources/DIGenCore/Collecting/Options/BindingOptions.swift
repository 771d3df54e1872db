/// The options of an `@Injectable` or `@Provides`, checked against each other.
struct BindingOptions {
  typealias Label = BindingLabel

  /// The kinds of binding that refuse some options.
  enum Kind {
    case factory, decorator, weak
  }

  private enum WrittenLifetime: String, CaseIterable {
    case shared, transient, weak
  }

  var offered: [Written<TypeSyntax>] = []
  private var writtenLifetime: WrittenLifetime?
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
  var environment: Written<EnvironmentOption.Supply>?
  /// Where each option that was given stands.
  private(set) var locations: [Label: SourceLocation] = [:]
  private(set) var faults: [Diagnostic] = []
  private(set) var isValid = true

  init(_ annotation: Annotation) {
    if annotation.options.isEmpty, !annotation.isMalformed { return }
    let reader = OptionReader(annotation)
    for (label, option) in reader.options(Label.self) {
      locations[label] = option.location
      read(label, option, with: reader)
    }
    if annotation.kind == .factory {
      refuse([.lifetime, .runtime, .eager, .cleanup, .start, .decorates], for: .factory, with: reader)
    } else if decorated != nil {
      refuse(Self.refusedByDecorators, for: .decorator, with: reader)
    }
    if !reader.hasFailed { checkCombination(with: reader) }
    faults = reader.faults
    isValid = !reader.hasFailed
  }

  /// A decorator takes all this from the binding that it wraps.
  static let refusedByDecorators: [Label] = [.as, .lifetime, .runtime, .named, .into, .key, .in, .environment]

  var lifetime: Lifetime {
    switch writtenLifetime {
    case .shared: .shared
    case .transient: .transient
    case .weak: runtime.isEmpty ? .weak : .weakPerArguments
    case nil: runtime.isEmpty ? .shared : .transient
    }
  }

  private mutating func read(_ label: Label, _ option: Annotation.Option, with reader: OptionReader) {
    switch label {
    case .as: offered = reader.types(option)
    case .lifetime: writtenLifetime = reader.choice(option)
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
    case .environment: environment = Self.supply(option.value, with: reader).map { Written($0, at: option.location) }
    }
  }

  private mutating func readChoices(_ option: Annotation.Option, with reader: OptionReader) {
    guard case .pairs(let pairs) = option.value.form else {
      return reader.fail(.notPairs(at: option.value.location))
    }
    for pair in pairs {
      guard let parameter = reader.name(pair.key, for: option) else { continue }
      let syntax = pair.value.syntax ?? ExpressionSyntax(text: "")
      let choice: Parameter.Choice
      switch (pair.value.form, OptionReader.word(pair.value)) {
      case (.string(let text), _): choice = .literal("\"\(text)\"")
      case (.number(let text), _): choice = .literal(text)
      case (_, "default") where !syntax.text.hasPrefix("."): choice = .defaultValue
      case (_, let word?) where ["true", "false", "nil"].contains(word): choice = .literal(word)
      case (_, let word?) where !syntax.text.contains("."): choice = .binding(name: word)
      case (_, let word): choice = .expression(ScopedExpression(syntax), name: word)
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
      reader.fail(.notAKey(at: value.location))
      return nil
    }
  }

  private static func supply(_ value: OptionValue, with reader: OptionReader) -> EnvironmentOption.Supply? {
    if case .keyPath(let names) = value.form { return .keyPath(names) }
    if let isSupplied = OptionReader.word(value).flatMap(Bool.init) { return isSupplied ? .byType : .byHand }
    reader.fail(.notAnEnvironment(at: value.location))
    return nil
  }

  private func refuse(_ labels: [Label], for kind: Kind, with reader: OptionReader) {
    for label in labels {
      if let location = locations[label] { reader.fail(.refused(label, by: kind, at: location)) }
    }
  }

  private func checkCombination(with reader: OptionReader) {
    if let environment, environment.value != .byHand, lifetime != .shared {
      let cause: Label = runtime.isEmpty ? .lifetime : .runtime
      reader.fail(.environmentNeedsSharedBinding(cause: cause, at: environment.location))
    }
    // `eager: false` asks for nothing.
    let needingStorage: [Label] = isEager ? [.eager, .cleanup] : [.cleanup]
    switch lifetime {
    case .weak: return refuse(needingStorage, for: .weak, with: reader)
    case .weakPerArguments: return refuse(needingStorage + [.into], for: .weak, with: reader)
    case .shared:
      if let location = locations[.runtime] { reader.fail(.sharedWithRuntime(at: location)) }
    case .transient:
      let cause: Label = runtime.isEmpty ? .lifetime : .runtime
      for label in needingStorage {
        if let location = locations[label] { reader.fail(.needsSharedBinding(label, cause: cause, at: location)) }
      }
    }
    if let location = locations[.into], !runtime.isEmpty { reader.fail(.memberWithRuntime(at: location)) }
  }
}

extension Annotation {
  func option(_ label: BindingOptions.Label) -> Option? { options.first { $0.label == label.rawValue } }
}

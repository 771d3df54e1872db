import DIGenCore

/// The calls that may take an `@autoclosure`, and so may evaluate an argument later, often or never.
struct DeferringCalls {
  private static let unscannedCallees = ["StateObject", "assert", "precondition", "debug", "info", "log"]

  private let codebase: Codebase
  /// The names of functions, of types, and of those types' aliases.
  private let callees: Set<String>
  private let hasTypes: Bool

  init(_ codebase: Codebase) {
    self.codebase = codebase
    let declarations = codebase.places(of: "autoclosure").compactMap(\.declaration)
    let initialized = declarations.filter { $0.isInitializer || $0.type != nil }.compactMap(\.owner)
    // A memberwise initializer takes a value as its property's wrapper does, and `@StateObject` takes an autoclosure.
    let wrapping = codebase.typesWithWrappedProperties.filter { $0.kind == .declared(.struct) }
    let types = initialized + initialized.flatMap(codebase.subclasses) + wrapping
    let functions = declarations.filter { !$0.isInitializer }.map(\.name)
    callees = Set((types.map(\.name) + Self.unscannedCallees).flatMap(codebase.names(ofType:)) + functions)
    hasTypes = !types.isEmpty
  }

  func mayDefer(argumentsAt opener: Int, in registration: Registration) -> Bool {
    let list = registration.list
    let name = Self.name(before: opener, in: list)
    guard list.word(name) == "init" else { return callees.contains(list.word(name)) }
    let dot = name - 1
    let receiver = Self.name(before: dot, in: list)
    if list.isCapitalized(receiver), list.touchesPrevious(dot) { return callees.contains(list.word(receiver)) }
    let isResult = registration.body.flatMap(list.onlyExpression)?.lowerBound == dot
    guard isResult, let type = registration.type.map(codebase.program.types.unwrapped) else { return hasTypes }
    return codebase.program.types.symbol(of: type).map { callees.contains($0.name) } ?? hasTypes
  }

  /// It passes over generic arguments.
  private static func name(before index: Int, in list: TokenList) -> Int {
    // A `>` that stands apart is a comparison.
    list.touchesPrevious(index) ? list.name(endingAt: index - 1) : index - 1
  }
}

/// How code uses the override of an accessor that it doesn't ask itself, and whose effects or isolation it may lack.
///
/// A property's override is a value, which any code can use. A method's is a function like the method.
struct OverrideCall {
  enum Use {
    case value(Expression)
    /// The override can't be called here, so this expression stops the program.
    case stop(Expression)
  }

  private let accessor: Accessor
  private let user: Binding
  private let shortfall: Allowance.Shortfall?
  private let layout: Layout

  init(of accessor: Accessor, by user: Binding, lacking shortfall: Allowance.Shortfall?, layout: Layout) {
    self.accessor = accessor
    self.user = user
    self.shortfall = shortfall
    self.layout = layout
  }

  /// What the accessor's slot holds must be bound to `local`.
  func use(_ local: String, passing values: [Expression]) -> Use {
    let value = layout.overrideValue(of: accessor, named: local, passing: values)
    guard accessor.form == .method, let shortfall else { return .value(value) }
    switch shortfall {
    case .throwing: return .value(stoppingIfThrown(value).marked(shortfall.remainder(of: accessor)))
    case .awaiting: return .stop(stop("is async, so synchronous code can't call it for '\(user.title)'."))
    case .mainActor: return .stop(stop("is on the main actor, so nonisolated code can't call it for '\(user.title)'."))
    }
  }

  /// For an accessor that has no binding in this profile: its override or `nil`, without `try` or `await`.
  func inVacancy(passing values: [Expression], in body: Body, isEscaping: Bool = false) -> CallPlanner.Value {
    let asked = body.ask(accessor, passing: values, isRequired: false, isEscaping: isEscaping)
    guard let shortfall else { return .init(expression: asked, effects: accessor.effects) }
    if accessor.form == .method, shortfall == .throwing {
      return .init(
        expression: stoppingIfThrown(asked.marked(accessor.effects)), effects: shortfall.remainder(of: accessor))
    }
    let local = "stored"
    let transform: Expression.Closure =
      switch use(local, passing: values) {
      case .value(let value): .init(parameters: [local], body: value)
      case .stop(let stop): .init(parameters: ["_"], body: stop)
      }
    let override = body.nearestOverride(of: accessor, isEscaping: isEscaping)
    let value = Expression.member(override, "flatMap").called([.init(value: .closure(transform))])
    return .init(expression: .coerced(value, layout.type(of: accessor)))
  }

  var stopForAvailability: Expression {
    stop("needs a newer system than '\(user.title)' does, so it can't be used there.")
  }

  private func stoppingIfThrown(_ call: Expression) -> Expression {
    let stop = stop(saying: [opening + "threw ", ", but the code that called it for '\(user.title)' can't throw."])
    let attempt = Expression.spliced([.text("do { return "), call, .text(" } catch { "), stop, .text(" }")])
    return Expression.closure(.init(body: attempt)).called()
  }

  private var opening: String { "The override of '\(accessor.memberName)' " }

  private func stop(_ reason: String) -> Expression { stop(saying: [opening + reason]) }

  /// The error that was caught stands between the pieces. Unlike a precondition, this prints in optimized code too.
  private func stop(saying pieces: [String]) -> Expression {
    let contents = pieces.map { Identifier.stringLiteral($0).dropFirst().dropLast() }
    let message = Expression.text("\"" + contents.joined(separator: "\\(error)") + "\"")
    let isModuleHidden = layout.names.hiddenModules.contains("Swift")
    let function = Expression.global("fatalError", isModuleHidden ? .selector("Swift") : .module("Swift"))
    return function.called([.init(value: message)])
  }
}

extension Expression {
  fileprivate static func text(_ text: String) -> Expression { .source(SourceValue(text)) }
}

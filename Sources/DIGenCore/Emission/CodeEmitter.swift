/// Prints members, statements and expressions.
final class CodeEmitter {
  /// Words that may start something other than a name, unless `self.` stands before them.
  private static let contextualKeywords: Set<String> = [
    "async", "unsafe", "copy", "consume", "borrow", "any", "some", "each", "yield", "then", "discard", "get", "set",
    "willSet", "didSet", "read", "modify", "mutating", "nonmutating", "_read", "_modify",
  ]

  let plan: ModulePlan
  let types: TypeSpeller
  /// Inside a closure that escapes, a member needs `self`.
  var isEscaping = false
  /// The member that is being printed handles values of an unsafe type.
  var isUnsafe = false
  private var isInUsersFile = false
  private var typeTexts: [TypeID: String] = [:]

  init(_ plan: ModulePlan) {
    self.plan = plan
    var speller = TypeSpeller(table: plan.types.table, isForCode: true) { Self.name(ofRoot: $0, in: plan.types) }
    if plan.names.hidden.contains("MainActor") { speller.mainActorName = "_Concurrency.MainActor" }
    types = speller
  }

  var storage: String { own(plan.names[.storage]) }
  let task = "_Concurrency.Task"

  func text(_ type: TypeID) -> String {
    if let known = typeTexts[type] { return known }
    let text = types.text(type)
    typeTexts[type] = text
    return text
  }

  /// One of the toolchain's names, behind its module's if the user has declared it too.
  func standard(_ name: String) -> String {
    guard plan.names.hidden.contains(name) else { return name }
    let module = ["MainActor": "_Concurrency", "DispatchSemaphore": "Dispatch"][name] ?? "Swift"
    return qualified(name, by: module)
  }

  /// One of the toolchain's names, behind its module's.
  func qualified(_ name: String, by module: String = "Swift") -> String {
    module + (plan.names.hiddenModules.contains(module) ? "::" : ".") + name
  }

  /// As it stands in front of a declaration.
  func prefix(_ isolation: Isolation) -> String {
    isolation == .mainActor ? "@\(standard("MainActor")) " : "nonisolated "
  }

  /// Until `endLocation`, the compiler reports errors there.
  func begin(_ location: SourceLocation, in printer: inout Printer) {
    printer.line("#sourceLocation(file: \(Identifier.stringLiteral(location.path)), line: \(location.line))")
    isInUsersFile = true
  }

  /// The directives don't nest, so an inner one may have ended it already.
  func endLocation(in printer: inout Printer) {
    if isInUsersFile { printer.line("#sourceLocation()") }
    isInUsersFile = false
  }

  /// The slot's key path.
  func text(_ slot: Slot) -> String { "\\." + Identifier.escaped(slot.name) }

  func text(_ expression: Expression) -> String {
    switch expression {
    case .name(let name): return Identifier.escaped(name)
    case .source(let value): return value.parts.map(text).joined()
    case .container: return "self"
    case .own(let name, let isExplicit): return own(name, isExplicit: isExplicit)
    case .type(let type): return types.constraint(type)
    case .global(let name, let qualifier): return (qualifier?.prefix ?? "") + Identifier.escaped(name)
    case .member(let base, "init"): return operand(base) + ".init"
    case .member(let base, let name): return operand(base) + "." + Identifier.escaped(name)
    case .chained(let base): return operand(base) + "?"
    case .forced(let base): return operand(base) + "!"
    case .spliced(let pieces): return pieces.map(text).joined()
    case .call(let callee, let arguments):
      let list = arguments.map { ($0.label.map { Identifier.label($0) + ": " } ?? "") + text($0.value) }
      return operand(callee) + "(" + list.joined(separator: ", ") + ")"
    case .reference(let base, let labels):
      return operand(base)
        + (labels.isEmpty ? "" : "(\(labels.map { ($0.map(Identifier.label) ?? "_") + ":" }.joined()))")
    case .coerced(let value, let type): return operand(value) + " as " + text(type)
    case .marked(let effects, let value): return effects.markers + text(value)
    case .closure(let closure): return text(closure)
    case .either(let first, let second): return text(first) + " ?? " + text(second)
    case .array(let elements): return "[" + elements.map(text).joined(separator: ", ") + "]"
    case .borrowed(let name): return "&" + name
    case .cleaned: return "$0"
    case .failure: return "$1"
    case .override(let slot, let owner):
      let storage = owner.map { $0 + "." + plan.names[.storage] } ?? storage
      return "\(storage).slots.\(Identifier.escaped(slot.name)).value"
    case .started(let slot, let mayBeHandedOver):
      return "\(storage).\(mayBeHandedOver ? "startedOrHandedOver" : "started")(\(text(slot)))"
    case .castMember(let value, let type): return "\(storage).member(\(text(value)), as: (\(text(type))).self)"
    case .awaited(let value): return "\(storage).awaited(\(text(value)))"
    }
  }

  /// The text around a whole expression, which marks it where that is needed.
  var unsafeBrackets: (opening: String, closing: String) {
    isUnsafe ? ("unsafe \(plan.names[type: .unsafeValues]).use(", ")") : ("", "")
  }

  /// An expression that is no part of a larger one.
  func whole(_ expression: String) -> String {
    guard isUnsafe else { return expression }
    return unsafeBrackets.opening + expression + unsafeBrackets.closing
  }

  func own(_ name: String, isExplicit: Bool = false) -> String {
    let escaped = Identifier.escaped(name)
    let isBare =
      !isExplicit && !isEscaping && escaped.utf8.count == name.utf8.count
      && (name.utf8.count > 11 || !Self.contextualKeywords.contains(name))
    return isBare ? name : "self." + escaped
  }

  func escaping<Result>(_ isEscaping: Bool = true, _ body: () -> Result) -> Result {
    let outer = self.isEscaping
    self.isEscaping = outer || isEscaping
    defer { self.isEscaping = outer }
    return body()
  }

  private func operand(_ expression: Expression) -> String {
    switch expression {
    case .coerced, .marked, .either, .spliced: "(" + text(expression) + ")"
    default: text(expression)
    }
  }

  private func text(_ part: SourceValue.Part) -> String {
    switch part {
    case .text(let text): text
    case .type(let type): types.constraint(type)
    case .genericArgument(let type): types.operand(type)
    // Planning has put other parts in their place.
    case .global, .mention, .unscoped: ""
    }
  }

  private func text(_ closure: Expression.Closure) -> String {
    var head = closure.isolation.map { [$0 == .mainActor ? "@" + standard("MainActor") : "@Sendable"] } ?? []
    let names = closure.parameters.map(Identifier.escaped).joined(separator: ", ")
    var body = escaping { whole(text(closure.body)) }
    if let function = closure.typedThrows.flatMap(plan.types.table.function), let thrown = function.thrownType.map(text)
    {
      head.append("(\(names))\(function.effects.specifiers)(\(thrown)) -> \(text(function.result))")
      let stop = standard("fatalError") + "(\"A closure with typed throws got another error: \\(error)\")"
      body = "do { return \(body) } catch { guard let typed = error as? \(thrown) else { \(stop) }; throw typed }"
    } else if !names.isEmpty {
      head.append(names)
    }
    return "{ " + (head.isEmpty ? "" : head.joined(separator: " ") + " in ") + body + " }"
  }

  private static func name(ofRoot symbol: Symbol, in names: TypeNames) -> String {
    guard let root = names.roots[symbol] else { return Identifier.escaped(symbol.name) }
    let speller = TypeSpeller(table: names.table, isForCode: true) { name(ofRoot: $0, in: names) }
    return (root.owner.map { speller.constraint($0) + "." } ?? root.qualifier?.prefix ?? "")
      + Identifier.escaped(root.name)
  }
}

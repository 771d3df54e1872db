/// Prints a mock's `Stubs`, and has its `Calls` printed.
struct MockFieldsEmitter {
  let plan: MockPlan
  let code: CodeEmitter

  /// A property that has no other behind it.
  private struct Storage {
    var access: String
    var name: String
    var type: String
    var initial: String?
  }

  func emit(into printer: inout Printer) {
    let access = plan.access.prefix
    printer.line("\(access)typealias Calls = \(code.plan.names[type: .calls])<\(CallKeysEmitter.typeName)>")
    guard plan.hasHeldFields else { return emitStructs(isolation: "nonisolated ", into: &printer) }
    for name in ["Stubs", CallKeysEmitter.typeName] { printer.line("\(access)typealias \(name) = _Fields.\(name)") }
    // Swift 5 warns of a property wrapper in a type that is marked `nonisolated`.
    printer.lines("\n/// What is nested in an actor has no isolation, whatever the module's default is.")
    printer.block("\(access)actor _Fields {") { printer in
      emitStructs(isolation: "", into: &printer)
      printer.blankLine()
      for field in plan.stubs where field.holder != nil {
        printer.only(if: field.condition) { emitHolder(of: field, into: &$0) }
      }
    }
  }

  private func emitStructs(isolation: String, into printer: inout Printer) {
    let safety = plan.stubs.contains(where: \.isUnsafe) ? "@safe " : ""
    printer.blankLine()
    printer.block("\(safety)\(isolation)\(plan.access.prefix)struct Stubs {") { printer in
      for field in plan.stubs { printer.only(if: field.condition) { emit(field, into: &$0) } }
      printer.line("fileprivate var \(plan.assignedName) = \(code.plan.names[type: .assignments])<Self>()")
      printer.line("fileprivate init() {}")
    }
    printer.blankLine()
    CallKeysEmitter(plan: plan, code: code).emit(isolation: isolation, into: &printer)
  }

  private func emitHolder(of field: MockPlan.Field, into printer: inout Printer) {
    let (access, type) = (plan.access.prefix, code.text(field.type))
    switch field.holder {
    case .own(let name)?:
      printer.line(
        "@propertyWrapper \(access)struct \(name) { \(access)var wrappedValue: \(type); \(access)init() {} }")
    case .shared(let name)?:
      let parent = code.plan.names[type: .fieldType]
      printer.line("nonisolated \(access)enum \(name): \(parent) { \(access)typealias Value = \(type) }")
    case nil: break
    }
  }

  private func emit(_ field: MockPlan.Field, heldBy holder: MockPlan.Holder, into printer: inout Printer) {
    let wrapper =
      switch holder {
      case .own(let name): name
      case .shared(let name): "\(code.plan.names[type: .fields]).Field<\(name)>"
      }
    let declaration = "@\(wrapper) \(plan.access.prefix)var \(Identifier.escaped(field.name)): \(code.text(field.type))"
    printer.line("\(declaration) \(observer(of: "_" + field.name, for: field))")
  }

  private func emit(_ field: MockPlan.Field, into printer: inout Printer) {
    if let holder = field.holder { return emit(field, heldBy: holder, into: &printer) }
    code.isUnsafe = field.isUnsafe
    defer { code.isUnsafe = false }
    let type = code.text(field.type)
    let initial = field.initial.map(code.text)
    guard let backing = field.backing else {
      let storage = Storage(access: plan.access.prefix, name: field.name, type: type, initial: initial)
      return emit(storage, of: field, into: &printer)
    }
    let attributes = Self.attributes(field.availability)
    printer.block("\(attributes)\(plan.access.prefix)var \(Identifier.escaped(field.name)): \(type) {") { printer in
      for accessor in accessors(of: backing, initial: initial ?? "nil") { printer.line(accessor) }
    }
    emit(storage(of: backing, for: type), of: field, into: &printer)
    guard let wrapper = backing.wrapper else { return }
    printer.line("\(attributes)nonisolated fileprivate struct \(Identifier.escaped(wrapper)) { let value: \(type) }")
  }

  private func accessors(of backing: MockPlan.Backing, initial: String) -> [String] {
    let name = Identifier.escaped(backing.name)
    guard let wrapper = backing.wrapper.map(Identifier.escaped) else {
      return [
        "get { if let value = \(code.whole(name)) { \(code.whole("value")) } else { \(code.whole(initial)) } }",
        "set { \(code.whole("\(name) = .some(newValue)")) }",
      ]
    }
    return [
      "get { if let stub = \(name) { stub.value } else { \(initial) } }",
      "set { \(name) = \(wrapper)(value: newValue) }",
    ]
  }

  private func storage(of backing: MockPlan.Backing, for type: String) -> Storage {
    let held = backing.wrapper.map(Identifier.escaped) ?? type
    return Storage(access: "fileprivate ", name: backing.name, type: held + "?", initial: nil)
  }

  private func emit(_ storage: Storage, of field: MockPlan.Field, into printer: inout Printer) {
    let availability = field.availability
    let name = Identifier.escaped(storage.name)
    let attributes = Self.attributes(availability)
    let declaration = "\(attributes)\(storage.access)var \(name): \(storage.type)"
    if availability.isEmpty {
      let initial = storage.initial.map { " = " + code.whole($0) } ?? ""
      return printer.line("\(declaration)\(initial) \(observer(of: name, for: field))")
    }
    let box = Identifier.escaped("_Box_" + storage.name)
    let boxed = Identifier.escaped("_boxed_" + storage.name)
    printer.block(declaration + " {") {
      $0.line("get { if let box = \(boxed) as? \(box) { box.value } else { \(storage.initial ?? "nil") } }")
      $0.line("set { \(boxed) = \(box)(value: newValue) }")
    }
    printer.line("\(attributes)nonisolated private struct \(box) { let value: \(storage.type) }")
    printer.line("private var \(boxed): Any? \(observer(of: boxed, for: field))")
  }

  /// Notes an assignment with a closure. A key path would need the property's type described at run time.
  private func observer(of name: String, for field: MockPlan.Field) -> String {
    let property = field.isObserved ? "(\(Identifier.stringLiteral(field.name)))" : ""
    return "{ didSet { \(plan.assignedName).note\(property) { \(code.whole("$0.\(name) = $1.\(name)")) } } }"
  }

  private static func attributes(_ availability: Availability) -> String {
    availability.attributes.map { $0 + " " }.joined()
  }
}

/// Prints a mock's `Stubs` or its `Calls`.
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

  func emit(_ fields: [MockPlan.Field], as name: String, into printer: inout Printer) {
    printer.blankLine()
    printer.block("nonisolated \(plan.access.prefix)struct \(name) {") { printer in
      for field in fields { printer.only(if: field.condition) { emit(field, into: &$0) } }
      let state = "\(code.plan.names[type: .mockState])<Stubs, Calls>"
      printer.line("fileprivate var \(plan.assignedName): \(state).Assignments<Self>?")
      printer.line("fileprivate init() {}")
    }
  }

  private func emit(_ field: MockPlan.Field, into printer: inout Printer) {
    let type = code.text(field.type)
    let initial = field.initial.map(code.text)
    guard let backing = field.backing else {
      let storage = Storage(access: plan.access.prefix, name: field.name, type: type, initial: initial)
      return emit(storage, availability: field.availability, into: &printer)
    }
    let attributes = Self.attributes(field.availability)
    printer.block("\(attributes)\(plan.access.prefix)var \(Identifier.escaped(field.name)): \(type) {") { printer in
      for accessor in accessors(of: backing, initial: initial ?? "nil") { printer.line(accessor) }
    }
    emit(storage(of: backing, for: type), availability: field.availability, into: &printer)
    guard let wrapper = backing.wrapper else { return }
    let wrapped = backing.shape == .array ? type.dropFirst().dropLast() : type[...]
    printer.line("\(attributes)nonisolated fileprivate struct \(Identifier.escaped(wrapper)) { let value: \(wrapped) }")
  }

  private func accessors(of backing: MockPlan.Backing, initial: String) -> [String] {
    let name = Identifier.escaped(backing.name)
    switch (backing.shape, backing.wrapper.map(Identifier.escaped)) {
    case (.optional, nil):
      return ["get { if let value = \(name) { value } else { \(initial) } }", "set { \(name) = .some(newValue) }"]
    case (.optional, let wrapper?):
      return [
        "get { if let stub = \(name) { stub.value } else { \(initial) } }",
        "set { \(name) = \(wrapper)(value: newValue) }",
      ]
    case (.array, _):
      return ["get { \(name).map { $0.value } }", "set { \(name) = newValue.map { .init(value: $0) } }"]
    }
  }

  private func storage(of backing: MockPlan.Backing, for type: String) -> Storage {
    let held = backing.wrapper.map(Identifier.escaped) ?? type
    switch backing.shape {
    case .optional: return Storage(access: "fileprivate ", name: backing.name, type: held + "?", initial: nil)
    case .array: return Storage(access: "fileprivate ", name: backing.name, type: "[\(held)]", initial: "[]")
    }
  }

  private func emit(_ storage: Storage, availability: Availability, into printer: inout Printer) {
    let name = Identifier.escaped(storage.name)
    let attributes = Self.attributes(availability)
    let declaration = "\(attributes)\(storage.access)var \(name): \(storage.type)"
    if availability.isEmpty {
      let initial = storage.initial.map { " = " + $0 } ?? ""
      return printer.line("\(declaration)\(initial) \(observer(of: name))")
    }
    let box = Identifier.escaped("_Box_" + storage.name)
    let boxed = Identifier.escaped("_boxed_" + storage.name)
    printer.block(declaration + " {") {
      $0.line("get { if let box = \(boxed) as? \(box) { box.value } else { \(storage.initial ?? "nil") } }")
      $0.line("set { \(boxed) = \(box)(value: newValue) }")
    }
    printer.line("\(attributes)nonisolated private struct \(box) { let value: \(storage.type) }")
    printer.line("private var \(boxed): Any? \(observer(of: boxed))")
  }

  /// Notes an assignment with a closure. A key path would need the property's type described at run time.
  private func observer(of name: String) -> String {
    "{ didSet { \(plan.assignedName)?.note { $0.\(name) = $1.\(name) } } }"
  }

  private static func attributes(_ availability: Availability) -> String {
    availability.attributes.map { $0 + " " }.joined()
  }
}

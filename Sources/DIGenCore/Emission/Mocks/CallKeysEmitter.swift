/// Prints the struct that has a key for each array in a mock's `calls`.
struct CallKeysEmitter {
  static let typeName = "_CallKeys"

  let plan: MockPlan
  let code: CodeEmitter

  private var access: String { plan.access.prefix }

  func emit(isolation: String, into printer: inout Printer) {
    printer.block("\(isolation)\(access)struct \(Self.typeName) {") { printer in
      for key in plan.calls { printer.only(if: key.condition) { emit(key, into: &$0) } }
      printer.line("fileprivate init() {}")
    }
  }

  private func emit(_ key: MockPlan.CallKey, into printer: inout Printer) {
    code.isUnsafe = key.isUnsafe
    defer { code.isUnsafe = false }
    let attributes = key.availability.attributes.map { $0 + " " }.joined()
    let element = code.text(key.element)
    let declaration = "\(attributes)\(access)var \(Identifier.escaped(key.name)): \(keyType(of: element))"
    let name = Identifier.stringLiteral(key.name)
    switch key.form {
    case .plain:
      printer.line("\(declaration) { \(code.whole(name)) }")
    case .held(let kind):
      let parent = code.plan.names[type: .fieldType]
      printer.line("@\(code.plan.names[type: .fields]).Field<\(kind)>(\(name)) \(declaration)")
      printer.line(
        "nonisolated \(access)enum \(kind): \(parent) { \(access)typealias Value = \(keyType(of: element)) }")
    case .wrapped(let hiddenKey, let wrapper):
      let (hiddenKey, wrapper) = (Identifier.escaped(hiddenKey), Identifier.escaped(wrapper))
      printer.line("\(declaration) { .init(\(hiddenKey), unwrap: { $0.value }, wrap: { .init(value: $0) }) }")
      printer.line("\(attributes)fileprivate var \(hiddenKey): \(keyType(of: wrapper)) { \(name) }")
      printer.line("\(attributes)nonisolated fileprivate struct \(wrapper) { let value: \(element) }")
    }
  }

  private func keyType(of element: String) -> String { "\(code.plan.names[type: .callKey])<\(element)>" }
}

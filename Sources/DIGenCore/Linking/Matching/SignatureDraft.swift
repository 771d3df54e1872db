/// A binding's runtime parameters, in the order in which its own parameters come to need them.
struct SignatureDraft {
  let binding: WiredBinding
  private(set) var parameters: [RuntimeParameter] = []
  /// The words of `runtime:` that have turned out to mean something.
  private(set) var usedNames: Set<String> = []
  /// The names under which its dependencies could be passed something.
  var passableNames: [String] = []
  /// No fault elsewhere hides a dependency's runtime parameters.
  var isComplete = true
  /// It fails to pass something down, so its signature will change once that is mended.
  var isCutShort = false

  private let program: Program
  private let containers: ContainerTree
  private var ownSlots: [Int: Int] = [:]
  private var passedSlots: [String: Int] = [:]

  init(binding: WiredBinding, program: Program, containers: ContainerTree) {
    self.binding = binding
    self.program = program
    self.containers = containers
  }

  /// The place in the signature of the binding's own parameter at that position.
  mutating func slot(forOwn position: Int) -> Int {
    // Earlier ones first, so that its own parameters keep their order.
    for earlier in 0...position where binding.links.parameters[earlier].isRuntime && ownSlots[earlier] == nil {
      let own = binding.links.parameters[earlier]
      usedNames.formUnion(own.askedNames)
      ownSlots[earlier] = parameters.count
      parameters.append(
        RuntimeParameter(
          label: own.label, name: own.name, type: own.type,
          specifiers: own.specifiers.intersection([.escaping, .sending]), defaultValue: defaultValue(of: own)))
    }
    return ownSlots[position] ?? 0
  }

  /// The place in the signature of what is passed down to a dependency under that word.
  mutating func slot(for runtime: RuntimeParameter, named word: String) -> Int {
    if let own = binding.links.parameters.firstIndex(where: { $0.isRuntime && $0.isCalled(word) }) {
      let slot = slot(forOwn: own)
      parameters[slot].specifiers.formUnion(runtime.specifiers)
      return slot
    }
    if let slot = passedSlots[word] { return slot }
    usedNames.insert(word)
    passedSlots[word] = parameters.count
    parameters.append(runtime)
    return parameters.count - 1
  }

  /// The default stands in the accessor's signature, so it must be as visible as any container.
  private func defaultValue(of parameter: Parameter) -> SourceValue? {
    guard parameter.defaultValue != nil, let scope = binding.shared.value.callee?.scope else { return nil }
    let access = containers.all.map(\.access).max() ?? .internal
    return program.writableDefault(of: parameter, in: scope, access: access)
  }
}

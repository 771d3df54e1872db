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
  /// The places in the signature whose argument goes to more than one callee.
  private var sharedSlots: Set<Int> = []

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
          specifiers: own.specifiers.intersection([.escaping, .sending, .ownership]),
          defaultValue: defaultValue(of: own)))
    }
    return ownSlots[position] ?? 0
  }

  /// The place in the signature of what is passed down to a dependency under that word.
  mutating func slot(for runtime: RuntimeParameter, named word: String) -> Int {
    if let own = binding.links.parameters.firstIndex(where: { $0.isRuntime && $0.isCalled(word) }) {
      let slot = slot(forOwn: own)
      parameters[slot].specifiers.formUnion(runtime.specifiers)
      sharedSlots.insert(slot)
      return slot
    }
    if let slot = passedSlots[word] {
      parameters[slot].specifiers.formUnion(runtime.specifiers.intersection(.ownership))
      // One signature can't have two default values, so the caller has to choose.
      if let other = runtime.defaultValue, other != parameters[slot].defaultValue {
        parameters[slot].defaultValue = nil
      }
      sharedSlots.insert(slot)
      return slot
    }
    usedNames.insert(word)
    passedSlots[word] = parameters.count
    parameters.append(runtime)
    return parameters.count - 1
  }

  /// The signature, with `borrowing` and `consuming` only where they may be needed, since Swift refuses to copy such a
  /// parameter even if its type allows that. `isReplaced` says that another binding may get the same arguments.
  func finished(isReplaced: Bool) -> [RuntimeParameter] {
    var finished = parameters
    for slot in finished.indices where !finished[slot].specifiers.isDisjoint(with: .ownership) {
      let mayNeedCopy = isReplaced || sharedSlots.contains(slot) || binding.shared.value.lifetime.isWeak
      let copyability = program.copyability(of: finished[slot].type)
      if copyability == .copyable || copyability == .unknown && mayNeedCopy {
        finished[slot].specifiers.subtract(.ownership)
      } else if finished[slot].specifiers.contains(.consuming) {
        finished[slot].specifiers.remove(.borrowing)
      }
    }
    return finished
  }

  /// The default stands in the accessor's signature, so it must be as visible as any container.
  private func defaultValue(of parameter: Parameter) -> SourceValue? {
    guard parameter.defaultValue != nil, let callee = binding.shared.value.callee else { return nil }
    let access = containers.all.map(\.access).max() ?? .internal
    return DefaultValueWriter(for: callee, in: program, access: access).value(of: parameter)
  }
}

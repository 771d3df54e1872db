/// Warns of each view that reads a bound type from its environment, where nothing says who supplies that.
struct ViewReadCheck {
  private struct DroppedKeyPath {
    var key: EnvironmentKey
    var option: EnvironmentOption
    var type: TypeID
    var binding: Definition
  }

  private let wiring: Wiring
  private let definitions: Definitions
  /// The accessors of annotated bindings, by their type without optionals.
  private let accessors: [TypeID: [WiredAccessor]]
  /// The same for the bindings that there would be without `roots:`.
  private let declared: [TypeID: [Definition]]
  /// The bindings that have `as:`, by the type that they build.
  private let behindOtherTypes: [TypeID: [Definition]]
  private let droppedKeyPaths: [DroppedKeyPath]

  private var program: Program { wiring.program }

  static func warnings(in wiring: Wiring, of definitions: Definitions) -> [Diagnostic] {
    // A module with only mocking containers leaves this to the app.
    guard definitions.wantsRoot else { return [] }
    let hasOption = { (binding: Definition) in binding.offers.contains { $0.environment != nil } }
    guard definitions.bindings.contains(where: hasOption) || definitions.templates.all.contains(where: hasOption) else {
      return []
    }
    let check = ViewReadCheck(wiring, of: definitions)
    return wiring.program.viewReads.compactMap(check.warning(for:))
  }

  private init(_ wiring: Wiring, of definitions: Definitions) {
    self.wiring = wiring
    self.definitions = definitions
    let annotated = wiring.accessors.filter { !$0.isHidden && wiring.primary(of: $0).isAnnotated }
    accessors = Dictionary(grouping: annotated) { wiring.types.unwrapped($0.type) }
    var declared: [TypeID: [Definition]] = [:]
    for binding in definitions.bindings where !definitions.roots.isEmpty {
      for offer in binding.offers { declared[wiring.types.unwrapped(offer.type), default: []].append(binding) }
    }
    self.declared = declared
    let disguised = definitions.bindings.filter { binding in binding.offers.contains { $0.type != binding.type } }
    behindOtherTypes = Dictionary(grouping: disguised) { wiring.types.unwrapped($0.type) }
    droppedKeyPaths = Self.droppedKeyPaths(in: wiring, of: definitions)
  }

  private func warning(for read: ViewRead) -> Diagnostic? {
    guard case .type(let type) = read.key else { return warning(forKeyPathOf: read) }
    guard read.isRequired else { return nil }
    guard let candidates = accessors[type] else { return warning(for: read, ofAbsent: type) }
    let settling = candidates.flatMap(\.environment).filter { $0.supply == .byType || $0.supply == .byHand }
    let unsettled = read.condition && !.anyOf(settling.map(\.condition))
    guard let accessor = candidates.first(where: { wiring.solver.isPossible($0.condition, and: unsettled) }) else {
      return nil
    }
    return .notInEnvironment(read, type: program.describe(type), binding: wiring.primary(of: accessor), of: accessor)
  }

  /// A key path has a default, so a view only misses a value that was meant for it, and that `roots:` has dropped.
  private func warning(forKeyPathOf read: ViewRead) -> Diagnostic? {
    let overlaps = { (key: EnvironmentKey) in key.isWithin(read.key) || read.key.isWithin(key) }
    guard let dropped = droppedKeyPaths.first(where: { overlaps($0.key) }) else { return nil }
    return .leftOutOfKeyPath(read, option: dropped.option, type: program.describe(dropped.type), dropped.binding)
  }

  private static func droppedKeyPaths(in wiring: Wiring, of definitions: Definitions) -> [DroppedKeyPath] {
    guard !definitions.roots.isEmpty, wiring.program.sources.mainModuleImports("SwiftUI") else { return [] }
    let kept = Set(wiring.accessors.flatMap(\.environment).map(\.supply))
    return definitions.bindings.flatMap { binding in
      binding.offers.compactMap { offer in
        guard let option = offer.environment, case .keyPath(let names) = option.supply else { return nil }
        if kept.contains(option.supply) { return nil }
        return DroppedKeyPath(key: .keyPath(names), option: option, type: offer.type, binding: binding)
      }
    }
  }

  /// For a type that the container has no accessor for, although a template, a dependency or an `as:` could give it.
  private func warning(for read: ViewRead, ofAbsent type: TypeID) -> Diagnostic? {
    // Without SwiftUI, the module shows no view, and its `roots:` may leave out whatever they read.
    guard program.sources.mainModuleImports("SwiftUI") else { return nil }
    let isByHand = { (binding: Definition) in binding.offers.contains { $0.environment?.supply == .byHand } }
    if let left = declared[type] {
      return left.contains(where: isByHand) ? nil : .leftOutOfEnvironment(read, type: program.describe(type), left[0])
    }
    if let behind = behindOtherTypes[type] {
      return behind.contains(where: isByHand)
        ? nil : .behindAnotherType(read, type: program.describe(type), behind[0], in: program)
    }
    if let unseen = definitions.invisibles.first(where: { !$0.hasEnvironmentOption && $0.types.contains(type) }) {
      return .unseenInEnvironment(read, type: program.describe(type), unseen)
    }
    guard let template = definitions.templates.template(giving: type, in: program), !isByHand(template) else {
      return nil
    }
    return .templateNotInEnvironment(read, type: program.describe(type), template: template)
  }
}

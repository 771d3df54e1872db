/// Plans the imports: the modules that the bindings' signatures name, or may name.
struct ImportPlanner {
  /// Apple's own modules, which are made not to clash with each other.
  static let harmless: Set<String> = ["Foundation", "SwiftUI", "Combine", "Observation", "UIKit", "AppKit"]
  private static let hasSwiftUI = Condition.atom(.test(function: "canImport", argument: "SwiftUI"))

  let graph: DependencyGraph
  private var entries: [[String]: ImportPlan] = [:]
  /// The files whose imports are all repeated, since a type of theirs may come from any of them.
  private var openFiles: Set<Int> = []
  /// The files that use one of Foundation's values, and need no other import.
  private var foundationFiles: Set<Int> = []
  private var modules: Set<Int> = []
  /// For each import, where each of its `@testable` and `@_spi` holds.
  private var widenings: [[String]: [Attribute: Condition]] = [:]
  /// The unscanned modules that may declare one name twice.
  private var strangers: Set<String> = []

  init(graph: DependencyGraph) {
    self.graph = graph
    let sources = graph.sources
    for binding in graph.generatedGraphs.flatMap(\.bindings) where binding.treatment != .replaced { note(binding) }
    if sources.mainModuleImports("SwiftUI") {
      for option in graph.generatedGraphs.lazy.flatMap(\.accessors).flatMap(\.environment) { note(option) }
    }
    for mock in graph.mocks { note(mock) }
    for maker in graph.samples.makers + graph.samples.listed.map(\.maker) { note(maker) }
    openFiles.formUnion(graph.resolver.expandedFiles)
    for file in openFiles.union(foundationFiles).sorted() {
      let imports = sources.files[file].imports.filter { isRepeatable($0, from: file) }
      let foundation = imports.filter { $0.module.hasPrefix("Foundation") }
      for item in openFiles.contains(file) || foundation.isEmpty ? imports : foundation { add(item, from: file) }
      modules.insert(sources.moduleOfFile[file])
    }
    for module in modules where module != 0 {
      if let name = sources.modules[module].name { add(module: name) }
    }
    addAttributes()
    strangers = Set(entries.keys.map { $0[0] }.filter { sources.moduleByName[$0] == nil }).subtracting(Self.harmless)
  }

  /// Whether an unscanned type of this file's could clash with one that another file's imports bring in.
  func mayClash(inFile file: Int) -> Bool {
    openFiles.contains(file) && !strangers.isSubset(of: graph.names.imports(ofFile: file).moduleNames)
  }

  mutating func add(module: String) { entries[[module], default: ImportPlan(path: [module])].condition = .always }

  /// The names that would mean a type of Apple's in the output, although a user's file may have them from a library.
  var namesTakenBySwiftUI: Set<String> {
    guard graph.sources.mainModuleImports("SwiftUI") else { return [] }
    let scoped = Set(SwiftUIImports.all.filter { !importsAll(of: $0.path[0]) }.flatMap { $0.path.dropFirst() })
    guard importsAll(of: "SwiftUI") else { return scoped }
    return scoped.union(SDKNames.swiftUI).union(importsAll(of: "Foundation") ? [] : SDKNames.foundation)
  }

  /// A scoped import would hide a namesake among the `bareNames` of unscanned types, where a whole one may not.
  mutating func add(_ plan: SwiftUIPlan, beside bareNames: Set<String>) {
    for needed in SwiftUIImports.needed(for: plan) where !importsAll(of: needed.path[0]) {
      let hidesNamesake = needed.path[0] != "Combine" && needed.path.dropFirst().contains(where: bareNames.contains)
      add(hidesNamesake ? ImportPlan(path: [needed.path[0]]) : needed, where: Self.hasSwiftUI)
    }
  }

  private func importsAll(of module: String) -> Bool {
    graph.solver.holds(entries[[module]]?.condition ?? .never, given: Self.hasSwiftUI)
  }

  /// Of XCTest only the one function, since it would bring in all of UIKit.
  mutating func add(_ framework: TestFramework, where condition: Condition) {
    let needed =
      framework == .testing
      ? ImportPlan(path: ["Testing"]) : ImportPlan(path: ["XCTest", "XCTFail"], kindKeyword: "func")
    add(needed, where: condition)
  }

  mutating func addObservation(where condition: Condition) { add(ImportPlan(path: ["Observation"]), where: condition) }

  /// A protocol's file may have `ObservableObject` through SwiftUI, which doesn't let it call the publisher's methods.
  mutating func addChangePublisher(where condition: Condition) {
    if entries.keys.contains(where: { $0.count == 1 && $0[0].hasSuffix("Combine") }) { return }
    let hasCombine = Condition.atom(.test(function: "canImport", argument: "Combine"))
    add(
      ImportPlan(path: ["Combine", "ObservableObjectPublisher"], kindKeyword: "class"), where: condition && hasCombine)
  }

  private mutating func add(_ needed: ImportPlan, where condition: Condition) {
    entries[needed.path, default: needed].condition = (entries[needed.path] ?? needed).condition || condition
  }

  func plans(exposing needed: [String: AccessLevel]) -> [ImportPlan] {
    if entries.isEmpty { return [] }
    var written: [String: [AccessLevel]] = [:]
    var implementationOnly: [String: Attribute] = [:]
    for file in graph.sources.files.indices where graph.sources.moduleOfFile[file] == 0 {
      let imports = graph.sources.files[file].imports
      for position in imports.indices {
        if let access = imports[position].header.access {
          written[imports[position].module, default: []].append(access)
        }
        for attribute in imports[position].header.attributes where attribute.name == "_implementationOnly" {
          implementationOnly[imports[position].module] = attribute
        }
      }
    }
    let plans = entries.values.filter { $0.path[0] != graph.sources.modules.first?.name }
    return plans.sorted { $0.path.lexicographicallyPrecedes($1.path) }.flatMap(widened).map { entry in
      var entry = entry
      entry.condition = graph.solver.simplified(entry.condition)
      // The compiler warns unless all of a module's files agree on this attribute.
      if let attribute = implementationOnly[entry.path[0]], !entry.attributes.contains(attribute) {
        entry.attributes.append(attribute)
      }
      // The compiler refuses a plain import beside another file's narrower one, so each file must go the same way.
      let levels = written[entry.path[0]] ?? []
      let isExplicit = levels.contains { $0 < .public }
      if let access = needed[entry.path[0]] {
        entry.access = isExplicit || levels.max() == access ? .stated(access) : .statedIfNeeded(access)
      } else if isExplicit {
        entry.access = .stated(.internal)
      }
      return entry
    }
  }

  /// The import with its `@testable` and `@_spi`. One that has an `#if` of its own gets a further line.
  private func widened(_ entry: ImportPlan) -> [ImportPlan] {
    var lines = [entry]
    let sorted = widenings[entry.path, default: [:]].sorted {
      ($0.key.name, $0.key.arguments ?? "") < ($1.key.name, $1.key.arguments ?? "")
    }
    for (attribute, condition) in sorted {
      if graph.solver.holds(condition, given: entry.condition) {
        lines[0].attributes.append(attribute)
      } else {
        var further = entry
        further.attributes.append(attribute)
        further.condition = entry.condition && condition
        lines.append(further)
      }
    }
    return lines
  }

  private mutating func note(_ binding: Binding) {
    let files =
      [binding.file] + (binding.definition.callee.map { [$0.scope.file] } ?? [])
      + (binding.definition.askedAt.map { [$0.file] } ?? [])
    if case .factory(let conformance) = binding.recipe, binding.isInUse { note(conformance) }
    if binding.writesValues { noteValues(of: binding, in: files) }
    modules.insert(graph.sources.moduleOfFile[binding.file])
    note(binding.type, in: files)
    for offer in binding.offers where offer.type != binding.type { note(offer.type, in: files) }
    for membership in binding.definition.memberships { note(membership.collection, in: files) }
    if case .function(_, .type(let owner)) = binding.recipe { note(owner, in: files) }
    if case .property(_, .type(let owner)) = binding.recipe { note(owner, in: files) }
    let parameters = binding.links.parameters
    for position in parameters.indices where parameters[position].matches.contains(where: \.isWritten) {
      note(parameters[position].type, in: files)
    }
    for hook in binding.definition.cleanups + binding.definition.starts where binding.isInUse {
      if let file = hook.file {
        modules.insert(graph.sources.moduleOfFile[file])
      } else {
        openFiles.formUnion(files)
      }
    }
  }

  private mutating func noteValues(of binding: Binding, in files: [Int]) {
    for parameter in binding.links.parameters where parameter.writtenValue != nil {
      openFiles.formUnion(files)
      if let file = parameter.expression?.file { openFiles.insert(file) }
    }
    for value in binding.writtenValues + binding.runtimeDefaults {
      for type in value.types { note(type, in: files) }
      modules.formUnion(value.globals.map(\.module))
    }
    for position in binding.traits.pin.defaults.keys { note(binding.links.parameters[position].type, in: files) }
  }

  /// The module that extends `EnvironmentValues` must be in sight. If none that is scanned does, any import may.
  private mutating func note(_ option: EnvironmentOption) {
    guard case .keyPath(let names) = option.supply else { return }
    let declarations = graph.program.environmentProperties(startingPath: names)
    modules.formUnion(declarations.map { graph.sources.moduleOfFile[$0.scope.file] })
    if declarations.isEmpty { openFiles.insert(option.place.file) }
    if names.count > 1 { openFiles.formUnion(declarations.map(\.scope.file)) }
  }

  private mutating func note(_ mock: Mock) {
    guard case .success(let conformance) = mock.conformance else { return }
    for symbol in mock.protocols { note(graph.types.nominal(symbol), in: Array(conformance.files)) }
    if let value = mock.value { note(value.type, in: Array(conformance.files)) }
    note(conformance)
  }

  private mutating func note(_ maker: SampleMaker) {
    modules.insert(graph.sources.moduleOfFile[maker.target.file])
    for type in maker.writtenTypes(in: graph.types) {
      note(type, in: [maker.target.file])
      note(graph.types.canonical(type), in: [maker.target.file])
    }
  }

  private mutating func note(_ conformance: Conformance) {
    // Any of its file's imports may declare an operator.
    for requirement in conformance.requirements where requirement.kind == .operator {
      if !["==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/"].contains(requirement.name) {
        openFiles.insert(requirement.file)
      }
    }
    let files = Array(conformance.files)
    modules.formUnion(files.map { graph.sources.moduleOfFile[$0] })
    if !conformance.knownParents.isDisjoint(with: [.observable, .observableObject, .nsObject]) {
      openFiles.formUnion(files)
    }
    let constrained = { (constraints: [Requirement.Constraint]) in constraints.flatMap { [$0.subject, $0.other] } }
    for type in conformance.aliases.map(\.type) + constrained(conformance.constraints) { note(type, in: files) }
    for requirement in conformance.requirements {
      var types = requirement.arguments.map(\.type) + constrained(requirement.constraints)
      types += [requirement.result, requirement.thrownType].compactMap { $0 }
      if case .globalActor(let actor) = requirement.isolation { types.append(actor) }
      // An alias may stand for a stream or a publisher, whose empty value is written out.
      let home = requirement.result.flatMap { graph.types.symbols(in: $0).last?.aliases.first?.file }
      if let home, let result = requirement.result { note(graph.types.canonical(result), in: [home]) }
      for type in types { note(type, in: [requirement.file]) }
    }
  }

  private mutating func note(_ type: TypeID, in files: [Int]) {
    switch graph.types[type] {
    case .nominal(let symbol, nil, let arguments) where arguments.isEmpty && symbol.isTopLevelInMainModule: return
    case .nominal(let symbol, _, _):
      for part in sequence(first: symbol, next: \.parent) { if let module = part.module { modules.insert(module) } }
      let root = symbol.root
      guard root.kind == .external, !KnownTypes.isBuiltIn(root.name) || root.qualifier != nil else { break }
      let isValue =
        KnownTypes.foundation.contains(root.name) && root.name != "CGFloat" && graph.types.isPlainValue(type)
      if isValue { foundationFiles.formUnion(files) } else { openFiles.formUnion(files) }
    case .function(let function) where function.attributes.contains { !["MainActor", "Sendable"].contains($0) }:
      openFiles.formUnion(files)
    case .verbatim: openFiles.formUnion(files)
    default: break
    }
    if !graph.types[type].isSimpleName { for part in graph.types[type].parts { note(part, in: files) } }
  }

  /// What a dependency keeps to itself can't be in its signatures.
  private func isRepeatable(_ item: ImportDeclaration, from file: Int) -> Bool {
    let isPrivate = item.header.access ?? .public < .package || item.header.hasAttribute("_implementationOnly")
    return !isPrivate || graph.sources.module(ofFile: file).visibleAccess == .internal
  }

  private mutating func add(_ item: ImportDeclaration, from file: Int) {
    var entry = entries[item.path] ?? ImportPlan(path: item.path, kindKeyword: item.kindKeyword)
    entry.condition = entry.condition || item.header.condition
    entries[item.path] = entry
    addAttributes(of: item, from: file)
  }

  /// Any of the main module's files may make a module's internals or its SPI visible.
  private mutating func addAttributes() {
    let sources = graph.sources
    for file in sources.files.indices where sources.moduleOfFile[file] == 0 || sources.files[file].hasAnnotations {
      for item in sources.files[file].imports where !item.header.attributes.isEmpty {
        let widens =
          sources.moduleByName[item.module] != nil && ["testable", "_spi"].contains(where: item.header.hasAttribute)
        if sources.files[file].hasAnnotations || widens { addAttributes(of: item, from: file) }
      }
    }
  }

  private mutating func addAttributes(of item: ImportDeclaration, from file: Int) {
    let isMain = graph.sources.moduleOfFile[file] == 0
    let kept =
      isMain ? ["preconcurrency", "testable", "_spi", "_implementationOnly", "_weakLinked"] : ["preconcurrency"]
    for attribute in item.header.attributes where kept.contains(attribute.name) {
      if attribute.name == "testable" || attribute.name == "_spi" {
        let earlier = widenings[item.path]?[attribute] ?? .never
        widenings[item.path, default: [:]][attribute] = earlier || item.header.condition
      } else if entries[item.path]?.attributes.contains(attribute) == false {
        entries[item.path]?.attributes.append(attribute)
      }
    }
  }
}

extension Symbol {
  /// It needs no import.
  fileprivate var isTopLevelInMainModule: Bool { module == 0 && parent == nil && kind != .external }
}

extension Match {
  fileprivate var isWritten: Bool { if case .defaultValue = source { !preferred.isEmpty } else { true } }
}

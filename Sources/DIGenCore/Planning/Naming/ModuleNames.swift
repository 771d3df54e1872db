/// The names that all of a module's containers have in common, the mocking ones included.
final class ModuleNames {
  let helpers: HelperNames
  let types: TypeNames
  let exposure: Exposure
  let importsSwiftUI: Bool
  /// Where some container exists.
  let condition: Condition
  /// Every name that is taken inside a container.
  let members: Namer
  /// What the user's extensions declare on the containers.
  let usersMembers: Set<String>
  /// The names that hide a global inside a container; nil where they can't all be known.
  let visibleMembers: Set<String>?
  let realMembers: JoinedNames
  /// Every member of a container that is known before its code is planned, the generated code's own included.
  let knownMembers: JoinedNames

  init(_ main: DependencyGraph, imports: ImportPlanner) {
    let graphs = main.generatedGraphs
    let sources = main.sources
    exposure = Exposure(graph: main)
    condition = main.solver.simplified(.anyOf(graphs.map { $0[ContainerID.root].condition }))
    let globals = sources.globals
    importsSwiftUI = sources.mainModuleImports("SwiftUI")

    let own = graphs.flatMap(\.containers).compactMap { sources.externals[$0.name] }
    let family = own + own.flatMap(main.names.ancestors)
    usersMembers = Set(family.flatMap(sources.outlines(of:)).map(\.outline.name))
    let accessors = graphs.flatMap(\.accessors).lazy.filter { !$0.isHidden }
    let isMocking = !main.mockingGraphs.isEmpty
    var taken = usersMembers.union(["shutdown", "overriding"] + (isMocking ? ["mocks"] : []))
    taken.reserveCapacity(2 * main.accessors.count)
    taken.formUnion(accessors.map(\.memberName))
    realMembers = JoinedNames(many: taken, few: ["init", "self"])
    taken.formUnion(accessors.filter { $0.form == .method }.map(\.name.text))
    visibleMembers = family.contains { $0.kind == .external && !KnownTypes.hasNoNestedTypes($0.name) } ? nil : taken
    var members = Namer(taken: taken.union(graphs.flatMap(\.bindings).compactMap(\.globalName)))
    // An undeclared `ContainerProfile` is the generated enum. Under another prefix, as in `UserProfile`, it may be an SDK's type.
    let unscannedTypes = Set(sources.externals.keys).subtracting(["ContainerProfile"])
    var typeNamer = Namer(
      taken: unscannedTypes.union(globals.keys).union(main.mocks.map(\.name))
        .union(graphs.flatMap(\.factoryNames)),
      isReserved: { !sources.modules(declaring: $0).isEmpty })
    helpers = HelperNames(
      prefix: graphs[0][ContainerID.root].name, types: &typeNamer, members: &members, sources: sources)
    knownMembers = JoinedNames(many: taken, few: Set(helpers.memberNames))
    let hasWrappers = importsSwiftUI && main.isGenerated
    let nested =
      HelperNames.nestedTypes + (hasWrappers ? SwiftUIPlan.nestedTypes : []) + (isMocking ? MockPlan.nestedTypes : [])
    let hidden = Set(nested + main.mocks.flatMap { Self.typesHidden(by: $0, in: main.types) })
    types = TypeNames(
      graph: main, hiddenNames: JoinedNames(many: members.taken, few: hidden),
      namesTakenBySwiftUI: imports.namesTakenBySwiftUI, namer: typeNamer)
    // A private member must not hide a global that an expression names.
    for graph in graphs {
      for binding in graph.bindings where binding.writesValues {
        members.reserve((binding.writtenValues + binding.runtimeDefaults).flatMap(\.globals).map(\.name))
      }
    }
    self.members = members
  }

  /// The types that a mock has to write, and that one of its own generic parameters or typealiases is named like.
  private static func typesHidden(by mock: Mock, in types: TypeTable) -> [String] {
    guard case .success(let conformance) = mock.conformance else { return [] }
    let own =
      conformance.parameters + conformance.aliases.map(\.name) + conformance.requirements.flatMap(\.genericParameters)
    if own.isEmpty { return [] }
    let written = mock.protocols + conformance.writtenTypes.flatMap(types.symbols)
    return written.map(\.root.name).filter(own.contains)
  }
}

/// The union of two sets of names, without a copy of the large one.
struct JoinedNames {
  let many: Set<String>
  let few: Set<String>

  func contains(_ name: String) -> Bool { many.contains(name) || few.contains(name) }
}

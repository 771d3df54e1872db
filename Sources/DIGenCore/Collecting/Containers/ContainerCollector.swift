/// Arranges the containers to generate into a tree, and mirrors that tree for each mocking container.
struct ContainerCollector {
  /// The definitions have their containers, and no annotated binding yet.
  typealias Collected = (definitions: Definitions, foreignContainers: [String: ForeignContainer])

  private let program: Program
  private let requests: ContainerRequests
  private let wantsRoot: Bool
  private var specs: [ContainerSpec] = []
  /// What each of `specs` was asked to be. Nil for the container that a module gets without asking.
  private var specRequests: [ContainerRequest?] = []
  private var inputs: InputReader
  private var foreign: [String: ForeignContainer]
  private var foreignRoots: [ContainerRequest]
  private var faults: [Diagnostic]
  private var isOpenEnded: Bool

  static func collect(_ program: Program) -> Collected {
    var collector = ContainerCollector(program)
    collector.addRoot()
    collector.addChildren()
    return collector.finish()
  }

  private init(_ program: Program) {
    self.program = program
    requests = ContainerRequests(program)
    inputs = InputReader(program: program)
    foreign = requests.foreign
    foreignRoots = requests.foreignRoots
    faults = requests.faults
    isOpenEnded = requests.isIncomplete || program.sources.files.contains(where: \.isIncomplete)
    let own = requests.usable.filter { program.isInMainModule(file: $0.scope.file) }
    wantsRoot = own.isEmpty || own.contains { $0.mocks == nil }
  }

  private func isOwn(_ request: ContainerRequest) -> Bool { program.isInMainModule(file: request.scope.file) }

  private mutating func refuse(_ fault: Diagnostic) {
    faults.append(fault)
    isOpenEnded = true
  }

  private mutating func addRoot() {
    let roots = requests.usable.filter { $0.parent == nil && $0.mocks == nil }
    let own = roots.filter(isOwn)
    let onlyRoot = roots.count == 1 ? roots[0] : nil
    let root = own.first ?? onlyRoot
    for other in own.dropFirst() { refuse(.secondRootContainer(other, after: own[0])) }
    for other in roots where other.location != root?.location {
      foreign[other.name] = ForeignContainer()
      if !isOwn(other) { foreignRoots.append(other) }
    }
    add(root, parent: nil)
  }

  private mutating func addChildren() {
    let children = requests.usable.filter { $0.parent != nil }
    var waiting = Dictionary(grouping: children) { $0.parent?.text ?? "" }
    var position = 0
    while position < specs.count {
      let parent = specs[position]
      for child in waiting.removeValue(forKey: parent.name) ?? [] { add(child, parent: parent) }
      position += 1
    }
    let orphans = children.filter { waiting[$0.parent?.text ?? ""] != nil }
    for orphan in orphans { explain(orphan, among: orphans) }
    if orphans.contains(where: isOwn) { isOpenEnded = true }
  }

  /// Says why a child's `parent:` leads to no root.
  private mutating func explain(_ orphan: ContainerRequest, among orphans: [ContainerRequest]) {
    guard let parent = orphan.parent else { return }
    let rootName = specs[0].name
    guard isOwn(orphan) else {
      let isParentForeign = foreign[parent.text] != nil
      foreign[orphan.name] = ForeignContainer(
        obstacle: isParentForeign ? nil : .absentParent(parent.text, root: rootName))
      return
    }
    let ancestors = sequence(first: parent.text) { name in orphans.first { $0.name == name }?.parent?.text }
    if ancestors.prefix(orphans.count + 1).contains(orphan.name) {
      faults.append(.ownAncestor(orphan.name, root: rootName, at: parent.location))
    } else if let module = requests.modulesOfRoots[parent.text] {
      faults.append(.foreignParent(parent, module: module, root: rootName))
    } else if let meant = specs.first(where: { $0.declaringType == parent.text }) {
      faults.append(.inputsForContainer(parent, of: meant.name, after: "parent"))
    } else if !isOpenEnded, !orphans.contains(where: { $0.name == parent.text }) {
      faults.append(.unknownParent(parent, among: specs.map(\.name)))
    }
  }

  private mutating func add(_ request: ContainerRequest?, parent: ContainerSpec?) {
    let name = request?.name ?? "Container"
    if let request, let other = specs.first(where: { $0.name == name }) {
      return refuse(.repeatedContainerName(name, at: request.location, other: other.place?.location))
    }
    var spec = Self.spec(for: request, id: ContainerID(index: specs.count), parent: parent)
    if let request, !isOwn(request) { spec.access = .internal }
    specs.append(spec)
    specRequests.append(request)
  }

  private static func spec(for request: ContainerRequest?, id: ContainerID, parent: ContainerSpec?) -> ContainerSpec {
    let name = request?.name ?? "Container"
    return ContainerSpec(
      id: id, name: name, declaredName: name,
      place: request.map { SourcePlace(location: $0.location, file: $0.scope.file) },
      declaringType: request?.declaringType, parent: parent?.id,
      isolation: request?.isolation ?? parent?.isolation ?? .mainActor,
      access: request?.access ?? .internal,
      condition: (parent?.condition ?? .always) && (request?.condition ?? .always))
  }

  /// The same containers, with a mocking one as their root.
  private func mirrors(for mocking: ContainerRequest) -> [ContainerSpec] {
    var mirrors: [ContainerSpec] = []
    for original in specs {
      var mirror: ContainerSpec
      if let parent = original.parent {
        mirror = Self.spec(for: specRequests[original.id.index], id: original.id, parent: mirrors[parent.index])
        mirror.name = mocking.name + original.name
      } else {
        mirror = Self.spec(for: mocking, id: original.id, parent: nil)
        mirror.isolation = mocking.isolation ?? original.isolation
      }
      mirror.declaredName = original.name
      mirror.access = mocking.access ?? .internal
      mirrors.append(mirror)
    }
    return mirrors
  }

  /// Makes the containers' names mean their classes, which must happen before any type is looked up.
  private mutating func declare(_ containers: [ContainerSpec]) {
    for container in containers {
      let symbol = program.sources.external(named: container.name)
      symbol.kind = .container
      symbol.access = container.access
      guard let namesake = program.sources.modules.first?.topLevel[container.name] else { continue }
      guard let location = program.sources.headers(of: namesake).first?.location else { continue }
      faults.append(.typeNamedLikeContainer(container, at: location))
    }
  }

  private mutating func checkNames(of mocking: [(request: ContainerRequest, mirrors: [ContainerSpec])]) {
    var taken: [String: SourceLocation?] = [:]
    for spec in specs where wantsRoot { taken[spec.name] = .some(spec.place?.location) }
    for (request, mirrors) in mocking {
      for mirror in mirrors {
        if let other = taken[mirror.name] {
          refuse(.repeatedContainerName(mirror.name, at: request.location, other: other))
        } else {
          taken[mirror.name] = request.location
        }
      }
    }
  }

  private mutating func finish() -> Collected {
    let mocking = requests.usable.filter { $0.mocks != nil }.map { (request: $0, mirrors: mirrors(for: $0)) }
    checkNames(of: mocking)
    if wantsRoot { declare(specs) }
    for (_, mirrors) in mocking { declare(mirrors) }

    for (position, request) in specRequests.enumerated() {
      if let request { inputs.complete(&specs[position], from: request) }
    }
    var definitions = Definitions(
      program: program, solver: ConditionSolver(profiles: requests.profiles), containers: ContainerTree(specs),
      wantsRoot: wantsRoot)
    if let root = specRequests[0] { definitions.roots = inputs.listedItems(root.roots, in: root.scope) }
    for (request, mirrors) in mocking { definitions.mocking.append(completed(mirrors, for: request)) }
    definitions.dependencyInputs = foreignRoots.compactMap { InputReader.dependencyInput(of: $0, in: program) }
    definitions.faults = faults + inputs.faults
    definitions.omissions = inputs.omissions
    definitions.invisibles = inputs.invisibles
    definitions.foreignInputs = requests.foreignInputs
    definitions.isOpenEnded = isOpenEnded
    return (definitions, foreign)
  }

  /// A mocking root has inputs of its own, and each mirrored child has those of its original.
  private mutating func completed(_ mirrors: [ContainerSpec], for request: ContainerRequest) -> Definitions.Mocking {
    var mirrors = mirrors
    inputs.complete(&mirrors[0], from: request)
    for position in mirrors.indices.dropFirst() {
      mirrors[position].inputs = specs[position].inputs
      mirrors[position].offers = specs[position].offers
    }
    return Definitions.Mocking(
      containers: ContainerTree(mirrors), profile: request.mocks ?? .test,
      real: inputs.listedItems(request.real, in: request.scope),
      samples: inputs.listedItems(request.samples, in: request.scope), isStrict: request.isStrict)
  }
}

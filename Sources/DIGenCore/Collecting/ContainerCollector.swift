/// Finds the containers to generate.
struct ContainerCollector {
  struct Request {
    var scope: Scope
    var location: SourceLocation
    var condition: Condition
    var name = "Container"
    var isolation: Isolation?
    var access: AccessLevel?
    var parent: Word?
    var offered: [Written<TypeSyntax>] = []
    /// The profile of a mocking container.
    var mocks: Profile?
    var real: [Written<TypeSyntax>] = []
    var roots: [Written<TypeSyntax>] = []
  }

  /// A container that another module keeps to itself.
  struct Foreign {
    /// Why a child is out of sight; nil for one that isn't meant to be seen.
    var obstacle: Gaps.Obstacle?
  }

  let graph: DependencyGraph
  /// What each container was asked to be, by its ID.
  private(set) var requests: [ContainerID: Request] = [:]
  /// By name. Their bindings are not this module's business.
  var foreign: [String: Foreign] = [:]
  /// The dependencies' root containers whose structs this module can see.
  var foreignRoots: [Request] = []
  private(set) var mockingRequests: [Request] = []
  /// False if the module's only containers are mocking ones.
  private(set) var wantsRoot = true
  /// For a mocking container: the root that it stands in for.
  private(set) var replacedRoot: Request?

  init(graph: DependencyGraph) {
    self.graph = graph
    var all: [Request] = []
    for file in graph.sources.annotatedFiles {
      let types = graph.sources.files[file].types
      for position in types.indices {
        for annotation in types[position].header.annotations where annotation.kind == .container {
          if let request = read(annotation, on: types[position], at: Scope(file: file, type: position)) {
            all.append(request)
          }
        }
      }
    }
    mockingRequests = all.filter { $0.mocks != nil }
    wantsRoot = mockingRequests.isEmpty || all.contains { $0.mocks == nil && isInMainModule($0) }
    addRoot(among: all.filter { $0.parent == nil && $0.mocks == nil })
    addChildren(all.filter { $0.parent != nil })
    var names = wantsRoot ? graph.containers.map { ($0.name, $0.location) } : []
    for request in mockingRequests {
      for name in [request.name] + graph.containers.dropFirst().map({ request.name + $0.name }) {
        if let (_, other) = names.first(where: { $0.0 == name }) { reportRepeat(of: request, named: name, at: other) }
        names.append((name, request.location))
      }
    }
  }

  /// The same containers in another graph, with a mocking one as their root.
  init(mirroring real: ContainerCollector, as request: Request, in graph: DependencyGraph) {
    self.graph = graph
    (foreign, foreignRoots, replacedRoot) = (real.foreign, real.foreignRoots, real.requests[.root])
    for original in real.graph.containers {
      var mirror = original.parent == nil ? request : real.requests[original.id] ?? request
      if original.parent != nil { (mirror.name, mirror.access) = (request.name + original.name, request.access) }
      mirror.isolation = mirror.isolation ?? (original.parent == nil ? original.isolation : nil)
      add(mirror, parent: original.parent.map { graph[$0] })
      graph.containers.last?.declaredName = original.name
      graph.containers.last?.access = request.access ?? .internal
    }
  }

  func isInMainModule(_ request: Request) -> Bool {
    graph.sources.module(ofFile: request.scope.file).role == .main
  }

  private mutating func addRoot(among roots: [Request]) {
    let own = roots.filter(isInMainModule)
    let root = own.first ?? (roots.count == 1 ? roots[0] : nil)
    for other in own.dropFirst() {
      graph.gaps.isOpenEnded = true
      graph.report(
        .duplicateBinding, "a module has one root container, and this is a second", at: other.location,
        notes: [.init("the first is here", at: own[0].location)],
        fix: "merge the two (their properties may stand in '#if'), or make this a child with 'parent: \(own[0].name)'")
    }
    for other in roots where other.location != root?.location {
      foreign[other.name] = Foreign()
      if !isInMainModule(other) { foreignRoots.append(other) }
    }
    add(root, parent: nil)
  }

  private mutating func addChildren(_ children: [Request]) {
    var waiting = Dictionary(grouping: children) { $0.parent?.text ?? "" }
    var position = 0
    while position < graph.containers.count {
      let parent = graph.containers[position]
      for child in waiting.removeValue(forKey: parent.name) ?? [] { add(child, parent: parent) }
      position += 1
    }
    let orphans = waiting.values.joined()
    for orphan in orphans {
      guard let parent = orphan.parent else { continue }
      guard isInMainModule(orphan) else {
        let obstacle = Gaps.Obstacle(
          cause: "the parent of its container is '\(parent.text)', which this module doesn't have",
          advice: "write 'parent: \(graph[ContainerID.root].name)' on its container")
        foreign[orphan.name] = Foreign(obstacle: foreign[parent.text] == nil ? obstacle : nil)
        continue
      }
      let followsFromFault = graph.gaps.isOpenEnded
      let ancestors = sequence(first: parent.text) { name in orphans.first { $0.name == name }?.parent?.text }
      if ancestors.prefix(orphans.count + 1).contains(orphan.name) {
        graph.report(
          .invalidOption, "'\(orphan.name)' is its own ancestor", at: parent.location,
          fix: "write 'parent: \(graph[ContainerID.root].name)' on one of the containers in the ring")
      } else if !followsFromFault, !orphans.contains(where: { $0.name == parent.text }) {
        graph.report(
          .invalidOption, "no container is named '\(parent.text)'", at: parent.location,
          fix: OptionReader.suggestion(for: parent.text, among: graph.containers.map(\.name)))
      }
    }
    if orphans.contains(where: isInMainModule) { graph.gaps.isOpenEnded = true }
  }

  private func reportRepeat(of request: Request, named name: String, at other: SourceLocation?) {
    graph.gaps.isOpenEnded = true
    graph.report(
      .duplicateBinding, "two containers are named '\(name)'", at: request.location,
      notes: other.map { [.init("the other is here", at: $0)] } ?? [], fix: "give this one another 'named:'")
  }

  private mutating func add(_ request: Request?, parent: ContainerModel?) {
    let name = request?.name ?? "Container"
    if let request, let other = graph.containers.first(where: { $0.name == name }) {
      return reportRepeat(of: request, named: name, at: other.location)
    }
    let container = ContainerModel(id: ContainerID(index: graph.containers.count), name: name)
    container.location = request?.location

    container.parent = parent?.id
    container.isolation = request?.isolation ?? parent?.isolation ?? .mainActor
    container.access = request.flatMap { isInMainModule($0) ? $0.access : nil } ?? .internal
    container.condition = (parent?.condition ?? .always) && (request?.condition ?? .always)
    graph.containers.append(container)
    requests[container.id] = request

    guard wantsRoot else { return }
    let symbol = graph.sources.external(named: name)
    (symbol.kind, symbol.access) = (.container, container.access)
    if let taken = graph.sources.modules.first?.topLevel[name],
      let location = graph.sources.headers(of: taken).first?.location
    {
      graph.report(
        .duplicateBinding, "'\(name)' is also the name of the container that DIGen generates", at: location,
        fix: request == nil
          ? "name the container: write '// @Container(named: Services)' above a new 'enum Wiring {}'"
          : "give the container another 'named:'")
    }
  }
}

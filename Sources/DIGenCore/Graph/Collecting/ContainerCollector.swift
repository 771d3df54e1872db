/// Finds the containers to generate.
struct ContainerCollector {
  private enum Label: String, CaseIterable {
    case named, isolation, access, parent, profiles, `as`
  }

  private enum Access: String, CaseIterable {
    case `internal`, `package`, `public`
  }

  struct Request {
    var scope: Scope
    var location: SourceLocation
    var condition: Condition
    var name = "Container"
    var isolation: Isolation?
    var access: AccessLevel?
    var parent: Word?
    var offered: [Written<TypeSyntax>] = []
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
  private(set) var foreign: [String: Foreign] = [:]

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
    addRoot(among: all.filter { $0.parent == nil })
    addChildren(all.filter { $0.parent != nil })
  }

  private func isInMainModule(_ request: Request) -> Bool {
    graph.sources.module(ofFile: request.scope.file).role == .main
  }

  private mutating func read(_ annotation: Annotation, on type: TypeDeclaration, at scope: Scope) -> Request? {
    let condition = type.header.condition && annotation.condition
    guard graph.solver.isPossible(condition) else { return nil }
    var request = Request(scope: scope, location: annotation.location, condition: condition)
    let module = graph.sources.module(ofFile: scope.file)
    let access = graph.sources.symbol(of: scope)?.effectiveAccess ?? .internal
    // A dependency's root container is for its own previews, unless a test target stands in for that module.
    let isChild = annotation.options.contains { $0.label == Label.parent.rawValue }
    let isSPI = graph.sources.isHiddenSPI(graph.sources.enclosingAttributes(of: scope), inFile: scope.file)
    if module.role != .main, isSPI || access < module.visibleAccess || (!isChild && module.visibleAccess > .internal) {
      let named = annotation.options.first { $0.label == Label.named.rawValue }
      let obstacle = Gaps.Obstacle(
        cause: "'\(type.name)', which declares its container, isn't public in module '\(module.name ?? "")'",
        advice: "make '\(type.name)' public")
      foreign[named.flatMap { OptionReader.word($0.value) } ?? request.name] = Foreign(
        obstacle: isChild && !isSPI ? obstacle : nil)
      for property in graph.sources.files[scope.file].properties where property.parent == scope.type && !isChild {
        graph.gaps.foreignInputs.append(
          .init(name: property.name, owner: type.name, module: module.name ?? "", location: property.header.location))
      }
      return nil
    }
    let reader = OptionReader(annotation, graph: graph)
    for (label, option) in reader.options(Label.self) { read(label, option, into: &request, with: reader) }
    if isChild, !reader.hasFailed, !annotation.options.contains(where: { $0.label == Label.named.rawValue }) {
      reader.fail(
        "a child container needs a name", at: annotation.location, fix: "add 'named: \(type.name)Container'")
    }
    guard canHoldContainer(type, at: scope, access: access, annotation: annotation), !reader.hasFailed else {
      graph.gaps.isOpenEnded = true
      return nil
    }
    return request
  }

  private func read(_ label: Label, _ option: Annotation.Option, into request: inout Request, with reader: OptionReader)
  {
    switch label {
    case .named:
      request.name = reader.name(option.value, for: option)?.text ?? request.name
      if Identifier.escaped(request.name) != request.name {
        reader.fail(
          "'\(request.name)' can't be a container's name", at: option.value.location, fix: "write an ordinary type name"
        )
      }
    case .isolation: request.isolation = reader.choice(option)
    case .access:
      let access: Access? = reader.choice(option)
      request.access = access == .public ? .public : access == .package ? .package : .internal
    case .parent: request.parent = reader.name(option.value, for: option)
    case .as: request.offered = reader.types(option)
    case .profiles:
      for word in reader.names(option) where !graph.solver.profiles.contains(Profile(name: word.text)) {
        graph.solver.profiles.append(Profile(name: word.text))
      }
    }
  }

  private func canHoldContainer(_ type: TypeDeclaration, at scope: Scope, access: AccessLevel, annotation: Annotation)
    -> Bool
  {
    let declarations = graph.sources.enclosingDeclarations(of: scope)
    if type.kind != .struct && (type.kind != .enum || type.hasEnumCases) {
      graph.report(
        .misplacedAnnotation,
        "@Container goes on a struct of inputs or on an empty enum, not on this \(type.kind.rawValue)",
        at: annotation.location,
        fix: "move it to 'struct Settings { … }', or to 'enum Wiring {}' if there are no inputs")
    } else if type.kind == .struct, access < .internal {
      graph.report(
        .inaccessible, "'\(type.name)' is \(access.keyword), so the container can't take it", at: annotation.location,
        fix: "remove '\(access.keyword)'")
    } else if declarations.contains(where: { !$0.genericParameters.isEmpty }) {
      graph.report(
        .unsupportedDeclaration, "'\(type.name)' is generic, and a container can't be", at: annotation.location,
        fix: "use a struct with no generic parameters, and 'any' types for its properties")
    } else if type.kind == .struct, declarations.contains(where: { $0.header.hasAttribute("available") }) {
      graph.report(
        .unsupportedDeclaration,
        "'\(type.name)' has '@available', but a container must be able to store its inputs everywhere",
        at: annotation.location, fix: "remove '@available', and put it on the providers that need it")
    } else {
      return true
    }
    return false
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
    for other in roots where other.location != root?.location { foreign[other.name] = Foreign() }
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

  private mutating func add(_ request: Request?, parent: ContainerModel?) {
    let name = request?.name ?? "Container"
    if let request, let other = graph.containers.first(where: { $0.name == name }) {
      graph.gaps.isOpenEnded = true
      return graph.report(
        .duplicateBinding, "two containers are named '\(name)'", at: request.location,
        notes: other.location.map { [.init("the other is here", at: $0)] } ?? [], fix: "give this one another 'named:'")
    }
    let container = ContainerModel(id: ContainerID(index: graph.containers.count), name: name)
    container.location = request?.location

    container.parent = parent?.id
    container.isolation = request?.isolation ?? parent?.isolation ?? .mainActor
    container.access = request.flatMap { isInMainModule($0) ? $0.access : nil } ?? .internal
    container.condition = (parent?.condition ?? .always) && (request?.condition ?? .always)
    graph.containers.append(container)
    requests[container.id] = request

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

// One `@Container` annotation, and its options.
extension ContainerCollector {
  private enum Label: String, CaseIterable {
    case named, isolation, access, parent, profiles, `as`, mocks, real, roots
  }

  private enum MockingProfile: String, CaseIterable {
    case test, preview
  }

  private enum Access: String, CaseIterable {
    case `internal`, `package`, `public`
  }

  mutating func read(_ annotation: Annotation, on type: TypeDeclaration, at scope: Scope) -> Request? {
    let condition = type.header.condition && annotation.condition
    guard graph.solver.isPossible(condition) else { return nil }
    var request = Request(scope: scope, location: annotation.location, condition: condition)
    let module = graph.sources.module(ofFile: scope.file)
    let access = graph.sources.symbol(of: scope)?.effectiveAccess ?? .internal
    // A dependency's root container is for its own previews, unless a test target stands in for that module.
    let isChild = annotation.options.contains { $0.label == Label.parent.rawValue }
    if module.role != .main, annotation.options.contains(where: { $0.label == Label.mocks.rawValue }) { return nil }
    let isSPI = graph.sources.isHiddenSPI(graph.sources.enclosingAttributes(of: scope), inFile: scope.file)
    if module.role != .main, isSPI || access < module.visibleAccess || (!isChild && module.visibleAccess > .internal) {
      let named = annotation.options.first { $0.label == Label.named.rawValue }
      let obstacle = Gaps.Obstacle(
        cause: "'\(type.name)', which declares its container, isn't public in module '\(module.name ?? "")'",
        advice: "make '\(type.name)' public")
      foreign[named.flatMap { OptionReader.word($0.value) } ?? request.name] = Foreign(
        obstacle: isChild && !isSPI ? obstacle : nil)
      if !isChild, !isSPI, access >= module.visibleAccess, type.kind == .struct { foreignRoots.append(request) }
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
    if !reader.hasFailed { checkMocking(of: annotation, with: reader) }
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
    case .mocks:
      let profile: MockingProfile? = reader.choice(option)
      request.mocks = profile.map { Profile(name: $0.rawValue) }
    case .real: request.real = reader.types(option)
    case .roots: request.roots = reader.types(option)
    case .profiles:
      for word in reader.names(option) where !graph.solver.profiles.contains(Profile(name: word.text)) {
        graph.solver.profiles.append(Profile(name: word.text))
      }
    }
  }

  private func checkMocking(of annotation: Annotation, with reader: OptionReader) {
    let place = { (label: Label) in annotation.options.first { $0.label == label.rawValue }?.location }
    guard let mocks = place(.mocks) else {
      if let real = place(.real) {
        reader.fail(
          "'real:' lists what a mocking container builds, and this isn't one", at: real,
          fix: "add 'mocks: .test' or 'mocks: .preview', or remove 'real:'")
      }
      if let roots = place(.roots), place(.parent) != nil {
        reader.fail("a child container has no roots of its own", at: roots, fix: "list them on the root container")
      }
      return
    }
    if place(.named) == nil { reader.fail("a mocking container needs a name", at: mocks, fix: "add 'named: Mocked'") }
    for label in [Label.parent, .profiles, .roots] {
      guard let location = place(label) else { continue }
      reader.fail(
        "'\(label.rawValue):' can't go with 'mocks:', since a mocking container mirrors the module's own containers",
        at: location, fix: "remove '\(label.rawValue):'")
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
}

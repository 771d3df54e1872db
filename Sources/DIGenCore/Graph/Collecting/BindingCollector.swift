/// Goes through every annotation, and adds the containers and bindings that they ask for.
struct BindingCollector {
  let graph: DependencyGraph

  func collect() {
    let files = graph.sources.files
    for file in files.indices where !files[file].diagnostics.isEmpty {
      files[file].diagnostics.forEach(graph.report)
      if files[file].isIncomplete { graph.gaps.isOpenEnded = true }
    }
    for file in files.indices
    where !files[file].bareAnnotations.isEmpty && graph.sources.module(ofFile: file).role != .otherPackage {
      files[file].bareAnnotations.forEach(warnOfMissingSlashes)
    }
    let containers = ContainerCollector(graph: graph)
    for container in graph.containers {
      guard let request = containers.requests[container.id] else { continue }
      ContainerBindings(graph: graph, container: container, request: request).add()
    }
    let injectables = InjectableReader(graph: graph)
    let factory = BindingFactory(graph: graph, foreignContainers: containers.foreign)
    var definitions: [Binding.Definition] = []
    for file in graph.sources.annotatedFiles {
      var blueprints = self.blueprints(inFile: file, injectables: injectables)
      if blueprints.count > 1 { blueprints.sort { $0.annotation.location.line < $1.annotation.location.line } }
      definitions += blueprints.compactMap(factory.definition)
    }
    definitions.settleNames(in: graph)
    for definition in definitions { graph.add(definition) }
  }

  /// Unless the name is that of a macro or a property wrapper.
  private func warnOfMissingSlashes(before annotation: Annotation) {
    let name = String(annotation.kind.rawValue.dropFirst())
    guard graph.sources.modules.allSatisfy({ $0.topLevel[name] == nil }),
      !graph.sources.files.contains(where: { $0.outlines.contains { $0.kind == .macro && $0.name == name } })
    else { return }
    graph.report(
      .nearMiss, "'@\(name)' is an attribute here, but DIGen's annotations are comments", at: annotation.location,
      fix: "write '// @\(name)' on a line of its own; if it is another library's, put that module's name in front of it"
    )
  }

  private func blueprints(inFile file: Int, injectables: InjectableReader) -> [Blueprint] {
    let scanned = graph.sources.files[file]
    let members = TypeMembers.all(in: scanned)
    let providers = ProviderReader(graph: graph)
    var found: [Blueprint] = []
    for position in scanned.types.indices where !scanned.types[position].header.annotations.isEmpty {
      let (type, scope) = (scanned.types[position], Scope(file: file, type: position))
      for annotation in type.header.annotations where annotation.kind != .container {
        if annotation.kind == .injectable, [.class, .struct, .actor].contains(type.kind) {
          found += injectables.blueprints(annotation, onTypeAt: scope, members: members[position])
        } else {
          reportMisplaced(annotation, on: type, at: scope)
        }
      }
    }
    for function in scanned.functions {
      let scope = Scope(file: file, type: function.parent)
      for annotation in function.header.annotations {
        switch (annotation.kind, function.kind) {
        case (.injectable, .initializer): found += injectables.blueprints(annotation, on: function, in: scope)
        case (.provides, .function(let name)):
          found.append(providers.blueprint(annotation, on: function, named: name, in: scope))
        case (_, .initializer):
          reportMisplaced(
            annotation, on: "an initializer", scope: scope, gives: .named([.init(name: "Self")]),
            fix: "write '// @Injectable'")
        case (_, .function):
          reportMisplaced(
            annotation, on: "a function", scope: scope, gives: function.result, fix: "write '// @Provides'")
        }
      }
    }
    for position in scanned.properties.indices where !scanned.properties[position].header.annotations.isEmpty {
      let property = scanned.properties[position]
      let scope = Scope(file: file, type: property.parent)
      for annotation in property.header.annotations {
        if annotation.kind == .provides {
          found.append(providers.blueprint(annotation, on: property, in: scope))
        } else {
          reportMisplaced(
            annotation, on: "a property", scope: scope, gives: property.knownType,
            fix:
              "to offer its value, write '// @Provides'; to have it filled in, annotate its type and take it in 'init'")
        }
      }
    }
    return found
  }

  private func reportMisplaced(_ annotation: Annotation, on type: TypeDeclaration, at scope: Scope) {
    let fix =
      switch type.kind {
      case .protocol: "annotate a type that conforms to it: '// @Injectable(as: \(type.name))'"
      case .enum: "write '// @Provides' on a static member that gives the case to use"
      case .extension where graph.sources.symbol(of: scope)?.kind == .external:
        "write a '// @Provides' function that returns '\(graph.sources.symbol(of: scope)?.qualifiedName ?? "")'"
      case .extension: "move it to the type, or to one member of the extension"
      case .class, .struct, .actor: "write '// @Injectable'"
      }
    let article = [.enum, .extension, .actor].contains(type.kind) ? "an" : "a"
    reportMisplaced(
      annotation, on: "\(article) \(type.kind.rawValue)", scope: scope, gives: .named([.init(name: "Self")]), fix: fix)
  }

  /// `gives` is the type that the annotation was presumably meant to bind.
  private func reportMisplaced(_ annotation: Annotation, on kind: String, scope: Scope, gives: TypeSyntax?, fix: String)
  {
    guard graph.solver.isPossible(annotation.condition) else { return }
    let place =
      switch annotation.kind {
      case .injectable: "a class, struct, actor or initializer"
      case .provides: "a function or a property"
      case .container: "a struct or an empty enum"
      }
    graph.report(
      .misplacedAnnotation, "\(annotation.kind.rawValue) goes on \(place), not on \(kind)", at: annotation.location,
      fix: annotation.kind == .container ? "move it to the struct of the container's inputs" : fix)
    if let gives, let type = try? graph.resolver.resolve(gives, in: scope) { graph.noteGap(type, withSupertypes: true) }
  }
}

extension DependencyGraph {
  /// Records that a binding of `type` has a reported fault.
  func noteGap(_ type: TypeID, withSupertypes: Bool) {
    gaps.types.insert(types.unwrapped(type))
    guard withSupertypes, let symbol = types.symbol(of: type) else { return }
    for ancestor in names.ancestors(of: symbol) { gaps.types.insert(types.nominal(ancestor)) }
  }
}

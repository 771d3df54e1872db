/// Goes through every annotation, and defines the bindings that they ask for.
struct BindingCollector {
  let graph: DependencyGraph

  func reportScanning() {
    let files = graph.sources.files
    for file in files.indices where !files[file].diagnostics.isEmpty {
      files[file].diagnostics.forEach(graph.report)
      if files[file].isIncomplete { graph.gaps.isOpenEnded = true }
    }
    for file in files.indices
    where !files[file].bareAnnotations.isEmpty && graph.sources.module(ofFile: file).role != .otherPackage {
      files[file].bareAnnotations.forEach(warnOfMissingSlashes)
    }
  }

  func definitions(in containers: ContainerCollector) -> [Binding.Definition] {
    var definitions: [Binding.Definition] = []
    for container in graph.containers {
      guard let request = containers.requests[container.id] else { continue }
      definitions += ContainerBindings(graph: graph, container: container, request: request).definitions()
    }
    if let request = containers.replacedRoot {
      definitions += ContainerBindings(
        graph: graph, container: graph[ContainerID.root], request: request, origin: .liveInput
      ).definitions()
    }
    let injectables = InjectableReader(graph: graph)
    let factory = BindingFactory(graph: graph, foreignContainers: containers.foreign)
    var templates: [(Blueprint, Binding.Definition)] = []
    for file in graph.sources.annotatedFiles {
      var blueprints = self.blueprints(inFile: file, injectables: injectables)
      if blueprints.count > 1 { blueprints.sort { $0.annotation.location.line < $1.annotation.location.line } }
      for blueprint in blueprints {
        guard let definition = factory.definition(from: blueprint) else { continue }
        definitions.append(definition)
        if !definition.genericParameters.isEmpty { templates.append((blueprint, definition)) }
      }
    }
    let aliases = AliasReader(graph: graph, factory: factory, templates: templates)
    for file in graph.sources.annotatedFiles {
      for alias in graph.sources.files[file].aliases {
        definitions += alias.header.annotations.flatMap {
          aliases.definitions($0, on: alias, in: Scope(file: file, type: alias.parent))
        }
      }
    }
    definitions = TemplateExpander.expand(definitions, seeds: containers.requests[.root].map(seeds) ?? [], in: graph)
    definitions.settleNames(in: graph)
    definitions = DecoratorTargets(graph: graph).settle(definitions)
    return definitions
      + DependencyInputs(graph: graph, requests: containers.foreignRoots).definitions(beside: definitions)
  }

  private func seeds(of request: ContainerCollector.Request) -> [TemplateExpander.Need] {
    (request.roots + request.real).compactMap { item in
      (try? graph.resolver.resolve(item.value, in: request.scope)).map {
        .init(
          type: $0, container: .root, condition: request.condition, location: item.location, file: request.scope.file)
      }
    }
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
        } else if annotation.kind == .factory, type.kind == .protocol {
          found += FactoryReader(graph: graph).blueprint(annotation, on: type, at: scope).map { [$0] } ?? []
        } else if annotation.kind == .mock, type.kind == .protocol {
          refuseOptions(of: annotation)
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

  private func refuseOptions(of annotation: Annotation) {
    guard let option = annotation.options.first else { return }
    graph.report(
      .nearMiss, "\(annotation.kind.rawValue) has no options, so DIGen ignores '\(option.label):'", at: option.location,
      fix: "write '// \(annotation.kind.rawValue)' alone")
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
    let word = annotation.kind
    let place = word == .injectable ? "a class, struct, actor or initializer" : word.targets
    let ownFix = word == .container ? "move it to the struct of the container's inputs" : fix
    graph.report(
      word.misplacement, "\(word.rawValue) goes on \(place), not on \(kind)", at: annotation.location,
      fix: word.isCommonWord ? "move it to a protocol, or reword the comment" : ownFix)
    if word.isCommonWord { return }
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

extension DependencyGraph {
  /// Nil, with the cause reported, if the container couldn't write the type.
  func resolve(_ type: TypeSyntax, in scope: Scope, at location: SourceLocation) -> TypeID? {
    do {
      return try resolver.resolve(type, in: scope)
    } catch {
      report(error.diagnostic(at: location))
      return nil
    }
  }
}

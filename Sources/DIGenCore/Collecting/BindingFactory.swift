/// Turns a blueprint and its options into a binding, or records the gap that its faults leave.
struct BindingFactory {
  let graph: DependencyGraph
  let foreignContainers: [String: ContainerCollector.Foreign]

  func definition(from blueprint: Blueprint) -> Binding.Definition? {
    guard graph.hasRoots, graph.sources.moduleOfFile[blueprint.scope.file] != 0 else { return checked(blueprint) }
    let isOpenEnded = graph.gaps.isOpenEnded
    let (definition, diagnostics) = graph.withholding { checked(blueprint) }
    graph.gaps.isOpenEnded = isOpenEnded
    guard !diagnostics.isEmpty else { return definition }
    let types = offeredTypes(of: blueprint, in: [.as, .into, .decorates]) + (blueprint.type.map { [$0] } ?? [])
    let names = [BindingOptions.Label.named, .decorates].compactMap(blueprint.annotation.option).compactMap {
      OptionReader.word($0.value)
    }
    graph.gaps.withheld.append(
      .init(
        diagnostics: diagnostics, types: types.map(graph.types.unwrapped),
        names: names + (blueprint.ownName.map { [$0.text] } ?? [])))
    return definition
  }

  private func checked(_ blueprint: Blueprint) -> Binding.Definition? {
    guard graph.solver.isPossible(blueprint.condition) else { return nil }
    let module = graph.sources.module(ofFile: blueprint.scope.file)
    if module.role != .main {
      let container = blueprint.annotation.option(.in).flatMap { OptionReader.word($0.value) }
      let foreign = container.flatMap { name in
        graph.containers.contains { $0.declaredName == name } ? nil : foreignContainers[name]
      }
      let isVisible = blueprint.access.level >= module.visibleAccess
      let isSPI = graph.sources.isHiddenSPI(blueprint.attributes, inFile: blueprint.scope.file)
      if let foreign {
        if isVisible, !isSPI, let obstacle = foreign.obstacle {
          noteInvisible(blueprint, in: module, obstacle: obstacle, matters: true)
        }
        return nil
      }
      if !isVisible || isSPI {
        noteInvisible(blueprint, in: module, obstacle: obstacle(of: blueprint, in: module, isSPI: isSPI), isSPI: isSPI)
        return nil
      }
    }

    let options = BindingOptions(blueprint.annotation, graph: graph)
    var faults = blueprint.faults + accessFaults(of: blueprint, in: module)
    if faults.isEmpty, options.isValid, let recipe = blueprint.recipe, let type = blueprint.type {
      var draft = BindingDraft(blueprint, recipe: recipe, type: type, options: options, graph: graph)
      if draft.complete() { return draft.binding }
      faults = draft.faults
    }
    faults.forEach(graph.report)
    // A template might have given any type.
    if !blueprint.genericParameters.isEmpty { graph.gaps.isOpenEnded = true }
    if let type = blueprint.type { graph.noteGap(type, withSupertypes: !options.isValid) }
    for type in offeredTypes(of: blueprint) { graph.noteGap(type, withSupertypes: false) }
    graph.gaps.names.formUnion([options.name?.text, blueprint.ownName?.text].compactMap { $0 })
    if blueprint.type == nil, blueprint.ownName == nil { graph.gaps.isOpenEnded = true }
    return nil
  }

  /// The types in its `as:` and `into:`, as far as they can be read without reporting anything.
  private func offeredTypes(of blueprint: Blueprint, in labels: [BindingOptions.Label] = [.as, .into]) -> [TypeID] {
    func syntax(_ value: OptionValue) -> TypeSyntax? { if case .type(let type) = value.form { type } else { nil } }
    var written: [TypeSyntax] = []
    for option in labels.compactMap(blueprint.annotation.option) {
      let items = OptionReader.items(option.value).compactMap(syntax)
      switch (BindingOptions.Label(rawValue: option.label), option.value.form) {
      case (.as, _), (.decorates, _): written += items
      case (.into, .pairs(let pairs)):
        for pair in pairs {
          if let key = syntax(pair.key), let value = syntax(pair.value) {
            written.append(.dictionary(key: key, value: value))
          }
        }
      case (.into, _): written += items.map(TypeSyntax.array)
      default: break
      }
    }
    return written.compactMap { try? graph.resolver.resolve($0, in: blueprint.optionScope) }
  }

  private func obstacle(of blueprint: Blueprint, in module: SourceIndex.Module, isSPI: Bool) -> Gaps.Obstacle {
    let name = module.name ?? ""
    if isSPI, blueprint.access.level >= module.visibleAccess {
      return .init(cause: "it is '@_spi' in module '\(name)'", advice: "import '\(name)' with the same '@_spi'")
    }
    var advice = "make \(blueprint.access.subject) public"
    if case .initializer = blueprint.recipe {
      advice =
        isOnVisibleType(blueprint, in: module)
        ? "give '\(blueprint.title)' a public 'init'"
        : "make '\(blueprint.title)' public with a public 'init', or hide it behind a public '// @Provides' function"
    }
    return .init(cause: "\(blueprint.access.subject) isn't public in module '\(name)'", advice: advice)
  }

  private func isOnVisibleType(_ blueprint: Blueprint, in module: SourceIndex.Module) -> Bool {
    guard case .initializer = blueprint.recipe, let symbol = blueprint.type.flatMap(graph.types.symbol) else {
      return false
    }
    return symbol.module == graph.sources.moduleOfFile[blueprint.scope.file]
      && symbol.effectiveAccess >= module.visibleAccess
  }

  private func noteInvisible(
    _ blueprint: Blueprint, in module: SourceIndex.Module, obstacle: Gaps.Obstacle, isSPI: Bool = false,
    matters: Bool = false
  ) {
    let word = { (label: BindingOptions.Label) in
      blueprint.annotation.option(label).flatMap { OptionReader.word($0.value) }
    }
    let isVisible = { (type: TypeID) in
      graph.types.symbols(in: type).allSatisfy {
        $0.effectiveAccess >= graph.sources.modules[$0.module ?? 0].visibleAccess
      }
    }
    let offered = offeredTypes(of: blueprint, in: [.as])
    let collections = offeredTypes(of: blueprint, in: [.into])
    var invisible = Gaps.Invisible(
      title: blueprint.title, names: [word(.named), blueprint.ownName?.text].compactMap { $0 },
      types: (offered + collections + [blueprint.type].compactMap { $0 }).map(graph.types.unwrapped),
      location: blueprint.annotation.location, obstacle: obstacle)
    if isSPI {
      invisible.stake = .hiddenOnPurpose
    } else if let collection = collections.first(where: isVisible) {
      invisible.stake = .member(of: collection)
    } else if word(.eager) == "true" {
      invisible.stake = .eager
    } else if matters || blueprint.annotation.option(.decorates) != nil || isOnVisibleType(blueprint, in: module) {
      invisible.stake = .meantToBeSeen
    } else if blueprint.annotation.option(.profile) != nil {
      invisible.stake = .replacement
    }
    graph.gaps.invisible.append(invisible)
  }

  private func accessFaults(of blueprint: Blueprint, in module: SourceIndex.Module) -> [Diagnostic] {
    let (level, subject) = blueprint.access
    let location = blueprint.annotation.location
    if level < .internal {
      var fix = "remove '\(level.keyword)', or write an internal '// @Provides' function that uses it"
      if case .initializer = blueprint.recipe, let symbol = blueprint.type.flatMap(graph.types.symbol),
        symbol.hasSharedInstance, symbol.effectiveAccess >= .internal
      {
        fix = "to use the existing instance, remove this annotation and write '// @Provides' above 'shared'"
      }
      return [
        Diagnostic(
          .inaccessible, "\(subject) is \(level.keyword), and the container is in another file", at: location, fix: fix)
      ]
    }
    guard module.role != .main else { return [] }
    let atoms = ([blueprint.condition] + blueprint.arguments.map(\.condition)).flatMap(\.atoms)
    for case .flag(let flag) in atoms where flag != "DEBUG" {
      return [
        Diagnostic(
          .unsupportedDeclaration,
          "'\(blueprint.title)' depends on '#if \(flag)' in module '\(module.name ?? "")', but the container is compiled with the app's flags",
          at: location, fix: "bind it with a '// @Provides' function outside the '#if', and put the '#if' in its body")
      ]
    }
    return []
  }
}

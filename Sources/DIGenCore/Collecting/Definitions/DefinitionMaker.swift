/// Turns a blueprint and its options into a definition, or says why there is none.
struct DefinitionMaker {
  enum Outcome {
    case defined(Definition)
    case omitted(Omission)
    case invisible(InvisibleBinding)
    /// It can never exist, or belongs to a container that another module keeps to itself.
    case skipped
  }

  let program: Program
  let containers: ContainerTree
  let profiles: [Profile]
  /// An unknown container or profile may be one whose declaration couldn't be read.
  let isOpenEnded: Bool
  /// The module only has mocking containers, so it may be one part of an app that isn't scanned.
  let isWithoutApp: Bool
  private let foreignContainers: [String: ForeignContainer]

  init(_ definitions: Definitions, foreignContainers: [String: ForeignContainer]) {
    program = definitions.program
    containers = definitions.containers
    profiles = definitions.solver.profiles
    isOpenEnded = definitions.isOpenEnded
    isWithoutApp = !definitions.wantsRoot
    self.foreignContainers = foreignContainers
  }

  func outcome(of blueprint: Blueprint) -> Outcome {
    guard program.solver.isPossible(blueprint.condition) else { return .skipped }
    let isInMainModule = program.isInMainModule(file: blueprint.scope.file)
    if !isInMainModule {
      let visibility = Visibility(of: blueprint, in: program)
      if let foreign = foreignContainer(of: blueprint) {
        guard visibility.isVisible, let obstacle = foreign.obstacle else { return .skipped }
        return .invisible(visibility.invisibleBinding(inContainerWith: obstacle))
      }
      if !visibility.isVisible { return .invisible(visibility.invisibleBinding()) }
      if !program.solver.isPossible(blueprint.condition, and: visibility.whereInSight) { return .skipped }
    }
    let options = BindingOptions(blueprint.annotation)
    var faults = options.faults + blueprint.faults
    if !isInMainModule || blueprint.access.level < .internal { faults += Visibility(of: blueprint, in: program).faults }
    if faults.isEmpty, options.isValid, let recipe = blueprint.recipe, let type = blueprint.type {
      var draft = BindingDraft(blueprint, recipe: recipe, type: type, options: options, maker: self)
      if draft.complete() { return .defined(draft.binding) }
      faults = draft.faults
    }
    return .omitted(omission(of: blueprint, options: options, faults: faults))
  }

  private func foreignContainer(of blueprint: Blueprint) -> ForeignContainer? {
    guard let name = blueprint.word(for: .in), !containers.all.contains(where: { $0.name == name }) else { return nil }
    return foreignContainers[name]
  }

  private func omission(of blueprint: Blueprint, options: BindingOptions, faults: [Diagnostic]) -> Omission {
    var omission = Omission(diagnostics: faults + blueprint.warnings, file: blueprint.scope.file)
    if let type = blueprint.type {
      // Options that can't be read may have offered it as any of its supertypes.
      omission.types = options.isValid ? [program.types.unwrapped(type)] : program.typeAndSupertypes(of: type)
    }
    omission.types += blueprint.types(in: [.as, .into], of: program)
    // A template's omission is found by the bare names of the generic types that it would have given.
    if !blueprint.genericParameters.isEmpty {
      omission.types += omission.types.compactMap(program.types.symbol).map(program.types.nominal)
    }
    omission.names = [options.name?.text, blueprint.ownName?.text].compactMap { $0 }
    omission.changedTypes = blueprint.types(in: [.into, .decorates], of: program)
    omission.changedTypes += blueprint.typesOfUnknownOptions(in: program)
    if blueprint.annotation.option(.profile) != nil || !options.isValid { omission.changedTypes += omission.types }
    omission.changedName = blueprint.word(for: .decorates)
    let isUntold = blueprint.type == nil && blueprint.ownName == nil
    omission.mayGiveAnything = isUntold || !blueprint.genericParameters.isEmpty
    return omission
  }
}

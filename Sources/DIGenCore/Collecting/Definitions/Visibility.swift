/// Whether the container's file can see an annotated declaration, and what follows if it can't.
struct Visibility {
  private let blueprint: Blueprint
  private let program: Program
  private let module: SourceIndex.Module

  init(of blueprint: Blueprint, in program: Program) {
    self.blueprint = blueprint
    self.program = program
    module = program.sources.module(ofFile: blueprint.scope.file)
  }

  private var hasEnoughAccess: Bool { blueprint.access.level >= module.visibleAccess }
  private var isHiddenSPI: Bool { program.sources.isHiddenSPI(blueprint.attributes, inFile: blueprint.scope.file) }

  var isVisible: Bool { hasEnoughAccess && !isHiddenSPI }

  /// The `#if` around the imports that make it visible.
  var whereInSight: Condition {
    program.sources.whereImported(blueprint.access.level, blueprint.attributes, inFile: blueprint.scope.file)
  }

  /// The faults of a declaration that the container is meant to use, but can't.
  var faults: [Diagnostic] {
    let location = blueprint.annotation.location
    if blueprint.access.level < .internal {
      let hasSharedInstance = constructedType.map { $0.hasSharedInstance && $0.effectiveAccess >= .internal } ?? false
      return [
        .privateDeclaration(
          blueprint.access.subject, access: blueprint.access.level, hasSharedInstance: hasSharedInstance, at: location)
      ]
    }
    guard module.role != .main else { return [] }
    let conditions = [blueprint.condition] + blueprint.arguments.map(\.condition)
    for case .flag(let flag) in conditions.flatMap(\.atoms) where flag != "DEBUG" {
      return [.foreignFlag(flag, of: blueprint.title, module: module.name ?? "", at: location)]
    }
    return []
  }

  /// A warning if it depends on a setting that the two modules may not share.
  var doubts: [Diagnostic] {
    guard module.role != .main else { return [] }
    let conditions = [blueprint.condition] + blueprint.arguments.map(\.condition)
    for case .test(let function, let argument) in conditions.flatMap(\.atoms) {
      // Swift 5 mode counts as 5.10, so only a test for Swift 6 tells the two modes apart.
      let testsMode = function == "swift" && argument.first(where: \.isNumber).map { $0 >= "6" } == true
      guard testsMode || function == "hasFeature" else { continue }
      let test = "\(function)(\(argument))"
      return [.foreignSetting(test, of: blueprint.title, module: module.name ?? "", at: blueprint.annotation.location)]
    }
    return []
  }

  /// `containerObstacle` is for a visible declaration whose container is out of sight.
  func invisibleBinding(inContainerWith containerObstacle: InvisibleBinding.Obstacle? = nil) -> InvisibleBinding {
    let ownType = blueprint.type.map { [program.types.unwrapped($0)] } ?? []
    return InvisibleBinding(
      title: blueprint.title,
      names: [blueprint.word(for: .named), blueprint.ownName?.text].compactMap { $0 },
      types: blueprint.types(in: [.as, .into], of: program) + ownType,
      location: blueprint.annotation.location,
      obstacle: containerObstacle ?? obstacle,
      stake: stake(isMeantToBeSeen: containerObstacle != nil),
      hasEnvironmentOption: blueprint.annotation.option(.environment) != nil)
  }

  /// The type whose initializer is annotated.
  private var constructedType: Symbol? {
    guard blueprint.recipe?.isInitializer == true else { return nil }
    return blueprint.type.flatMap(program.types.symbol)
  }

  /// Only the initializer is out of sight, as a public struct's memberwise one always is.
  private var isOnVisibleType: Bool {
    guard let symbol = constructedType else { return false }
    let isOfSameModule = symbol.module == program.sources.moduleOfFile[blueprint.scope.file]
    return isOfSameModule && symbol.effectiveAccess >= module.visibleAccess
  }

  private var obstacle: InvisibleBinding.Obstacle {
    let moduleName = module.name ?? ""
    let subject = blueprint.access.subject
    if hasEnoughAccess { return .spi(module: moduleName) }
    guard blueprint.recipe?.isInitializer == true else { return .notPublic(subject, module: moduleName) }
    return .initializerNotPublic(subject, of: blueprint.title, isTypeVisible: isOnVisibleType, module: moduleName)
  }

  private func stake(isMeantToBeSeen: Bool) -> InvisibleBinding.Stake {
    if isHiddenSPI { return .hiddenOnPurpose }
    if let collection = blueprint.writtenTypes(in: [.into], of: program).first(where: isVisible) {
      return .member(of: collection)
    }
    if blueprint.word(for: .eager) == "true" { return .eager }
    if isForEnvironment { return .environment }
    if isMeantToBeSeen || blueprint.annotation.option(.decorates) != nil || isOnVisibleType { return .meantToBeSeen }
    return blueprint.annotation.option(.profile) == nil ? .nothing : .replacement
  }

  /// Without SwiftUI, the main module shows no view that could miss it.
  private var isForEnvironment: Bool {
    blueprint.annotation.option(.environment) != nil && blueprint.word(for: .environment) != "false"
      && program.sources.mainModuleImports("SwiftUI")
  }

  private func isVisible(_ type: TypeID) -> Bool {
    program.types.symbols(in: type).allSatisfy { symbol in
      symbol.effectiveAccess >= program.sources.modules[symbol.module ?? 0].visibleAccess
    }
  }
}

/// An override, or `overriding`, behaves like replacing the binding and its decorators, under that one accessor, by a
/// provider with no `start:`, `cleanup:` or `eager:`. A child's override doesn't reach what its ancestors build, and
/// `overriding` shares what doesn't depend on the override.
///
/// Exceptions:
/// - An overridden accessor keeps its static type, which is optional if some profile lacks the binding.
/// - A binding that holds a child's factory counts as depending on everything, so it needn't be shared.
struct OverrideLaw: Law {
  typealias Service = LawProgram.Service

  let name = "override"

  func rewrite(_ original: LawProgram) -> LawProgram {
    guard !original.overrides.isEmpty else { return original }
    // A template's bindings would vanish with an asker that is replaced, so they are written out first.
    var program = TemplateLaw().rewrite(original)
    program.overrides = []
    for override in original.overrides {
      if program.service(offering: override.faces[0]).level == override.level {
        replace(override.faces, in: &program)
      } else {
        replaceForChild(override.faces, in: &program)
      }
    }
    return program
  }

  func inquiry(original: LawProgram, rewritten: LawProgram) -> LawInquiry {
    var inquiry = LawInquiry(original)
    inquiry.plans.removeAll { $0 == .plain }
    for override in original.overrides {
      let service = original.service(offering: override.faces[0])
      if service.isProfileOnly || service.level < override.level { inquiry.untyped += override.faces }
    }
    // The child's own collections of the rewritten program have another element type.
    if rewritten.declarations.contains(where: { $0.name == Self.childPart(of: original) }) {
      inquiry.untyped += [false, true].map { LawProgram.Collection(element: original.part, isDictionary: $0).accessor }
    }
    inquiry.shared = original.services.filter(Self.mustBeShared).flatMap(\.faces).map(\.label)
    return inquiry
  }

  private static func mustBeShared(_ service: Service) -> Bool {
    !service.hasMethodAccessor && !service.holdsChildFactory && !service.hasUnheldDecorator
  }

  private func replace(_ labels: [String], in program: inout LawProgram) {
    let index = program.index(offering: labels[0])
    let real = program.services[index]
    var replacement = real
    replacement.faces = real.faces.filter { labels.contains($0.label) }
    provideFake(labelled: labels[0], for: &replacement)
    program.services[index] = replacement
    guard real.faces.count > labels.count else { return }

    // The other accessor stays real, but the fake takes its place in the collections.
    var remainder = real
    remainder.faces.removeAll { labels.contains($0.label) }
    remainder.decorators.removeAll { labels.contains($0.decoration?.face ?? "") }
    remainder.collections = []
    remainder.isNamed = true
    program.services.append(remainder)
  }

  /// Binds the fake in the child under a type of its own, and points whatever lives in or below the child at it.
  private func replaceForChild(_ labels: [String], in program: inout LawProgram) {
    let real = program.service(offering: labels[0])
    let stem = real.stem + "InChild"
    var local = real
    local.level = .child
    local.typesModule = .library
    local.faces = labels.enumerated().map { position, label in
      let name = "\(stem)\(position)"
      let type = real.isValue ? real.faces[0].type : "any " + name
      return .init(label: label + "-in-child", name: name.lowercasingFirst, type: type, protocols: [name])
    }
    if !real.isValue {
      local.offer = labels.count == 1 ? .oneProtocol : .twoProtocols
      local.holder = stem + "Holder"
      program.declarations += local.faces.map { Self.protocolDeclaration($0.protocols[0]) }
      program.declarations.append(program.holderDeclaration(of: local))
    }
    provideFake(labelled: labels[0], for: &local)
    if labels.count > 1 { local.isNamed = false }
    if !real.collections.isEmpty {
      splitCollections(in: &program)
      let index = program.index(offering: labels[0])
      local.collections = program.services[index].collections.filter { $0.element != program.part }
      program.services[index].collections.removeAll(where: local.collections.contains)
    }
    program.services.append(local)
    redirectBelowRoot(in: &program) { target in
      switch target {
      case .face(let label) where labels.contains(label), .base(let label) where labels.contains(label):
        .face(label + "-in-child")
      case .both(let first, let second) where labels.contains(first): .both(first + "-in-child", second + "-in-child")
      default: target
      }
    }
  }

  /// Gives the child collections of its own, with the same members as the root's.
  private func splitCollections(in program: inout LawProgram) {
    let element = Self.childPart(of: program)
    guard !program.declarations.contains(where: { $0.name == element }) else { return }
    program.declarations.removeAll { [part = program.part] in $0.name == part }
    program.declarations.append(Self.protocolDeclaration(element))
    program.declarations.append(Self.protocolDeclaration(program.part, inheriting: element))
    for (index, service) in program.services.enumerated() {
      program.services[index].collections += service.collections.map {
        .init(element: element, isDictionary: $0.isDictionary)
      }
    }
    redirectBelowRoot(in: &program) { target in
      guard case .collection(let collection) = target else { return target }
      return .collection(.init(element: element, isDictionary: collection.isDictionary))
    }
  }

  private func redirectBelowRoot(
    in program: inout LawProgram, _ redirected: (LawProgram.Need.Target) -> LawProgram.Need.Target
  ) {
    for index in program.services.indices where program.services[index].level > .root {
      program.services[index].changeRecipes { recipe in
        for position in recipe.needs.indices {
          recipe.needs[position].target = redirected(recipe.needs[position].target)
        }
      }
    }
    for index in program.questions.indices where program.questions[index].level > .root {
      program.questions[index].target = redirected(program.questions[index].target)
    }
  }

  private func provideFake(labelled label: String, for service: inout Service) {
    // An override is one value or one closure, so nothing is held weakly.
    service.lifetime = service.hasMethodAccessor ? .transient : .shared
    service.isNamed = service.isNamed || service.faces.count == 1
    service.decorators = []
    var recipe = LawProgram.Recipe(name: service.stem + "Fake", label: label, form: .staticProvider, module: .app)
    recipe.product = .expression(LawProgram.fake(labelled: label, of: service))
    recipe.ownRuntime = service.runtime
    service.implementations = [recipe]
  }

  private static func childPart(of program: LawProgram) -> String { program.prefix + "ChildPart" }

  private static func protocolDeclaration(
    _ name: String, inheriting parent: String = "Service"
  ) -> LawProgram.PlainDeclaration {
    .init(name: name, module: .library, text: "public protocol \(name): \(parent) {}")
  }
}

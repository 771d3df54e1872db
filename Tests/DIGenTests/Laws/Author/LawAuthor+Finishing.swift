/// What is added once the services are there.
extension LawAuthor {
  /// A template makes no binding unless something asks for it.
  func addMissingAskers() {
    for template in program.services where template.isMadeOnDemand {
      for (position, face) in template.faces.enumerated() {
        if program.services.flatMap(\.needs).contains(where: { $0.target == .face(face.label) }) { continue }
        var asker = leaf(stem: "\(template.stem)Asker\(position)", needing: Need(target: .face(face.label)))
        asker.level = template.level
        asker.runtime = template.runtime
        asker.lifetime = .transient
        asker.reachedEffects = template.reachedEffects
        if dice.chance(60) { asker.implementations[0].profiles = someProfiles() }
        program.services.append(asker)
      }
    }
  }

  func addCycleThroughClosure() {
    let plain = program.services.filter {
      $0.template == nil && !$0.isValue && $0.offer != .factory && !$0.isProfileOnly
    }
    guard let early = dice.pick(Array(plain.prefix(2))), let late = plain.last, late.stem != early.stem else { return }
    guard late.level <= early.level, late.typesModule <= early.implementations[0].module else { return }
    let closure = Need.Closure(effects: [.async, .throwing], isOnMainActor: true)
    let need = Need(target: .face(late.faces[0].label), choice: .usingName, passing: .closure(closure))
    program.services[program.index(offering: early.faces[0].label)].implementations[0].needs.append(need)
  }

  func addChildOpener() {
    program.services.append(leaf(stem: program.prefix + "Opener", needing: Need(target: .childFactory)))
  }

  func addQuestions() {
    for level in settings.levels {
      for service in program.services where service.level <= level {
        // Each question is dear to compile, and an ancestor's accessor is only passed on unless it is overridden.
        if service.level < level, !program.isOverridden(service), dice.chance(60) { continue }
        for face in askableFaces(of: service) {
          program.questions.append(.init(label: face.label, level: level, target: .face(face.label)))
        }
      }
      let members = program.services.filter { $0.level <= level && !askableFaces(of: $0).isEmpty }
      for isDictionary in [false, true] {
        let collection = LawProgram.Collection(element: program.part, isDictionary: isDictionary)
        guard members.contains(where: { $0.collections.contains(collection) }) else { continue }
        program.questions.append(.init(label: collection.accessor, level: level, target: .collection(collection)))
      }
    }
  }

  func addOverrides() {
    var candidates = dice.shuffled(
      program.services.filter { $0.offer != .factory && !$0.holdsChildFactory && !askableFaces(of: $0).isEmpty })
    for level in settings.levels.prefix(2) {
      for _ in 1...dice.number(1...2) {
        guard let position = candidates.firstIndex(where: { canOverride($0, at: level) }) else { break }
        let service = candidates.remove(at: position)
        let faces = overriddenFaces(of: service)
        if !mayHaveUncallableOverride(service) { program.overrides.append(.init(faces: faces, level: level)) }
      }
    }
  }

  /// A collection holds a member past the decorators of its other types, so it lacks their `async`. The manual says that
  /// an override of such a method stops the program.
  private func mayHaveUncallableOverride(_ service: Service) -> Bool {
    guard service.hasMethodAccessor, !service.collections.isEmpty, service.offer != .part else { return false }
    if service.implementations.allSatisfy({ $0.ownEffects.contains(.async) }) { return false }
    return service.decorators.contains { $0.ownEffects.union(inheritedEffects(of: $0)).contains(.async) }
  }

  private func canOverride(_ service: Service, at level: LawProgram.Level) -> Bool {
    guard service.level < level else { return service.level == level }
    // No program says "this subtype, unless the profile binds its base" for a child alone, so there is no rewrite.
    return service.offer != .base && !program.services.contains { $0.offers(service.faces[0].label + "-base") }
  }

  private func overriddenFaces(of service: Service) -> [String] {
    let labels = askableFaces(of: service).map(\.label)
    guard labels.count == 2 else { return labels }
    // With one part replaced, nothing would be offered as the composition, so there would be no rewrite.
    let isComposed = program.services.flatMap(\.needs).contains { $0.target == .both(labels[0], labels[1]) }
    return isComposed ? labels : dice.several(1...2, of: labels).sorted()
  }

  /// The faces whose accessors have a promised name, and exist in the batch's configuration.
  private func askableFaces(of service: Service) -> [LawProgram.Face] {
    guard service.isMadeOnDemand else { return service.faces }
    return service.faces.prefix(1).filter { !program.askingProfiles(of: $0.label).isEmpty }
  }

  /// A main-actor struct of the app, which nothing needs.
  private func leaf(stem: String, needing need: Need) -> Service {
    var service = Service(stem: stem, offer: .ownType, holder: stem, isOnMainActor: true, typesModule: .app)
    service.faces = [.init(label: label(of: stem), name: stem.lowercasingFirst, type: stem)]
    service.implementations = [
      Recipe(name: stem, label: label(of: stem), form: .annotatedStruct, module: .app, needs: [need])
    ]
    return service
  }
}

/// A mocking container that lists everything in `real:`, and has the root's inputs, behaves like the root container
/// in that profile.
///
/// Exceptions:
/// - A binding that needs a child's class is unavailable, so it isn't asked for.
/// - A mocking container has one profile. So an accessor that the root makes optional isn't optional there, and one
///   that the profile lacks is neither asked for nor overridden.
/// - A protocol that the profile lacks gets a mock if a `makeReal…` needs it, as a decorator's does. A parameter that
///   is named like it then gets that mock in the place of its default value, so nothing is asked of such a program.
struct AllRealLaw: Law {
  let name = "all-real"

  func rewrite(_ original: LawProgram) -> LawProgram {
    var program = original
    program.mocking = .init(real: Self.everything(in: original), isAsked: true)
    program.questions = original.questions.filter { question in
      original.services(behind: question.target).contains {
        $0.level <= question.level && Self.isAvailable($0, in: original)
      }
    }
    if Self.givesMockForDefault(original) { program.questions = [] }
    let overridden = original.overrides.map { original.service(offering: $0.faces[0]) }
    if !overridden.allSatisfy({ Self.isAvailable($0, in: original) }) { program.overrides = [] }
    return program
  }

  func inquiry(original: LawProgram, rewritten: LawProgram) -> LawInquiry {
    var inquiry = LawInquiry(rewritten)
    inquiry.profiles = [original.settings.mockedProfile]
    inquiry.untyped = original.services.filter(\.isProfileOnly).flatMap(\.faces).map(\.label)
    return inquiry
  }

  /// What `real:` can list. A decorator goes by its own type or its provider's name, never by what it decorates.
  static func everything(in program: LawProgram) -> [String] {
    let profile = program.settings.mockedProfile
    var entries: [String] = []
    for service in program.services where service.profiles.contains(profile) && !service.holdsChildFactory {
      if service.isMadeOnDemand {
        let asked = service.faces.filter { !program.askingProfiles(of: $0.label).isEmpty }
        entries += asked.map(\.type)
      } else {
        entries += service.faces.map(\.name)
      }
      for decorator in service.decorators where decorator.profiles?.contains(profile) != false {
        entries.append(decorator.declaresType ? decorator.name : decorator.name.lowercasingFirst)
      }
    }
    return entries
  }

  private static func givesMockForDefault(_ program: LawProgram) -> Bool {
    let defaults = program.services.flatMap(\.recipes).flatMap(\.needs).filter { $0.passing == .optionalOrNil }
    return defaults.flatMap { program.services(behind: $0.target) }.contains { service in
      !service.profiles.contains(program.settings.mockedProfile) && service.decorators.contains(where: \.declaresType)
    }
  }

  private static func isAvailable(_ service: LawProgram.Service, in program: LawProgram) -> Bool {
    let profiles = service.isMadeOnDemand ? program.askingProfiles(of: service.faces[0].label) : service.profiles
    return profiles.contains(program.settings.mockedProfile) && !service.holdsChildFactory
  }
}

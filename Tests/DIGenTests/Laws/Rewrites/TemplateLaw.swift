import Foundation

/// A template behaves like the bindings that it makes, written out by hand where their askers exist.
///
/// Exceptions:
/// - The accessor isn't optional, and works in every profile. Where nothing asks for the binding, it is neither eager
///   nor a member of its collections.
/// - An eager binding that is `async` or `throws` is built in every profile, since its accessor has no effects.
struct TemplateLaw: Law {
  let name = "template"

  func rewrite(_ original: LawProgram) -> LawProgram {
    var program = original
    program.services = original.services.flatMap { service in
      guard let template = service.template else { return [service] }
      return service.faces.map { writtenOut($0, of: service, argument: template.argument, in: original) }
    }
    return program
  }

  private func writtenOut(
    _ face: LawProgram.Face, of template: LawProgram.Service, argument: String, in program: LawProgram
  ) -> LawProgram.Service {
    var service = template
    service.template = nil
    service.faces = [face]
    service.isNamed = true
    if face != template.faces[0] {
      service.stem += "OfOptional"
      service.holder = service.holder.replacingOccurrences(of: argument, with: argument + "?")
    }

    var asked = template.implementations[0]
    asked.name = service.stem + "Asked"
    asked.form = .staticProvider
    var unasked = asked
    unasked.name = service.stem + "Unasked"
    unasked.joinsCollections = false

    let profiles = template.isMadeOnDemand ? program.askingProfiles(of: face.label) : template.profiles
    if profiles.count == LawProgram.Profile.allCases.count {
      service.implementations = [asked]
      return service
    }
    if profiles.isEmpty {
      asked.condition = .never
      unasked.condition = LawProgram.Condition.never.negated
      unasked.isEager = false
    } else {
      asked.profiles = profiles.inOrder
      unasked.isEager = asked.isEager && !asked.ownEffects.isEmpty
    }
    service.implementations = [unasked, asked]
    return service
  }
}

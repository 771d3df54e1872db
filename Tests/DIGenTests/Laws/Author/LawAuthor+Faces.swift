import Foundation

/// The types that a service is offered as, and their declarations.
extension LawAuthor {
  func addFaces(to service: inout Service) {
    let stem = service.stem
    service.holder = service.offer == .ownType ? stem : stem + "Holder"
    if let template = service.template { return addFaces(of: template, to: &service) }

    let mustBeNamed = [.composition, .part, .text, .function].contains(service.offer)
    service.isNamed = mustBeNamed || (service.offer != .factory && dice.chance(25))
    let name = stem.lowercasingFirst + (service.isNamed ? "Named" : "")
    var face = LawProgram.Face(label: label(of: stem), name: name, type: "any " + stem, protocols: [stem])
    let parts = [stem + "Reader", stem + "Writer"]
    switch service.offer {
    case .ownType:
      face.type = stem
      face.protocols = []
    case .oneProtocol:
      declareProtocol(stem, in: service.typesModule)
    case .subprotocol:
      declareProtocol(stem + "Base", in: service.typesModule)
      declareProtocol(stem, inheriting: stem + "Base", in: service.typesModule)
    case .twoProtocols:
      for part in parts {
        declareProtocol(part, in: service.typesModule)
        let partName = service.isNamed ? name + part : part.lowercasingFirst
        service.faces.append(.init(label: label(of: part), name: partName, type: "any " + part, protocols: [part]))
      }
      return
    case .composition:
      for part in parts { declareProtocol(part, in: service.typesModule) }
      face.type = "any " + parts.joined(separator: " & ")
      face.protocols = parts
    case .part:
      face.type = "any " + program.part
      face.protocols = []
    case .text: face.type = "String"
    case .function: face.type = "@Sendable () -> String"
    case .factory, .base: break
    }
    service.faces = [face]
  }

  private func addFaces(of template: LawProgram.Template, to service: inout Service) {
    let stem = service.stem
    let argument = template.argument
    declare(argument, "public enum \(argument) {}", in: service.typesModule)
    service.holder += "<\(argument)>"
    let name = template.hasAlias ? stem + "Alias" : argument + stem
    var face = LawProgram.Face(label: label(of: stem), name: name.lowercasingFirst, type: service.holder)
    if service.offer == .oneProtocol {
      declare(stem, "public protocol \(stem)<Model>: Service { associatedtype Model }", in: service.typesModule)
      face.type = "any \(stem)<\(argument)>"
      face.protocols = [stem]
    }
    service.faces = [face]

    // A second binding of the same template. The manual promises no name for it, so only parameters ask for it.
    guard !template.hasAlias, service.collections.isEmpty, dice.chance(20) else { return }
    face.label += "-optional"
    face.name += "OfOptional"
    face.type = face.type.replacingOccurrences(of: argument, with: argument + "?")
    service.faces.append(face)
  }

  /// Comes last, because a holder that nothing uses would only cost compile time.
  func declareHolders() {
    for service in program.services where !service.isValue && service.offer != .factory {
      let hasProvider = service.recipes.contains { !$0.declaresType }
      if program.isOverridden(service) || hasProvider || service.template != nil {
        program.declarations.append(program.holderDeclaration(of: service))
      }
    }
  }

  func declareProtocol(_ name: String, inheriting parent: String = "Service", in module: LawProgram.Module) {
    declare(name, "public protocol \(name): \(parent) {}", in: module)
  }

  private func declare(_ name: String, _ text: String, in module: LawProgram.Module) {
    program.declarations.append(.init(name: name, module: module, text: text))
  }
}

/// The seed's share of the scenario: for each container, a table of its questions and one of its overrides.
extension LawProgram {
  /// The class that the scenario asks.
  func askedContainer(at level: Level) -> String {
    guard mocking?.isAsked == true else { return level.container }
    return level == .root ? "Mocked" : "Mocked" + level.container
  }

  var scenario: String {
    let tables = settings.levels.map { level in
      // One expression, so that `try await` is right whichever accessors have effects.
      let rows = questions.filter { $0.level == level }.map { "    question[\"\($0.label)\"]?.answer(\(call($0)))," }
      return """
        extension \(askedContainer(at: level)) {
          @MainActor func ask\(prefix)(_ question: Question) async throws {
            try await settle([
        \(Self.indented(rows))
            ])
          }
        }
        func override\(prefix)(_ overrides: inout \(askedContainer(at: level)).Overrides) {
        \(Self.indented(overrides.filter { $0.level == level }.flatMap(assignments)))
        }

        """
    }
    return overrides.compactMap(fakeConstant).joined() + tables.joined()
  }

  /// An expression that makes a fake. It can use the service's run-time arguments.
  static func fake(labelled label: String, of service: Service) -> String {
    let fakeLabel = label + "-fake"
    if service.isValue { return service.literal(fakeLabel) }
    let values = ["\"\(fakeLabel)\""] + service.runtime
    return "\(service.holder)(record: Record(\(values.joined(separator: ", "))))"
  }

  private func call(_ question: Question) -> String {
    let name = bindingName(of: question.target)
    guard case .face(let label) = question.target else { return "self." + name }
    let service = service(offering: label)
    guard service.hasMethodAccessor else { return "self." + name + probe(of: question.target) }
    return "self.make\(name.uppercasingFirst)(\(Self.arguments(service.runtime, labelled: true)))"
  }

  /// The faces of one override share their fake, as those of one provider would.
  private func fakeConstant(of override: Override) -> String? {
    let service = service(offering: override.faces[0])
    guard !service.hasMethodAccessor else { return nil }
    let type = service.isValue ? service.faces[0].type : service.holder
    return "let fake\(service.stem): \(type) = \(Self.fake(labelled: override.faces[0], of: service))\n"
  }

  private func assignments(of override: Override) -> [String] {
    let service = service(offering: override.faces[0])
    return override.faces.map { label in
      let name = face(label).name
      guard service.hasMethodAccessor else { return "overrides.\(name) = fake\(service.stem)" }
      let parameters = service.runtime.joined(separator: ", ")
      let fake = Self.fake(labelled: override.faces[0], of: service)
      return "overrides.make\(name.uppercasingFirst) = { (\(parameters)) in \(fake) }"
    }
  }
}

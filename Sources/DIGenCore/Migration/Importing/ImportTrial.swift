/// Makes the changes in copies of the files, and has the real graph say whether each binding gets what it got before.
struct ImportTrial {
  private let importer: Importer
  private let edits: ImportEdits
  private let graph: DependencyGraph
  private var bindings: [ObjectIdentifier: [Binding]] = [:]

  /// Amends or demotes registrations until the graph has nothing against the rest. Returns the changed files.
  static func settle(_ importer: Importer, survey: Survey, modules: [ScannedModule]) -> [String: MigrationFile] {
    var inputNames: [ObjectIdentifier?: String] = [nil: importer.claimTypeName(importer.rootName + "Inputs")]
    for owner in importer.wiring.handWritten {
      inputNames[ObjectIdentifier(owner)] =
        owner.isRoot ? inputNames[nil] : importer.claimTypeName(owner.generatedName + "Inputs")
    }
    // Each round amends or demotes one at least, and each can take only a few of either.
    for _ in 0..<6 * importer.registrations.count + 2 {
      let edits = ImportEdits(importer: importer, survey: survey, inputNames: inputNames)
      if edits.files.isEmpty || ImportTrial(importer, edits: edits, modules: modules).judge(against: survey.graph) {
        return edits.files
      }
      importer.settle()
    }
    for registration in importer.registrations where !registration.isInput {
      registration.leave("DIGen found no form for it that the graph accepts")
    }
    importer.settle()
    return [:]
  }

  private init(_ importer: Importer, edits: ImportEdits, modules: [ScannedModule]) {
    self.importer = importer
    self.edits = edits
    graph = GraphBuilder.build(modules.replacing(edits.files))
    for binding in graph.bindings where binding.isAnnotated {
      if let registration = edits.registration(at: binding.location) {
        bindings[ObjectIdentifier(registration), default: []].append(binding)
      }
    }
  }

  /// True if nothing had to change. Each step waits for a trial that the earlier ones are content with.
  private func judge(against original: DependencyGraph) -> Bool {
    let written = edits.spans.values.joined().map(\.registration)
    let known = Set(original.diagnostics.map(\.message))
    let news = graph.diagnostics.filter { $0.isError || !known.contains($0.message) }
    let unbound = written.filter { !isBoundRightly($0) }
    for registration in unbound {
      let fault = news.first { edits.registration(at: $0.location) === registration }
      importer.demote(registration, because: fault?.message ?? "DIGen can't bind its type where that is declared")
    }
    guard unbound.isEmpty, written.filter(correctChoices).isEmpty else { return false }

    var owners: [SourceLocation: [Registration]] = [:]
    for registration in written {
      for parameter in bindings[ObjectIdentifier(registration), default: []].flatMap(\.links.parameters) {
        owners[parameter.location, default: []].append(registration)
      }
    }
    var blamed: Set<ObjectIdentifier> = []
    for diagnostic in news {
      let places = [diagnostic.location] + diagnostic.notes.map(\.location)
      guard let culprit = places.lazy.compactMap({ edits.registration(at: $0) ?? owners[$0]?.first }).first else {
        continue
      }
      if blamed.insert(ObjectIdentifier(culprit)).inserted { importer.demote(culprit, because: diagnostic.message) }
    }
    if blamed.isEmpty, let diagnostic = news.first {
      for registration in importer.registrations where !registration.isInput { registration.leave(diagnostic.message) }
    }
    return news.isEmpty
  }

  /// It has one binding, with the name and the type that others will ask for.
  private func isBoundRightly(_ registration: Registration) -> Bool {
    guard let own = bindings[ObjectIdentifier(registration)], own.count == 1 else { return false }
    let merged = importer.registrations.filter {
      if case .merged(let target) = $0.form { target === registration } else { false }
    }
    return (own[0].form == .property) == registration.isShared && own[0].offers.count == merged.count + 1
      && zip(own[0].offers, [registration] + merged).allSatisfy { offer, wanted in
        let type = importer.wiring.type(wanted.service, in: wanted.surroundings.scope)
        return offer.name.text == wanted.name && graph.identity(of: offer.type) == type.map(importer.graph.identity)
      }
  }

  /// Adds to `using:` wherever a parameter would get something else than it did. False if there was no need.
  private func correctChoices(of registration: Registration) -> Bool {
    guard let binding = bindings[ObjectIdentifier(registration)]?.first else { return false }
    let warned = Set(graph.diagnostics.filter { !$0.isError }.map(\.location))
    var isChanged = false
    for intent in BindingWriter(importer: importer).intents(of: registration) {
      guard
        let parameter = binding.links.parameters.first(where: { $0.role == .argument && $0.title == intent.parameter })
      else { continue }
      let isRight = parameter.matches.allSatisfy { match in
        guard let target = intent.target else { return match.accessor == nil && match.fault == nil }
        return match.accessor.map { graph[$0].name.text } == target.name
      }
      if !isRight, let target = intent.target, !target.parameters.isEmpty, !target.isAnnotatedAlready,
        case .annotation = target.form, target.automatic == nil
      {
        importer.demote(target, because: "its initializer's parameters have other types than its own")
        return true
      }
      if isRight, !parameter.matches.isEmpty, !warned.contains(parameter.location) { continue }
      guard registration.choices.updateValue(intent.target?.name ?? "default", forKey: intent.parameter) == nil else {
        importer.demote(
          registration, because: "'\(intent.parameter)' wouldn't get '\(intent.target?.title ?? "its default value")'")
        return true
      }
      isChanged = true
    }
    return isChanged
  }
}

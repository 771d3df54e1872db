/// What one `@Container` annotation asks for.
struct ContainerRequest {
  var scope: Scope
  var location: SourceLocation
  var condition: Condition
  /// The name of the annotated type.
  var declaringType: String
  var name = "Container"
  var isolation: Isolation?
  var access: AccessLevel?
  var parent: Word?
  var offered: [Written<TypeSyntax>] = []
  var profiles: [Profile] = []
  /// The profile of a mocking container.
  var mocks: Profile?
  var real: [Written<TypeSyntax>] = []
  var samples: [Written<TypeSyntax>] = []
  var isStrict = false
  var roots: [Written<TypeSyntax>] = []
}

/// Reads one `@Container` annotation, and its options.
struct ContainerReader {
  typealias Label = ContainerLabel

  private enum MockingProfile: String, CaseIterable {
    case test, preview
  }

  private enum Access: String, CaseIterable {
    case `internal`, `package`, `public`

    var level: AccessLevel {
      switch self {
      case .internal: .internal
      case .package: .package
      case .public: .public
      }
    }
  }

  let annotation: Annotation
  let type: TypeDeclaration
  let scope: Scope
  let program: Program

  var condition: Condition { type.header.condition && annotation.condition }
  var access: AccessLevel { program.sources.symbol(of: scope)?.effectiveAccess ?? .internal }

  /// The request of an annotation that has no options.
  var bareRequest: ContainerRequest {
    ContainerRequest(scope: scope, location: annotation.location, condition: condition, declaringType: type.name)
  }

  func option(_ label: Label) -> Annotation.Option? { annotation.options.first { $0.label == label.rawValue } }

  /// `isValid` is false if there are faults, the scanner's included.
  func read() -> (request: ContainerRequest, faults: [Diagnostic], isValid: Bool) {
    var request = bareRequest
    let reader = OptionReader(annotation)
    for (label, option) in reader.options(Label.self) { read(label, option, into: &request, with: reader) }
    // A misspelt label may have been meant as the name.
    let lacksName = annotation.options.allSatisfy { Label(rawValue: $0.label) != nil } && option(.named) == nil
    if lacksName, let mocks = option(.mocks) {
      reader.fail(.unnamedMockingContainer(at: mocks.location))
    } else if lacksName, option(.parent) != nil {
      reader.fail(.unnamedChild(declaredBy: type.name, parent: meantParent(of: request), at: annotation.location))
    }
    if !reader.hasFailed { checkCombination(with: reader) }
    if let fault = declarationFault() { reader.fail(fault) }
    return (request, reader.faults, !reader.hasFailed)
  }

  private func read(
    _ label: Label, _ option: Annotation.Option, into request: inout ContainerRequest, with reader: OptionReader
  ) {
    switch label {
    case .named:
      request.name = reader.name(option.value, for: option)?.text ?? request.name
      if Identifier.escaped(request.name) != request.name {
        reader.fail(.unusableContainerName(request.name, at: option.value.location))
      }
    case .isolation: request.isolation = reader.choice(option)
    case .access:
      let access: Access? = reader.choice(option)
      request.access = access?.level ?? .internal
    case .parent: request.parent = reader.name(option.value, for: option)
    case .as: request.offered = reader.types(option)
    case .mocks:
      let profile: MockingProfile? = reader.choice(option)
      request.mocks = profile.map { Profile(name: $0.rawValue) }
    case .real: request.real = reader.types(option)
    case .strict: request.isStrict = reader.flag(option)
    case .samples: request.samples = reader.types(option)
    case .roots: request.roots = reader.types(option)
    case .profiles: request.profiles = reader.names(option).map { Profile(name: $0.text) }
    }
  }

  /// The container's name, where `parent:` names the type that declares it.
  private func meantParent(of request: ContainerRequest) -> String? {
    guard let word = request.parent, let symbol = program.names.scanned(word.text, from: scope) else { return nil }
    let annotations = program.sources.headers(of: symbol).flatMap(\.annotations)
    guard let declaring = annotations.first(where: { $0.kind == .container }) else { return nil }
    let name = declaring.options.first { $0.label == Label.named.rawValue }
    return name.flatMap { OptionReader.word($0.value) } ?? bareRequest.name
  }

  private func checkCombination(with reader: OptionReader) {
    guard option(.mocks) != nil else {
      if let real = option(.real) { reader.fail(.realWithoutMocks(at: real.location)) }
      for needless in [Label.strict, .samples].compactMap(option) { reader.fail(.onlyBesideMocks(needless)) }
      if let roots = option(.roots), option(.parent) != nil { reader.fail(.rootsOnChild(at: roots.location)) }
      return
    }
    for refused in [Label.parent, .profiles, .roots].compactMap(option) { reader.fail(.refusedBesideMocks(refused)) }
  }

  /// Why the annotated type can't declare a container.
  private func declarationFault() -> Diagnostic? {
    let location = annotation.location
    let isStruct = type.kind == .struct
    let isEmptyEnum = type.kind == .enum && !type.hasEnumCases
    guard isStruct || isEmptyEnum else { return .containerOnWrongType(type.kind, at: location) }
    if isStruct, access < .internal { return .privateInputs(type.name, access: access, at: location) }
    let declarations = program.sources.enclosingDeclarations(of: scope)
    if declarations.contains(where: { !$0.genericParameters.isEmpty }) {
      return .genericContainer(type.name, at: location)
    }
    if isStruct, declarations.contains(where: { $0.header.hasAttribute("available") }) {
      return .inputsWithAvailability(type.name, at: location)
    }
    return nil
  }
}

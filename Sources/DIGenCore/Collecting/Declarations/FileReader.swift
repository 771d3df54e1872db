/// Hands each annotated declaration of one file to the reader for its kind, and refuses those that are misplaced.
struct FileReader {
  private static let ownType = TypeSyntax.named([.init(name: "Self")])

  /// In the order of their annotations.
  private(set) var blueprints: [Blueprint] = []
  private(set) var faults: [Diagnostic] = []
  private(set) var omissions: [Omission] = []

  private let file: Int
  private let injectables: InjectableReader
  private var program: Program { injectables.program }

  static func read(_ file: Int, injectables: InjectableReader) -> FileReader {
    var reader = FileReader(file: file, injectables: injectables)
    let scanned = injectables.program.sources.files[file]
    reader.readTypes(of: scanned)
    for position in scanned.functions.indices where !scanned.functions[position].header.annotations.isEmpty {
      reader.read(scanned.functions[position])
    }
    for position in scanned.properties.indices where !scanned.properties[position].header.annotations.isEmpty {
      reader.read(scanned.properties[position])
    }
    if reader.blueprints.count > 1 {
      reader.blueprints.sort { $0.annotation.location.line < $1.annotation.location.line }
    }
    return reader
  }

  private mutating func readTypes(of scanned: ScannedFile) {
    let members = TypeMembers.all(in: scanned)
    for position in scanned.types.indices where !scanned.types[position].header.annotations.isEmpty {
      let type = scanned.types[position]
      let scope = Scope(file: file, type: position)
      for annotation in type.header.annotations {
        switch (annotation.kind, type.kind) {
        case (.container, _): continue
        case (.injectable, .class), (.injectable, .struct), (.injectable, .actor):
          let found = injectables.blueprints(annotation, onTypeAt: scope, members: members[position])
          if blueprints.isEmpty { blueprints = found } else { blueprints += found }
        case (.factory, .protocol):
          guard let blueprint = FactoryReader(program: program).blueprint(annotation, on: type, at: scope) else {
            continue
          }
          blueprints.append(blueprint)
        case (.mock, .protocol), (.mock, .struct):
          if let option = annotation.options.first { faults.append(.ignoredOption(option, of: annotation)) }
        default:
          let target = Misplacement.type(type, program.sources.symbol(of: scope))
          refuse(annotation, on: target, in: scope, giving: Self.ownType)
        }
      }
    }
  }

  private mutating func read(_ function: FunctionDeclaration) {
    let scope = Scope(file: file, type: function.parent)
    for annotation in function.header.annotations {
      switch (annotation.kind, function.kind) {
      case (.injectable, .initializer):
        guard let symbol = program.sources.symbol(of: scope) else {
          faults.append(.initializerOfUnnamedType(at: annotation.location))
          continue
        }
        blueprints += injectables.blueprints(annotation, on: function, of: symbol, in: scope)
      case (.provides, .function(let name)):
        blueprints.append(ProviderReader(program: program).blueprint(annotation, on: function, named: name, in: scope))
      case (_, .initializer): refuse(annotation, on: .initializer, in: scope, giving: Self.ownType)
      case (_, .function): refuse(annotation, on: .function, in: scope, giving: function.result)
      }
    }
  }

  private mutating func read(_ property: PropertyDeclaration) {
    let scope = Scope(file: file, type: property.parent)
    for annotation in property.header.annotations {
      if annotation.kind == .provides {
        blueprints.append(ProviderReader(program: program).blueprint(annotation, on: property, in: scope))
      } else {
        refuse(annotation, on: .property, in: scope, giving: property.knownType)
      }
    }
  }

  /// `meantType` is the type that the annotation was presumably meant to bind.
  private mutating func refuse(
    _ annotation: Annotation, on target: Misplacement, in scope: Scope, giving meantType: TypeSyntax?
  ) {
    guard program.solver.isPossible(annotation.condition) else { return }
    faults.append(.misplaced(annotation, on: target))
    guard !annotation.kind.isCommonWord, let meantType else { return }
    guard let type = try? program.resolver.resolve(meantType, in: scope) else { return }
    omissions.append(Omission(file: file, types: program.typeAndSupertypes(of: type)))
  }
}

extension Program {
  func isInMainModule(file: Int) -> Bool { sources.modules[sources.moduleOfFile[file]].role == .main }

  /// Canonical, and without optionals.
  func typeAndSupertypes(of type: TypeID) -> [TypeID] {
    let ancestors = types.symbol(of: type).map(names.ancestors) ?? []
    return [types.unwrapped(type)] + ancestors.map(types.nominal)
  }
}

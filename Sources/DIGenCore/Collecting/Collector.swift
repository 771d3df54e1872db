/// The Collecting stage: goes through every annotation, and defines the containers and bindings that they ask for.
struct Collector {
  private let program: Program
  private let maker: DefinitionMaker
  private var definitions: Definitions
  /// The blueprint of each of the catalogue's templates.
  private var templateBlueprints: [Blueprint] = []

  static func collect(_ program: Program) -> Definitions {
    let containers = ContainerCollector.collect(program)
    var collector = Collector(
      program: program,
      maker: DefinitionMaker(containers.definitions, foreignContainers: containers.foreignContainers),
      definitions: containers.definitions)
    collector.addScanningFaults()
    collector.addDeclarations()
    collector.addAliases()
    return collector.definitions
  }

  private mutating func addScanningFaults() {
    let files = program.sources.files
    for file in files.indices where !files[file].diagnostics.isEmpty {
      definitions.faults += files[file].diagnostics
    }
    for file in files.indices where !files[file].bareAnnotations.isEmpty {
      guard program.sources.module(ofFile: file).role != .otherPackage else { continue }
      for annotation in files[file].bareAnnotations where !isDeclaredAttribute(annotation.kind) {
        definitions.faults.append(.missingSlashes(before: annotation))
      }
    }
  }

  /// Whether a scanned macro or property wrapper is spelt like the annotation.
  private func isDeclaredAttribute(_ kind: Annotation.Kind) -> Bool {
    let name = String(kind.rawValue.dropFirst())
    if program.sources.modules.contains(where: { $0.topLevel[name] != nil }) { return true }
    return program.sources.files.contains { file in
      file.outlines.contains { $0.kind == .macro && $0.name == name }
    }
  }

  private mutating func addDeclarations() {
    let injectables = InjectableReader(program: program)
    definitions.bindings.reserveCapacity(program.sources.annotatedFiles.count)
    for file in program.sources.annotatedFiles {
      let reading = FileReader.read(file, injectables: injectables)
      definitions.faults += reading.faults
      definitions.faults += PreviewContentCheck.warnings(in: program.sources.files[file], solver: program.solver)
      definitions.omissions += reading.omissions
      for blueprint in reading.blueprints { add(maker.outcome(of: blueprint), from: blueprint) }
    }
  }

  private mutating func add(_ outcome: DefinitionMaker.Outcome, from blueprint: Blueprint) {
    switch outcome {
    case .defined(let definition) where definition.isTemplate:
      definitions.templates.add(definition, types: program.types)
      templateBlueprints.append(blueprint)
    case .defined(let definition): definitions.bindings.append(definition)
    case .omitted(let omission): definitions.omissions.append(omission)
    case .invisible(let invisible): definitions.invisibles.append(invisible)
    case .skipped: break
    }
  }

  private mutating func addAliases() {
    let reader = AliasReader(maker: maker, templates: definitions.templates, blueprints: templateBlueprints)
    // A typealias may be meant for a template that has a fault of its own.
    let hasErrors = definitions.faults.contains(where: \.isError) || !definitions.omissions.isEmpty
    for file in program.sources.annotatedFiles {
      for alias in program.sources.files[file].aliases {
        for annotation in alias.header.annotations {
          let scope = Scope(file: file, type: alias.parent)
          let reading = reader.read(annotation, on: alias, in: scope, mayFollowFromError: hasErrors)
          definitions.bindings += reading.definitions
          definitions.omissions += reading.omissions
        }
      }
    }
  }
}

import DIGenCore

/// The decisions about an import that no trial changes.
struct ImportBasis {
  /// Whether a registration can become an annotation.
  enum Annotating {
    case possible(Construction, on: Declaration, isAdopted: Bool)
    case impossible(cause: String)
  }

  private static let standardTypes: Set = [
    "String", "Int", "Bool", "Double", "Array", "Dictionary", "Set", "Optional", "Error",
  ]

  let wiring: OldWiring
  let extent: Migration.Extent
  let hosts: Hosts
  let names: BindingNames
  let askPlacement: AskPlacement
  /// By registration.
  let annotations: [Int: Annotating]

  private var codebase: Codebase { wiring.codebase }

  init(_ wiring: OldWiring, verdicts: [Verdict], extent: Migration.Extent) {
    self.wiring = wiring
    self.extent = extent
    askPlacement = AskPlacement(wiring.codebase)
    let carried = verdicts.indices.filter { verdicts[$0].standing != nil }
    let modules = Set(carried.map { wiring.hostID(of: $0).module })
    let graphs = Dictionary(uniqueKeysWithValues: modules.map { ($0, wiring.codebase.workspace.graph(of: $0)) })
    hosts = Hosts(for: carried, in: wiring, graphs: graphs, extent: extent)

    let isOnlyModule = modules.union(wiring.codebase.workspace.modulesWithContainers).count == 1
    var annotations: [Int: Annotating] = [:]
    var adopted: Set<SourceLocation> = []
    for position in carried {
      annotations[position] = Self.annotating(
        wiring.registrations[position], in: wiring.codebase, isOnlyModule: isOnlyModule, adopted: &adopted)
    }
    self.annotations = annotations
    names = BindingNames(for: carried, in: wiring, graphs: graphs, hosts: hosts, adopted: adopted)
  }

  /// A value that the old code got and sent straight to an actor can't be sent once it is a parameter.
  func mayCrossActors(_ type: TypeID, in registration: Registration) -> Bool {
    if codebase.program.isKnownSendable(codebase.program.types.canonical(type)) { return false }
    let list = registration.list
    return registration.code.joined().contains { index in
      if list.word(index) == "Task" { return true }
      guard list.isCapitalized(index), list.opensCall(index + 1) else { return false }
      return codebase.symbol(at: registration.place.moved(to: index)).kind == .declared(.actor)
    }
  }

  /// Whether the type means the same in the registration's file. `key` is what the type is known from.
  func canName(_ type: TypeID, in registration: Registration, askedAs key: Registration.Key?) -> Bool {
    let program = codebase.program
    let imports = registration.file.importedModules
    let declaringFile = wiring.registrations(for: key).first.map { wiring.registrations[$0].file }
    return program.types.symbols(in: type).allSatisfy { symbol in
      guard symbol.root.kind == .external else {
        let found = program.names.symbol(at: symbol.path, from: Scope(file: registration.file.position))
        return symbol.effectiveAccess >= .internal && found == symbol
      }
      if Self.standardTypes.contains(symbol.name) || registration.list.words.contains(symbol.root.name) { return true }
      return declaringFile.map { imports.isSuperset(of: $0.importedModules) } ?? false
    }
  }

  private static func annotating(
    _ registration: Registration, in codebase: Codebase, isOnlyModule: Bool, adopted: inout Set<SourceLocation>
  ) -> Annotating {
    if case .alias = registration.recipe {
      return .impossible(cause: "it gives another registration under its own type")
    }
    if registration.completion != nil { return .impossible(cause: "it sets properties once it is built") }
    let reader = ConstructionReader(codebase: codebase)
    guard let construction = reader.construction(of: registration) else {
      return .impossible(cause: "it isn't just a call of a scanned type's initializer")
    }
    switch reader.target(of: construction, for: registration, isOnlyModule: isOnlyModule) {
    case .failure(let objection): return .impossible(cause: objection.cause)
    case .success(let declaration):
      let typeDeclaration = codebase.typeDeclaration(construction.type.declarations[0])
      let existing = Set([typeDeclaration, construction.initializer.declaration].compactMap { $0 }).flatMap(
        \.header.annotations)
      if existing.isEmpty { return .possible(construction, on: declaration, isAdopted: false) }
      let fitting = declaration.header.annotations.first {
        !adopted.contains($0.location) && says(only: construction, $0)
      }
      guard let fitting, declaration.header.annotations.count == 1 else {
        return .impossible(cause: "its type is annotated already, and differently")
      }
      adopted.insert(fitting.location)
      return .possible(construction, on: declaration, isAdopted: true)
    }
  }

  /// It has no option that the registration lacks, and gives the same literals. The trial checks the rest.
  private static func says(only construction: Construction, _ annotation: Annotation) -> Bool {
    guard
      annotation.options.allSatisfy({ ["as", "named", "lifetime", "runtime", "using", "profile"].contains($0.label) })
    else { return false }
    var written: [String: String] = [:]
    for case .pairs(let pairs) in annotation.options.filter({ $0.label == "using" }).map(\.value.form) {
      for pair in pairs {
        guard case .type(.named(let path)) = pair.key.form else { return false }
        written[path[0].name] = pair.value.syntax?.text
      }
    }
    return zip(construction.parameterNames, construction.values).allSatisfy { name, value in
      switch value {
      case .literal(let text): written[name] == text
      case .defaultValue: written[name, default: "default"] == "default"
      case .ask, .parameter: true
      }
    }
  }
}

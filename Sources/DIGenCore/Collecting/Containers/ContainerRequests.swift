/// A container that another module keeps to itself. Its bindings are not this module's business.
struct ForeignContainer {
  /// Why a child is out of sight; nil for a container that isn't meant to be seen.
  var obstacle: InvisibleBinding.Obstacle?
}

/// Every `@Container` annotation, sorted by what it means to the main module.
struct ContainerRequests {
  /// Those that can become containers here.
  private(set) var usable: [ContainerRequest] = []
  /// By name.
  private(set) var foreign: [String: ForeignContainer] = [:]
  /// The dependencies' root containers whose structs this module can see.
  private(set) var foreignRoots: [ContainerRequest] = []
  /// For each dependency's root container, that module's name.
  private(set) var modulesOfRoots: [String: String] = [:]
  private(set) var foreignInputs: [ForeignInput] = []
  private(set) var profiles = Profile.builtIn
  private(set) var faults: [Diagnostic] = []
  /// Some annotation couldn't be read.
  private(set) var isIncomplete = false

  init(_ program: Program) {
    for file in program.sources.annotatedFiles {
      let types = program.sources.files[file].types
      for position in types.indices {
        for annotation in types[position].header.annotations where annotation.kind == .container {
          let scope = Scope(file: file, type: position)
          add(ContainerReader(annotation: annotation, type: types[position], scope: scope, program: program))
        }
      }
    }
  }

  private mutating func add(_ reader: ContainerReader) {
    guard reader.program.solver.isPossible(reader.condition) else { return }
    if !reader.program.isInMainModule(file: reader.scope.file), !takeFromDependency(reader) { return }
    let reading = reader.read()
    faults += reading.faults
    var known = Set(profiles)
    profiles += reading.request.profiles.filter { known.insert($0).inserted }
    if reading.isValid {
      usable.append(reading.request)
    } else {
      isIncomplete = true
    }
  }

  /// Says whether a dependency's container counts here, and notes it as foreign if it doesn't.
  private mutating func takeFromDependency(_ reader: ContainerReader) -> Bool {
    guard reader.option(.mocks) == nil else { return false }
    let sources = reader.program.sources
    let scope = reader.scope
    let module = sources.module(ofFile: scope.file)
    let isChild = reader.option(.parent) != nil
    let isHiddenOnPurpose = sources.isHiddenSPI(sources.enclosingAttributes(of: scope), inFile: scope.file)
    let isVisible = !isHiddenOnPurpose && reader.access >= module.visibleAccess
    // A dependency's root container is for its own previews, unless a test target stands in for that module.
    let isTestable = module.visibleAccess == .internal
    if isVisible, isChild || isTestable { return true }

    let name = reader.option(.named).flatMap { OptionReader.word($0.value) } ?? reader.bareRequest.name
    let moduleName = module.name ?? ""
    foreign[name] = ForeignContainer()
    if isChild {
      if !isHiddenOnPurpose { foreign[name]?.obstacle = .invisibleContainer(reader.type.name, module: moduleName) }
      return false
    }
    modulesOfRoots[name] = moduleName
    if isVisible, reader.type.kind == .struct { foreignRoots.append(reader.bareRequest) }
    for property in sources.files[scope.file].properties where property.parent == scope.type {
      foreignInputs.append(
        ForeignInput(
          name: property.name, owner: reader.type.name, module: moduleName, location: property.header.location))
    }
    return false
  }
}

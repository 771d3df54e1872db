/// All that the annotations say, read once for every container.
struct Definitions {
  /// What a `@Container(mocks:)` asks for.
  struct Mocking {
    /// The module's containers, with the mocking one as their root.
    var containers: ContainerTree
    var profile: Profile
    var real: [ListedItem]
    var samples: [ListedItem]
    /// A transient binding that uses a live global isn't built.
    var isStrict: Bool
  }

  /// The properties of a dependency's root `@Container` struct. They are bound wherever the app binds that struct.
  struct DependencyInput {
    var owner: Symbol
    var properties: [Definition]
  }

  /// An entry of `roots:` or `real:`, which is a binding's name or its type.
  struct ListedItem {
    var name: String?
    /// Canonical, and without optionals.
    var type: TypeID
    var place: SourcePlace
  }

  let program: Program
  /// It knows every profile that a container declares.
  let solver: ConditionSolver
  let containers: ContainerTree
  /// False where the module only declares mocking containers.
  let wantsRoot: Bool
  var roots: [ListedItem] = []
  var mocking: [Mocking] = []
  var dependencyInputs: [DependencyInput] = []

  /// In the order of their files and lines, and then those of annotated typealiases.
  var bindings: [Definition] = []
  var templates = TemplateCatalogue()

  /// The faults that count whichever bindings a container keeps.
  var faults: [Diagnostic] = []
  var omissions: [Omission] = []
  var invisibles: [InvisibleBinding] = []
  var foreignInputs: [ForeignInput] = []
  /// A file or a container couldn't be read whole, so anything may be bound there.
  var isOpenEnded = false

  /// With `roots:`, the faults of a dependency's binding only count if something reaches it.
  func countsOnlyIfReached(_ omission: Omission) -> Bool {
    !roots.isEmpty && !program.isInMainModule(file: omission.file)
  }
}

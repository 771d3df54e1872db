// What can be wrong with a `@Container`.
extension Diagnostic {
  /// `parent` is what should stand after `parent:`, if something else does.
  static func unnamedChild(declaredBy type: String, parent: String?, at location: SourceLocation) -> Diagnostic {
    let name = type.hasSuffix("Container") ? "Generated" + type : type + "Container"
    let further = parent.map { ", and write 'parent: \($0)'" } ?? ""
    return Diagnostic(
      .invalidOption, "a child container needs a name", at: location,
      fix: "add 'named: \(name)'\(further); 'in:' takes that name, and the parent's 'make\(name)' makes one")
  }

  static func unnamedMockingContainer(at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "a mocking container needs a name", at: location,
      fix: "add 'named: Mocked', and make one with 'Mocked()'")
  }

  static func unusableContainerName(_ name: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(name)' can't be a container's name", at: location, fix: "write an ordinary type name")
  }

  static func realWithoutMocks(at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'real:' lists what a mocking container builds, and this isn't one", at: location,
      fix: "add 'mocks: .test' or 'mocks: .preview', or remove 'real:'")
  }

  static func onlyBesideMocks(_ option: Annotation.Option) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(option.label):' is for a mocking container, and this isn't one", at: option.location,
      fix: "add 'mocks: .test' or 'mocks: .preview', or remove '\(option.label):'")
  }

  static func rootsOnChild(at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "a child container has no roots of its own", at: location, fix: "list them on the root container")
  }

  static func refusedBesideMocks(_ option: Annotation.Option) -> Diagnostic {
    Diagnostic(
      .invalidOption,
      "'\(option.label):' can't go with 'mocks:', since a mocking container mirrors the module's own containers",
      at: option.location, fix: "remove '\(option.label):'")
  }

  static func containerOnWrongType(_ kind: TypeDeclaration.Kind, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .misplacedAnnotation, "@Container goes on a struct of inputs or on an empty enum, not on this \(kind.rawValue)",
      at: location, fix: "move it to 'struct Settings { … }', or to 'enum Wiring {}' if there are no inputs")
  }

  static func privateInputs(_ name: String, access: AccessLevel, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .inaccessible, "'\(name)' is \(access.keyword), so the container can't take it", at: location,
      fix: "remove '\(access.keyword)'")
  }

  static func genericContainer(_ name: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration, "'\(name)' is generic, and a container can't be", at: location,
      fix: "use a struct with no generic parameters, and 'any' types for its properties")
  }

  static func inputsWithAvailability(_ name: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration,
      "'\(name)' has '@available', but a container must be able to store its inputs everywhere",
      at: location, fix: "remove '@available', and put it on the providers that need it")
  }

  static func secondRootContainer(_ second: ContainerRequest, after first: ContainerRequest) -> Diagnostic {
    Diagnostic(
      .duplicateBinding, "a module has one root container, and this is a second", at: second.location,
      notes: [Note("the first is here", at: first.location)],
      fix: "merge the two (their properties may stand in '#if'), or make this a child with 'parent: \(first.name)'")
  }

  static func ownAncestor(_ name: String, root: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(name)' is its own ancestor", at: location,
      fix: "write 'parent: \(root)' on one of the containers in the ring")
  }

  static func unknownParent(_ parent: Word, among names: [String]) -> Diagnostic {
    Diagnostic(
      .invalidOption, "no container is named '\(parent.text)'", at: parent.location,
      fix: Spelling.suggestion(for: parent.text, among: names))
  }

  static func foreignParent(_ parent: Word, module: String, root: String) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(parent.text)' is the root container of the module '\(module)', so it can't be a parent here",
      at: parent.location, fix: "write 'parent: \(root)', which has the bindings of '\(module)' too")
  }

  static func repeatedContainerName(_ name: String, at location: SourceLocation, other: SourceLocation?) -> Diagnostic {
    let notes = other.map { [Note("the other is here", at: $0)] } ?? []
    return Diagnostic(
      .duplicateBinding, "two containers are named '\(name)'", at: location, notes: notes,
      fix: "give this one another 'named:'")
  }

  static func typeNamedLikeContainer(_ container: ContainerSpec, at location: SourceLocation) -> Diagnostic {
    var fix = "give the container another 'named:'"
    if container.place == nil {
      fix = "name the container: write '// @Container(named: Services)' above a new 'enum Wiring {}'"
    }
    return Diagnostic(
      .duplicateBinding, "'\(container.name)' is also the name of the container that DIGen generates", at: location,
      fix: fix)
  }
}

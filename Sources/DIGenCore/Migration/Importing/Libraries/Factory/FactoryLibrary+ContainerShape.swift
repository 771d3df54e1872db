import DIGenCore

extension FactoryLibrary {
  /// Checks that a container type is declared the usual way: one class, with its own `shared` and its own new manager.
  /// Only then is everything that affects its factories done through that type.
  struct ContainerShape {
    let type: Symbol
    let containers: Containers

    private var codebase: Codebase { containers.codebase }

    /// Why its factories are left. Nil for the usual shape.
    var obstacle: Reason? {
      if containers.isAnyContainer(type) { return nil }
      if let function = codebase.declarations(named: "autoRegister").first(where: mayComeFromProtocol) {
        return Reason(
          "its container may get 'autoRegister()' from the protocol's extension at", at: function.place.location,
          fix: "write that function in the container")
      }
      if let namesake = containers.types.first(where: { $0 != type && $0.qualifiedName == type.qualifiedName }) {
        let declaration = [namesake, type].flatMap(\.declarations).lazy.compactMap(codebase.typeDeclaration).first
        return Reason(
          "two containers have its container's name, one of them at", at: declaration?.place.location,
          fix: "rename that one")
      }
      guard let declaration = type.declarations.first.flatMap(codebase.typeDeclaration), type.kind != .external else {
        return nil
      }
      let location = declaration.place.location
      if codebase.program.isGeneric(declaration.scope) { return Reason("its container is generic, at", at: location) }
      if !declaration.place.conditions.isEmpty { return Reason("its container is under '#if', at", at: location) }
      if let subclass = codebase.subclassing(of: type) {
        return Reason("its container has a subclass at", at: subclass.location)
      }
      if codebase.family(of: type).dropFirst().contains(where: { $0.kind == .declared(.class) }) {
        return Reason("its container has a superclass at", at: location)
      }
      let members = codebase.members(of: type)
      let managers = members.filter { $0.name == "manager" && $0.isInstanceMember }
      if managers.isEmpty || !managers.allSatisfy({ $0.startsAsNew("ContainerManager") }) {
        return Reason(
          "its container's manager may be shared or set up, at", at: managers.first?.place.location ?? location,
          fix: "write 'let manager = ContainerManager()'")
      }
      if codebase.members(named: "shared", of: type).allSatisfy(\.isInstanceMember) {
        return Reason("its container has no 'shared', at", at: location, fix: "make it a 'SharedContainer'")
      }
      return nil
    }

    private func mayComeFromProtocol(_ function: Declaration) -> Bool {
      guard function.brace != nil, let owner = function.owner, owner != type else { return false }
      // Any unscanned type but Factory's own `Container` may be one of the container's protocols.
      if owner.kind == .external { return owner.name != "Container" }
      return owner.kind == .declared(.protocol) && codebase.family(of: type).contains(owner)
    }
  }
}

extension Declaration {
  /// It is a stored property whose value is just `Name()` or `.init()`.
  func startsAsNew(_ name: String) -> Bool {
    guard let value else { return false }
    let spellings = [name + "()", name + ".init()", ".init()", "Self()"]
    let text = value.map(file.list.spelling).joined()
    return spellings.contains(text) || FactoryLibrary.modules.contains { text == "\($0).\(name)()" }
  }
}

/// Finds the declarations that have the name of a binding's initializer or provider, and keeps them for the next.
struct OverloadCatalogue {
  /// All that could take a call by its name.
  struct Namesakes {
    /// Nil if the declaration is the only one that the sources show.
    var overloads: OverloadSet?
    /// The type also has an implicit or an inherited initializer, whose signature can't be seen.
    var hasUnseenInitializer = false
  }

  private struct Key: Hashable {
    /// Nil for a global.
    var owner: Symbol?
    var name: String
    var isStatic = false
    var includesInherited = true
  }

  private let program: Program
  private var sets: [Key: OverloadSet] = [:]
  private var hasDesignatedInitializer: [Symbol: Bool] = [:]

  init(program: Program) { self.program = program }

  /// `isImplicit` says that `own` isn't written in the sources, and so isn't among the outlines.
  mutating func namesakes(of own: FunctionDeclaration, in scope: Scope, isImplicit: Bool) -> Namesakes {
    let owner = program.sources.symbol(of: scope)
    if case .function(let name) = own.kind {
      let key = Key(owner: owner, name: name, isStatic: own.header.modifiers.contains(.static))
      return Namesakes(overloads: overloads(for: key, atLeast: 2))
    }
    guard let owner else { return Namesakes() }
    // Only a designated initializer in the type's body does away with the implicit and the inherited ones.
    let isSecondary = program.sources.kind(of: scope) == .extension || own.header.modifiers.contains(.convenience)
    let hasUnseen = isSecondary && !declaresDesignatedInitializer(owner)
    if !hasUnseen, !isImplicit, program.sources.hasOneInitializer(owner) { return Namesakes() }
    let key = Key(owner: owner, name: "init", includesInherited: hasUnseen)
    return Namesakes(overloads: overloads(for: key, atLeast: isImplicit ? 1 : 2), hasUnseenInitializer: hasUnseen)
  }

  private mutating func overloads(for key: Key, atLeast fewest: Int) -> OverloadSet? {
    if let known = sets[key] { return known }
    let outlines = outlines(for: key).filter { $0.outline.isStatic == key.isStatic }
    guard outlines.count >= fewest else { return nil }
    let set = OverloadSet(outlines, program: program)
    sets[key] = set
    return set
  }

  private func outlines(for key: Key) -> [PlacedOutline] {
    guard let owner = key.owner else { return program.sources.globals[key.name] ?? [] }
    var ancestors = key.includesInherited ? program.names.ancestors(of: owner) : []
    if key.name == "init" { ancestors.removeAll { $0.kind != .declared(.class) } }
    return ([owner] + ancestors).flatMap { program.sources.outlines(named: key.name, of: $0) }
  }

  private mutating func declaresDesignatedInitializer(_ type: Symbol) -> Bool {
    if let known = hasDesignatedInitializer[type] { return known }
    let initializers = type.declarations.flatMap { program.sources.outlines(named: "init", in: $0) }
    let found = initializers.contains { $0.outline.function?.header.modifiers.contains(.convenience) == false }
    hasDesignatedInitializer[type] = found
    return found
  }
}

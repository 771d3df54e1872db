/// Finds a chain of protocols that is too long to follow.
///
/// Each type has a list of all its ancestors, so a chain costs the square of its length. The search goes by bare
/// names, because looking up every type's parents would cost every program more than the rare chain does.
enum InheritanceDepth {
  static let maximum = 1000

  private struct Heir {
    var name: String
    var file: Int
    var location: SourceLocation
    var parents: [String] = []
    /// The length of the longest chain above it, once its search has begun.
    var depth: Int?
  }

  /// The error for the first type that has more than `maximum` levels above it, and that type's file.
  static func fault(in files: [ScannedFile]) -> (file: Int, fault: Diagnostic)? {
    var (heirs, positions) = heirs(in: files)
    guard heirs.count > maximum else { return nil }
    for root in heirs.indices where heirs[root].depth == nil {
      heirs[root].depth = 1
      var path = [(heir: root, nextParent: 0)]
      while let (heir, nextParent) = path.last {
        guard nextParent < heirs[heir].parents.count else {
          path.removeLast()
          let parentDepths = heirs[heir].parents.compactMap { positions[$0].flatMap { heirs[$0].depth } }
          let depth = 1 + (parentDepths.max() ?? 0)
          if depth > maximum {
            return (heirs[heir].file, .inheritanceTooDeep(heirs[heir].name, at: heirs[heir].location))
          }
          heirs[heir].depth = depth
          continue
        }
        path[path.count - 1].nextParent += 1
        if let parent = positions[heirs[heir].parents[nextParent]], heirs[parent].depth == nil {
          heirs[parent].depth = 1
          path.append((parent, 0))
        }
      }
    }
    return nil
  }

  /// The protocols and aliases that have a parent, and the position of each name among them.
  private static func heirs(in files: [ScannedFile]) -> (heirs: [Heir], positions: [String: Int]) {
    var heirs: [Heir] = []
    var positions: [String: Int] = [:]
    func add(_ name: String, inheriting parents: [TypeSyntax], file: Int, at location: SourceLocation) {
      let names = parents.flatMap(bareNames).filter { $0 != "AnyObject" && $0 != "Sendable" && $0 != name }
      if names.isEmpty { return }
      if positions[name] == nil {
        positions[name] = heirs.count
        heirs.append(Heir(name: name, file: file, location: location))
      }
      if let position = positions[name] { heirs[position].parents += names }
    }
    for file in files.indices {
      for type in files[file].types where type.kind == .protocol {
        let constraints = type.generics.constraints.filter(\.isOnSelf).map(\.other)
        add(type.name, inheriting: type.inherited + constraints, file: file, at: type.header.location)
      }
      for alias in files[file].aliases {
        if let target = alias.target { add(alias.name, inheriting: [target], file: file, at: alias.header.location) }
      }
    }
    return (heirs, positions)
  }

  private static func bareNames(in type: TypeSyntax) -> [String] {
    switch type {
    case .named(let path): path.suffix(1).map(\.name)
    case .composition(let members): members.flatMap(bareNames)
    default: []
    }
  }
}

extension TypeDeclaration {
  /// False for the usual protocol, which has no parent, or only `AnyObject` or `Sendable`.
  var mayContinueChain: Bool {
    if hasWhereClause || inherited.count > 1 { return true }
    if inherited.isEmpty { return false }
    guard case .named(let path) = inherited[0] else { return true }
    return path[0].name != "AnyObject" && path[0].name != "Sendable"
  }
}

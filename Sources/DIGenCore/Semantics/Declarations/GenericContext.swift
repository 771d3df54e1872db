/// The generic parameters of the types around a declaration.
struct GenericContext {
  /// An extension may settle some, as `extension Box<User>` does.
  var substitutions: [String: TypeID] = [:]
  var openParameters: [String] = []
  /// The innermost type, with its arguments.
  var type: TypeID
}

extension Program {
  /// The type of `scope`, or one around it, has generic parameters.
  func isGeneric(_ scope: Scope) -> Bool {
    guard let type = scope.type else { return false }
    var symbol = sources.symbol(of: scope)
    while symbol?.isGeneric == false { symbol = symbol?.parent }
    return symbol != nil || sources.files[scope.file].types[type].hasWhereClause
  }

  /// Nil where the parameters can't be seen, or aren't ordinary ones.
  func genericContext(of scope: Scope) -> GenericContext? {
    guard let symbol = sources.symbol(of: scope) else { return nil }
    guard isGeneric(scope) else { return GenericContext(type: types.nominal(symbol)) }
    let chain = sequence(first: symbol, next: \.parent).reversed()
    let names = chain.flatMap(resolver.genericParameters)
    guard !names.isEmpty,
      !chain.flatMap(\.declarations).contains(where: { sources[$0]?.generics.hasPack == true })
    else { return nil }
    var substitutions = Dictionary(names.map { ($0, types.parameter($0)) }) { $1 }
    for declaration in sources.enclosingDeclarations(of: scope).reversed() {
      if let extended = declaration.extendedType.flatMap({ try? resolver.resolve($0, in: Scope(file: scope.file)) }) {
        substitutions.merge(resolver.genericArguments(of: extended)) { $1 }
      }
      for constraint in declaration.generics.constraints where constraint.isSameType {
        for (subject, other) in [(constraint.subject, constraint.other), (constraint.other, constraint.subject)] {
          guard let name = subject.associatedName, names.contains(name),
            let type = try? resolver.resolve(other, in: scope, substitutions: substitutions)
          else { continue }
          substitutions[name] = type
          break
        }
      }
    }
    var outer: TypeID?
    for part in chain where part.isGeneric || outer != nil {
      let arguments = resolver.genericParameters(of: part).compactMap { substitutions[$0] }
      outer = types.intern(.nominal(part, outer: outer, arguments: arguments))
    }
    let open = names.filter { substitutions[$0] == types.parameter($0) }
    return outer.map { GenericContext(substitutions: substitutions, openParameters: open, type: $0) }
  }

  /// Whether some arguments for the pattern's generic parameters give it the shape of `type`. `found` gets them.
  func unify(_ pattern: TypeID, with type: TypeID, into found: inout [String: TypeID]) -> Bool {
    let (form, other) = (types.canonicalForm(pattern), types.canonicalForm(type))
    switch form {
    case .parameter(let name):
      return found.updateValue(types.canonical(type), forKey: name).map { $0 == types.canonical(type) } ?? true
    // What `Model.ID` is follows from `Model`.
    case .member: return true
    default:
      let blank = TypeID(index: 0)
      guard form.mapParts({ _ in blank }) == other.mapParts({ _ in blank }) else { return false }
      return zip(form.parts, other.parts).allSatisfy { unify($0, with: $1, into: &found) }
    }
  }
}

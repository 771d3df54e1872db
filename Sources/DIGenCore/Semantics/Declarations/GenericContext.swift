/// The generic parameters of the types around a declaration.
struct GenericContext {
  /// An extension may settle some, as `extension Box<User>` does.
  var substitutions: [String: TypeID] = [:]
  var openParameters: [String] = []
  /// The innermost type, with its arguments.
  var type: TypeID
}

extension Program {
  /// Whether the type of `scope`, or one around it, has generic parameters.
  package func isGeneric(_ scope: Scope) -> Bool {
    guard let type = scope.type else { return false }
    var symbol = sources.symbol(of: scope)
    while symbol?.isGeneric == false { symbol = symbol?.parent }
    return symbol != nil || sources.files[scope.file].types[type].hasWhereClause
  }

  /// Nil where the generic parameters can't be seen, or one of them is a pack.
  func genericContext(of scope: Scope) -> GenericContext? {
    guard let symbol = sources.symbol(of: scope) else { return nil }
    guard isGeneric(scope) else { return GenericContext(type: types.nominal(symbol)) }
    let outermostFirst = Array(sequence(first: symbol, next: \.parent).reversed())
    let parameters = outermostFirst.flatMap(resolver.genericParameters)
    let hasPack = outermostFirst.flatMap(\.declarations).contains { sources[$0]?.generics.hasPack == true }
    guard !parameters.isEmpty, !hasPack else { return nil }

    let substitutions = arguments(for: parameters, in: scope)
    var type: TypeID?
    for part in outermostFirst where part.isGeneric || type != nil {
      let arguments = resolver.genericParameters(of: part).compactMap { substitutions[$0] }
      type = types.intern(.nominal(part, outer: type, arguments: arguments))
    }
    guard let type else { return nil }
    let open = parameters.filter { substitutions[$0] == types.parameter($0) }
    return GenericContext(substitutions: substitutions, openParameters: open, type: type)
  }

  /// What each generic parameter stands for in `scope`: itself, unless an extension or a `where` clause settles it.
  private func arguments(for parameters: [String], in scope: Scope) -> [String: TypeID] {
    var substitutions: [String: TypeID] = [:]
    for name in parameters { substitutions[name] = types.parameter(name) }
    for declaration in sources.enclosingDeclarations(of: scope).reversed() {
      if let written = declaration.extendedType,
        let extended = try? resolver.resolve(written, in: Scope(file: scope.file))
      {
        substitutions.merge(resolver.genericArguments(of: extended)) { _, settled in settled }
      }
      for constraint in declaration.generics.constraints where constraint.isSameType {
        // The parameter may stand on either side of the `==`.
        for (subject, other) in [(constraint.subject, constraint.other), (constraint.other, constraint.subject)] {
          guard let name = subject.associatedName, parameters.contains(name),
            let type = try? resolver.resolve(other, in: scope, substitutions: substitutions)
          else { continue }
          substitutions[name] = type
          break
        }
      }
    }
    return substitutions
  }

  /// Whether some arguments for the pattern's generic parameters give it the shape of `type`. `found` gets them.
  func unify(_ pattern: TypeID, with type: TypeID, into found: inout [String: TypeID]) -> Bool {
    let form = types.canonicalForm(pattern)
    let other = types.canonicalForm(type)
    switch form {
    case .parameter(let name):
      let argument = types.canonical(type)
      let earlier = found.updateValue(argument, forKey: name)
      return earlier == nil || earlier == argument
    // What `Model.ID` is follows from `Model`.
    case .member: return true
    default:
      // With their parts blanked out, the two forms must be equal.
      let blank = TypeID(index: 0)
      guard form.mapParts({ _ in blank }) == other.mapParts({ _ in blank }) else { return false }
      return zip(form.parts, other.parts).allSatisfy { unify($0, with: $1, into: &found) }
    }
  }
}

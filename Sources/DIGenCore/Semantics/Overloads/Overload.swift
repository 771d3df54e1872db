/// One of the functions or initializers that have a name in common, with its types looked up.
struct Overload {
  /// What tells two declarations apart. An override, a witness or a shadowing declaration has the same.
  struct Signature: Hashable {
    var labels: [String?]
    /// Canonical. Nil for a type that can't be written outside the declaration.
    var parameterTypes: [TypeID?]
    var resultType: TypeID??
    var generics: GenericClause
    var isAsync: Bool

    init(of function: FunctionDeclaration, in scope: Scope, program: Program) {
      func canonical(_ written: TypeSyntax) -> TypeID? {
        (try? program.resolver.resolve(written, in: scope)).map(program.types.canonical)
      }
      labels = function.parameters.map(\.label)
      parameterTypes = function.parameters.map { canonical($0.type) }
      resultType = function.result.map(canonical)
      generics = function.generics
      isAsync = function.effects.contains(.async)
    }
  }

  var signature: Signature
  /// Its attributes, modifiers and signature, as they are written.
  var text: String
  /// Its place among all of the overloads.
  var rank: Int
}

/// The label of an argument in a call.
struct CallLabel: Hashable {
  var text: String?
  /// False if the argument is left out in some profile or configuration.
  var isCertain = true
}

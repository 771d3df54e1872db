/// A view's property that is filled from SwiftUI's environment, with its names understood.
package struct ViewRead {
  let key: EnvironmentKey
  /// `Shelf.library`
  package let title: String
  package let location: SourceLocation
  let condition: Condition
  /// SwiftUI stops the program if nothing has supplied the value.
  let isRequired: Bool
}

extension Program {
  /// In the order of their files and lines.
  func findViewReads() -> [ViewRead] {
    sources.files.indices.flatMap { file in
      sources.files[file].environmentReads.compactMap { viewRead($0, in: Scope(file: file, type: $0.parent)) }
    }
  }

  /// The scanned declarations of the property that a key path into `EnvironmentValues` starts with.
  func environmentProperties(startingPath names: [String]) -> [PlacedOutline] {
    guard let values = sources.externals["EnvironmentValues"] else { return [] }
    return sources.outlines(named: names[0], of: values).filter { $0.outline.kind == .property && !$0.outline.isStatic }
  }

  /// False only if the type is sure to be neither `Observable` nor an `ObservableObject`.
  func mayBeObservableClass(_ type: TypeID) -> Bool {
    let form = types.canonicalForm(types.unwrapped(type))
    if case .parameter = form { return true }
    guard case .nominal(let symbol, _, _) = form else { return false }
    switch symbol.kind {
    case .external: return !symbol.isWrittenWithAny && !types.isPlainValue(type)
    case .declared(.class), .declared(.actor):
      return ([symbol] + names.ancestors(of: symbol)).contains(where: mayObserve)
    case .declared: return false
    default: return true
    }
  }

  /// Any macro may add the conformance, and any unscanned supertype may have it.
  private func mayObserve(_ symbol: Symbol) -> Bool {
    if symbol.name == "Observable" || symbol.name == "ObservableObject" { return true }
    guard symbol.kind == .external else { return symbol.attributes.contains { $0 != "MainActor" && $0 != "available" } }
    return !KnownTypes.protocols.contains(symbol.name) && symbol.name != "AnyObject" && symbol.name != "NSObject"
  }

  private func viewRead(_ read: EnvironmentRead, in scope: Scope) -> ViewRead? {
    // A scanned property wrapper of this name is not SwiftUI's.
    if names.scanned(read.wrapper, from: scope)?.attributes.contains("propertyWrapper") == true { return nil }
    let key: EnvironmentKey
    var isRequired = false
    switch read.source {
    case .keyPath(let path): key = .keyPath(path)
    case .object(let syntax):
      let generics = genericContext(of: scope)?.substitutions ?? [:]
      guard let type = try? resolver.resolve(syntax, in: scope, substitutions: generics) else { return nil }
      let declared = read.propertyType.flatMap { try? resolver.resolve($0, in: scope, substitutions: generics) } ?? type
      key = .type(types.unwrapped(type))
      isRequired = types.canonical(declared) == types.unwrapped(declared)
    }
    let owner = sources.symbol(of: scope).map { $0.qualifiedName + "." } ?? ""
    return ViewRead(
      key: key, title: owner + read.propertyName, location: read.location, condition: read.condition,
      isRequired: isRequired)
  }
}

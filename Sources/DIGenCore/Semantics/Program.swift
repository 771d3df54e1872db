/// The scanned sources with their names, types and conditions understood. It knows nothing of bindings.
///
/// The sources never change. Lookups are made on demand and remembered, which is why this is a class.
package final class Program {
  package let sources: SourceIndex
  package let names: NameLookup
  package let types = TypeTable()
  package let resolver: TypeResolver
  /// It answers questions about `#if`. Profiles are only known once the containers have been collected.
  let solver = ConditionSolver()
  private(set) lazy var wholeFiles = WholeFiles(sources)
  private(set) lazy var namesInEnums = findNamesInEnums()
  private(set) lazy var viewReads = findViewReads()

  package init(_ modules: [ScannedModule]) {
    sources = SourceIndex(modules)
    names = NameLookup(sources)
    resolver = TypeResolver(lookup: names, table: types)
  }

  /// A type as messages write it.
  package func describe(_ type: TypeID) -> String { TypeSpeller(table: types).text(type) }
}

/// An outline, with the type or extension that it stands in.
package typealias PlacedOutline = (outline: MemberOutline, scope: Scope)

/// What `SourceIndex` has worked out about outlines so far. Most are never looked at, so all of it is made on demand.
final class OutlineIndex {
  /// For each name in a scope, the positions of its outlines in the file.
  fileprivate var positions: [Scope: [String: [Int]]] = [:]
  fileprivate var indexedFiles: Set<Int> = []
  fileprivate var globals: [String: [PlacedOutline]]?
}

extension SourceIndex {
  /// A file with fewer outlines is quicker to search than to index.
  private static let fewestIndexed = 32

  /// The outlines in a type's declarations and extensions.
  func outlines(of symbol: Symbol) -> [PlacedOutline] {
    (symbol.declarations + symbol.extensions).flatMap { scope -> [PlacedOutline] in
      let outlines = files[scope.file].outlines
      if outlines.count < Self.fewestIndexed { return outlines.filter { $0.parent == scope.type }.map { ($0, scope) } }
      return positions(in: scope).values.joined().sorted().map { (outlines[$0], scope) }
    }
  }

  package func outlines(named name: String, of symbol: Symbol) -> [PlacedOutline] {
    (symbol.declarations + symbol.extensions).flatMap { outlines(named: name, in: $0) }
  }

  func outlines(named name: String, in scope: Scope) -> [PlacedOutline] {
    let outlines = files[scope.file].outlines
    if outlines.count < Self.fewestIndexed {
      return outlines.filter { $0.parent == scope.type && $0.name == name }.map { ($0, scope) }
    }
    return positions(in: scope)[name, default: []].map { (outlines[$0], scope) }
  }

  /// A quick test for the usual type. False if only a search by name could tell.
  func hasOneInitializer(_ symbol: Symbol) -> Bool {
    var count = 0
    for scope in symbol.declarations + symbol.extensions {
      let outlines = files[scope.file].outlines
      guard outlines.count < Self.fewestIndexed else { return false }
      for position in outlines.indices where outlines[position].parent == scope.type {
        if outlines[position].name == "init" { count += 1 }
      }
    }
    return count == 1
  }

  /// The global functions, variables and macros of every module, by name.
  package var globals: [String: [PlacedOutline]] {
    if let known = outlineIndex.globals { return known }
    var found: [String: [PlacedOutline]] = [:]
    for file in files.indices {
      guard files[file].hasGlobals else { continue }
      for outline in files[file].outlines where outline.parent == nil {
        found[outline.name, default: []].append((outline, Scope(file: file)))
      }
    }
    outlineIndex.globals = found
    return found
  }

  /// The access that a declaration has, unless that is too narrow for the container's file to see it.
  func visibleAccess(of placed: PlacedOutline) -> AccessLevel? {
    let home = module(ofFile: placed.scope.file)
    let access = access(written: placed.outline.access, in: placed.scope)
    guard access >= home.visibleAccess else { return nil }
    guard placed.outline.isSPI else { return access }
    // An SPI declaration can't stand in a public signature, and a dependency's needs an `@_spi` import.
    return home.role == .main || !home.importedSPI.isEmpty ? min(access, .package) : nil
  }

  private func positions(in scope: Scope) -> [String: [Int]] {
    if outlineIndex.indexedFiles.insert(scope.file).inserted {
      for (position, outline) in files[scope.file].outlines.enumerated() {
        let place = Scope(file: scope.file, type: outline.parent)
        outlineIndex.positions[place, default: [:]][outline.name, default: []].append(position)
      }
    }
    return outlineIndex.positions[scope] ?? [:]
  }
}

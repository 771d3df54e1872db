/// What one file's imports bring into sight.
struct FileImports {
  /// Every module that an import names, scanned or not.
  private(set) var moduleNames: Set<String> = []
  /// For each `import struct M.Name`, the module of that name. Such an import outranks every other.
  private(set) var scoped: [String: String] = [:]
  /// The scanned modules that are wholly in sight, each with its place in the order in which they are searched.
  private(set) var ranks: [Int: Int] = [:]

  init(ofFile file: Int, in index: SourceIndex) {
    var whole: [String] = []
    for item in index.files[file].imports {
      moduleNames.insert(item.module)
      if item.kindKeyword == nil {
        whole.append(item.module)
      } else if let name = item.path.last, scoped[name] == nil {
        scoped[name] = item.module
      }
    }
    let modules = index.modules(passedOnBy: whole + index.module(ofFile: file).exports)
    for (rank, module) in modules.enumerated() { ranks[module] = rank }
  }

  /// Those of `modules` that are in sight, in the order in which they are searched.
  func inSight(among modules: [Int]) -> [Int] {
    modules.filter { ranks[$0] != nil }.sorted { ranks[$0, default: 0] < ranks[$1, default: 0] }
  }
}

extension SourceIndex {
  /// The scanned modules among `names`, and those that they pass on with `@_exported import`.
  func modules(passedOnBy names: [String]) -> [Int] {
    var pending = names[...]
    var found: [Int] = []
    var seen: Set<Int> = []
    while let name = pending.popFirst() {
      guard let module = moduleByName[name], seen.insert(module).inserted else { continue }
      found.append(module)
      pending += modules[module].exports
    }
    return found
  }
}

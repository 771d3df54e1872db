/// A module's sources and those of its dependencies, which is what the tool's arguments say.
struct SourceList {
  struct Module {
    var name: String
    var isInSamePackage: Bool
    var paths: [String]
  }

  var moduleName: String?
  var paths: [String] = []
  var modules: [Module] = []

  var arguments: [String] {
    let dependencies = modules.flatMap { module in
      module.paths.map { "\(module.isInSamePackage ? "--module" : "--external-module")=\(module.name)=\($0)" }
    }
    // Either would be taken for something other than a path.
    let own = paths.map { $0.hasPrefix("-") || $0.hasPrefix("@") ? "./" + $0 : $0 }
    return (moduleName.map { ["--module-name=\($0)"] } ?? []) + own + dependencies
  }
}

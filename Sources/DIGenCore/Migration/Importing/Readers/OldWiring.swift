/// All that an app's old containers state, as the readers find it.
final class OldWiring {
  let graph: DependencyGraph
  /// The files that aren't tests, by their index in the graph.
  let lists: [(file: Int, list: TokenList)]
  /// Files whose brackets don't match.
  let unreadPaths: [String]
  var registrations: [Registration] = []
  var sites: [CallSite] = []
  var handWritten: [HandWrittenContainer] = []
  /// Some Swinject container has a parent.
  var hasNestedContainers = false

  init(survey: Survey) {
    graph = survey.graph
    let all: [(file: Int, list: TokenList)] = survey.appFiles.filter(survey.mayChange).map {
      ($0, TokenList(bytes: survey.files[$0].bytes, path: survey.files[$0].path))
    }
    lists = all.filter(\.list.isBalanced)
    unreadPaths = all.filter { !$0.list.isBalanced }.map { survey.files[$0.file].path }
    SwinjectReader(wiring: self).read()
    FactoryKitReader(wiring: self).read()
    HandWrittenReader(wiring: self, survey: survey).read()
  }

  /// An earlier patch has been applied.
  var isForwarded: Bool {
    lists.contains {
      graph.sources.files[$0.file].functions.contains { $0.kind == .function(name: Forwarding.threadHelper) }
    }
  }

  /// Whether a type, which may be of a later graph, is one of the old containers.
  func isContainer(_ type: Symbol) -> Bool {
    handWritten.contains { $0.symbol.qualifiedName == type.qualifiedName }
      || !registrations.isEmpty && ["Assembler", "Container", "Resolver"].contains(type.name)
  }

  /// Whether a file of the module imports one of these.
  func imports(_ names: [String]) -> Bool {
    lists.contains { graph.sources.files[$0.file].imports.contains { names.contains($0.module) } }
  }

  /// Nil unless the text is one type.
  func type(_ text: String, in scope: Scope) -> TypeID? {
    let scanned = SourceScanner.scan("typealias T = " + text, path: "")
    guard scanned.aliases.count == 1, let target = scanned.aliases[0].target else { return nil }
    return try? graph.resolver.resolve(target, in: scope)
  }

  func spelling(of type: TypeID) -> String { TypeSpeller(table: graph.types, isForCode: true).text(type) }

  /// Adds a registration's uses, less those inside another's arguments, which can't be told apart from it.
  func add(_ uses: [Registration.Use], to registration: Registration) {
    for var use in uses {
      if registration.uses.contains(where: {
        $0.range.overlaps(use.range) && !$0.arguments.contains { $0.contains(use.range.lowerBound) }
      }) {
        continue
      }
      use.isDeferred =
        registration.list.braces(around: use.range.lowerBound).first.map(registration.body.contains) == true
      registration.uses.append(use)
    }
  }
}

extension DependencyGraph {
  /// The same text for the same type in any graph of these modules.
  func identity(of type: TypeID) -> String {
    TypeSpeller(table: types) { ($0.module.map { "\($0)." } ?? "") + $0.name }.text(types.canonical(type))
  }
}

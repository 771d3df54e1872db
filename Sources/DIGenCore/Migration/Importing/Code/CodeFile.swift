import DIGenCore

/// A file as the importers read it: its tokens, its declarations, and which targets compile it.
final class CodeFile {
  /// Whose file it is.
  enum Home: Hashable {
    /// A module of the workspace.
    case module(Int)
    /// `seesMain` is for a test target that imports the app.
    case otherTarget(name: String, seesMain: Bool)
  }

  /// One branch of an `#if`.
  struct Branch: Hashable {
    /// The token of the `#if`.
    var opening: Int
    /// That line, and each `#elseif` and `#else` up to this branch's.
    var lines: [String]
  }

  let source: EditedFile
  let list: TokenList
  /// Its place among the program's files.
  let position: Int
  let home: Home
  let isTest: Bool
  /// The other targets that compile it too.
  let sharers: [String]
  let importedModules: Set<String>
  /// In source order.
  private(set) var declarations: [Declaration] = []
  private(set) lazy var locals = Locals(in: self)
  /// The names of the DIGen containers that an earlier patch has put a bridge for in this file.
  private(set) lazy var bridgedContainers = findBridgedContainers()
  private var innermostDeclarations: [Declaration?]
  /// From each of these tokens on, the branches that are open.
  private lazy var branchChanges = findBranches()

  init(_ source: EditedFile, position: Int, home: Home, isTest: Bool, sharers: [String], program: Program) {
    self.source = source
    self.position = position
    self.home = home
    self.isTest = isTest
    self.sharers = sharers
    list = source.tokens
    importedModules = Set(source.contents.imports)
    innermostDeclarations = Array(repeating: nil, count: list.tokens.count)
    declarations = findDeclarations(program).sorted { $0.nameToken < $1.nameToken }
    for declaration in declarations {
      for index in declaration.range.clamped(to: list.tokens.indices) { innermostDeclarations[index] = declaration }
    }
  }

  var path: String { source.path }
  var module: Int? { if case .module(let module) = home { module } else { nil } }
  var isMainFile: Bool { path.split(separator: "/").last == "main.swift" }

  func imports(anyOf modules: [String]) -> Bool { modules.contains(where: importedModules.contains) }

  /// Code that is added at the end of such a file can't name the module's types.
  func importsConditionally(_ modules: [String]) -> Bool {
    let imports = source.contents.scanned.imports.filter { modules.contains($0.module) }
    return !imports.isEmpty && !imports.contains(where: \.header.condition.isAlways)
  }

  func declaration(around index: Int) -> Declaration? {
    innermostDeclarations.indices.contains(index) ? innermostDeclarations[index] : nil
  }

  /// The `#if` branches around a token, outermost first.
  func branches(at index: Int) -> [Branch] {
    let position = branchChanges.partitionPoint { $0.token > index }
    return position == 0 ? [] : branchChanges[position - 1].open
  }

  func isInPreview(_ index: Int) -> Bool {
    list.braces(around: index).contains { brace in
      let header = list.startOfStatement(at: brace)..<brace
      return header.contains { list.word($0) == "PreviewProvider" || isPreviewMacro($0) }
    }
  }

  private func isPreviewMacro(_ index: Int) -> Bool {
    list.kind(index) == .poundWord && list.spelling(index).hasSuffix("Preview")
  }

  private func findDeclarations(_ program: Program) -> [Declaration] {
    let scanned = source.contents.scanned
    func declaration(_ kind: Declaration.Kind, at location: SourceLocation, in type: Int?) -> Declaration? {
      let anchor = list.tokens.partitionPoint {
        ($0.location.line, $0.location.column) >= (location.line, location.column)
      }
      guard list.kind(anchor) == .word else { return nil }
      let scope = Scope(file: position, type: type)
      return Declaration(kind, at: anchor, in: self, scope: scope, owner: program.sources.symbol(of: scope))
    }
    let types = scanned.types.enumerated().compactMap { declaration(.type($1), at: $1.header.location, in: $0) }
    let functions = scanned.functions.compactMap { declaration(.function($0), at: $0.header.location, in: $0.parent) }
    let properties = scanned.properties.compactMap { declaration(.property($0), at: $0.header.location, in: $0.parent) }
    return types + functions + properties
  }

  private func findBranches() -> [(token: Int, open: [Branch])] {
    var changes: [(token: Int, open: [Branch])] = []
    var open: [Branch] = []
    for index in list.tokens.indices where list.kind(index).isDirective {
      let lineEnd = (index + 1..<list.tokens.count).first(where: list.startsLine) ?? list.tokens.count
      let line = list.text(index..<lineEnd)
      switch list.kind(index) {
      case .poundIf: open.append(Branch(opening: index, lines: [line]))
      case .poundEndif: _ = open.popLast()
      default: if !open.isEmpty { open[open.count - 1].lines.append(line) }
      }
      changes.append((index, open))
    }
    return changes
  }
}

extension Place {
  /// The lines of each `#if` branch around it, outermost first.
  var conditions: [[String]] { file.branches(at: index).map(\.lines) }

  /// Whether the two are in different branches of one `#if`.
  func excludes(_ other: Place) -> Bool {
    guard file === other.file else { return false }
    return zip(file.branches(at: index), file.branches(at: other.index)).contains {
      $0.opening == $1.opening && $0 != $1
    }
  }
}

@testable import DIGenCore
@testable import DIGenReports

extension GraphReport {
  init(source: String, profile: String? = nil) throws {
    let file = SourceScanner.scan(source, path: "App.swift")
    try self.init([ScannedModule(name: nil, role: .main, files: [file])], profile: profile)
  }

  /// The Mermaid statements that draw arrows.
  func arrows(focus: String? = nil) throws -> [String] {
    try text(as: .mermaid, focus: focus).trimmedLines.filter { $0.contains("->") }
  }
}

extension String {
  var trimmedLines: [String] { split(separator: "\n").map { String($0.drop { $0 == " " }) } }
}

enum ReportSample {
  static let library = """
    protocol Store {}
    typealias Shelf = Store
    // @Injectable
    struct Database { init() async throws {} }
    // @Injectable(as: Store)
    struct Disk: Store { let database: Database }
    // @Injectable(as: Store, profile: .preview)
    struct Memory: Store {}
    // @Injectable(runtime: [id])
    struct Detail { let id: Int; let books: any Shelf }
    // @Injectable
    struct List { let open: (Int) async throws -> Detail }
    // @Injectable
    struct Backup { let database: Database }
    """

  /// Each needs the two before it, so the number of paths doubles about as often as a binding is added.
  static func ladder(_ count: Int) -> String {
    "// @Injectable\nstruct S0 { init() throws {} }\n// @Injectable\nstruct S1 { let a: S0 }\n"
      + (2..<count).map { "// @Injectable\nstruct S\($0) { let a: S\($0 - 1); let b: S\($0 - 2) }\n" }.joined()
  }
}

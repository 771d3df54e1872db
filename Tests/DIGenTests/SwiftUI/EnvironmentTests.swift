import Testing

/// What the modifiers supply. The checks of hosted views are in `Fixtures/SwiftUI/Environment`.
struct EnvironmentTests {
  static func app() async throws -> SwiftProgram {
    let folder = "Fixtures/SwiftUI/Environment/"
    return try await SwiftProgram.generating(
      from: Repository.swiftFiles(in: folder + "App"),
      modules: [.init(name: "Feature", files: Repository.swiftFiles(in: folder + "Feature"))])
  }

  /// Each is supplied in one of three ways, and a view reads the last of each way.
  static func manyBindings(_ count: Int) async throws -> SwiftProgram {
    var source = "import Combine\nimport SwiftUI\n"
    for number in 0..<count {
      switch number % 3 {
      case 0:
        source += "// @Injectable(environment: true)\n@MainActor final class Model\(number): ObservableObject {}\n"
      case 1:
        source += "// @Injectable(environment: true)\n@available(iOS 17, macOS 14, *)\n"
        source += "@MainActor final class Model\(number): Observable {}\n"
      default:
        source += """
          // @Provides(environment: \\.value\(number))
          func value\(number)() -> Int { \(number) }
          nonisolated enum Key\(number): EnvironmentKey { static let defaultValue = -1 }
          extension EnvironmentValues {
            nonisolated var value\(number): Int {
              get { self[Key\(number).self] }
              set { self[Key\(number).self] = newValue }
            }
          }

          """
      }
    }
    let last = { (way: Int) in (0..<count).last { $0 % 3 == way } ?? 0 }
    source += """
      @available(iOS 17, macOS 14, *)
      struct Reader: View {
        @EnvironmentObject private var published: Model\(last(0))
        @Environment(Model\(last(1)).self) private var observed
        @Environment(\\.value\(last(2))) private var value
        var body: some View { Text("\\(type(of: published)) \\(type(of: observed)) \\(value)") }
      }

      @main @MainActor enum Main {
        static func main() {
          guard #available(iOS 17, macOS 14, *) else { return }
          let view = Reader().container(Container())
          print(ViewHost(view).texts, String(reflecting: type(of: view)).count < 100)
        }
      }
      """
    return try await SwiftProgram.generating(from: ["App.swift": source])
  }

  @Test(.enabled(if: StandIns.areUsable), arguments: [nil, CompilerMode.xcode26])
  func viewsGetTheirObjects(in mode: CompilerMode?) async throws {
    let program = try await Self.app()
    let executable = try await program.build(flags: StandIns.flags(for: mode) + (mode == nil ? [] : ["-DDEBUG"]))
    func run(_ scenario: String) async throws -> Subprocess.Outcome {
      try await Subprocess.run(
        [executable, scenario], in: program.folder, environment: ["SWIFT_BACKTRACE": "enable=no"])
    }
    let all = try await run("all")
    #expect(all.status == 0, "\(all)")
    #expect(try await run("missingObservable").errors.contains("No Observable object of type Library found"))
    #expect(try await run("missingObject").errors.contains("No ObservableObject of type Account found"))
    #expect(try await run("overridingAMock").errors.contains(".overriding has no Container above it"))
  }

  @Test(.enabled(if: StandIns.areUsable), arguments: [CompilerMode.swift5, .swift6MainActor, .swift6Upcoming])
  func itCompiles(in mode: CompilerMode) async throws {
    let standIns = try await StandIns.flags(for: nil).prefix(2)
    try await Self.app().typecheck("Container.swift", in: [mode], flags: Array(standIns))
  }

  @Test(.enabled(if: StandIns.areUsable))
  func twoHundredBindingsAreSupplied() async throws {
    let output = try await Self.manyBindings(200).run(flags: StandIns.flags(for: nil) + ["-parse-as-library"])
    #expect(output == #"["Model198 Model199 197"] true"# + "\n")
  }

  @Test(.enabled(if: StandIns.areUsable))
  func aFeaturesPreviewIsOneLine() async throws {
    var search = try Repository.swiftFiles(in: "Fixtures/ModularApp/Sources/Search").mapValues(
      StandIns.expandingPreviews)
    search["main.swift"] = "import SwiftUI\nprint(ViewHost(preview1()).texts)"
    let domain = try Repository.swiftFiles(in: "Fixtures/ModularApp/Sources/Domain")
    let program = try await SwiftProgram.generating(from: search, modules: [.init(name: "Domain", files: domain)])
    #expect(try await program.run(flags: StandIns.flags(for: nil) + ["-DDEBUG"]) == #"["No books"]"# + "\n")
  }

  @Test func aMockingContainersModifierNamesAllThatIsOutOfReach() async throws {
    func program(real: String) async throws -> SwiftProgram {
      try await SwiftProgram.generating(from: [
        "App.swift": """
        import Combine
        import SwiftUI

        // @Injectable
        final class Database {}
        // @Injectable(environment: true)
        final class Library: ObservableObject { init(database: Database) {} }
        // @Injectable(environment: false)
        final class Theme: ObservableObject {}
        #if DEBUG
          // @Injectable(environment: true)
          final class Console: ObservableObject {}
        #endif

        // @Container(named: Previews, mocks: .preview\(real))
        enum Wiring {}

        @MainActor func preview() -> some View { Text("").previews(Previews()) }
        """
      ])
    }
    let flags = try await StandIns.flags(for: nil) + ["-parse-as-library"]
    #expect(try await program(real: "").diagnose(flags: flags).errors.contains("'real: [Library, Database, Console]'"))
    let forRelease = try await program(real: ", real: [Library, Database]")
    #expect(try await forRelease.diagnose(flags: flags).status == 0)
    #expect(
      try await forRelease.diagnose(flags: flags + ["-DDEBUG"]).errors.contains("The environment needs 'console'"))
  }

  @Test(.enabled(if: StandIns.areUsable))
  func inputsAndTemplatesAreSupplied() async throws {
    let program = try await SwiftProgram.generating(from: [
      "App.swift": """
      import Combine
      import SwiftUI

      // @Injectable(environment: true)
      final class Library: ObservableObject { var name = "live" }

      // @Injectable(environment: true)
      final class Cache<Item>: ObservableObject {}
      // @Injectable
      typealias Covers = Cache<Int>

      // @Container(named: Previews, mocks: .preview, real: [Cache])
      struct Fakes { let library: Library }

      extension View {
        func previews(_ container: Previews) -> some View { Text("the user's own") }
      }

      struct Shelf: View {
        @EnvironmentObject<Library> private var library
        @EnvironmentObject private var covers: Covers
        var body: some View { Text("\\(library.name) \\(type(of: covers))") }
      }
      """,
      "main.swift": """
      import SwiftUI

      let fake = Library()
      fake.name = "fake"
      let previews = Previews(Fakes(library: fake))
      print(ViewHost(Shelf().generatedPreviews(previews)).texts, ViewHost(Shelf().previews(previews)).texts)
      """,
    ])
    #expect(
      try await program.run(flags: StandIns.flags(for: nil)) == #"["fake Cache<Int>"] ["the user\'s own"]"# + "\n")
  }

  @Test(.enabled(if: StandIns.areUsable))
  func aMockingContainerKeepsTheOptionOfAnotherProfilesBinding() async throws {
    let source = """
      import Combine
      import SwiftUI

      // @Injectable(profile: .live, environment: true)
      class Player: ObservableObject { var name: String { "live" } }
      // @Injectable(as: Player, profile: .preview)
      final class Silent: Player { override var name: String { "silent" } }
      // @Container(named: Mocked, mocks: .preview)
      enum Wiring {}

      struct Controls: View {
        @EnvironmentObject private var player: Player
        var body: some View { Text(player.name) }
      }
      print(ViewHost(Controls().mocked(Mocked())).texts[0])
      """
    let program = try await SwiftProgram.generating(from: ["main.swift": source])
    #expect(try await program.run(flags: StandIns.flags(for: nil)) == "silent\n")
  }

  /// Only the compiler can tell that an unscanned class is observable, or what type a key path has.
  @Test func theCompilersErrorsAreAtTheOption() async throws {
    let source = """
      import SwiftUI

      // @Provides(environment: true)
      func formatter() -> DateFormatter { DateFormatter() }

      // @Provides(environment: \\.noSuchProperty)
      func limit() -> Int { 3 }
      """
    var program = try SwiftProgram(files: ["App.swift": source])
    try await program.add(program.folder.digen("generate", "App", "--source-locations").output, as: "Container.swift")
    let errors = try await program.diagnose(flags: StandIns.flags(for: nil)).errors
    #expect(errors.contains("App.swift:3:") && errors.contains("App.swift:6:"), "\(errors)")
  }

  @Test(.enabled(if: StandIns.areUsable))
  func aLibrarysNameInUsingKeepsItsMeaning() async throws {
    let library =
      "public struct Thread { public static let main = 1 }\npublic struct Binding { public static let all = 2 }"
    let files = [
      "Inbox.swift": "import Chat\n// @Injectable(using: [first: Thread.main])\nstruct Inbox { let first: Any }",
      "main.swift": "import SwiftUI\nprint(Container().inbox.first)",
    ]
    var program = try SwiftProgram(files: files, modules: [.init(name: "Chat", files: ["Types.swift": library])])
    try await program.add(program.folder.digen("generate", "App").output, as: "Container.swift")
    #expect(try await program.run(flags: StandIns.flags(for: nil)) == "1\n")
  }

  /// No file imports both the library and SwiftUI, and the container's file mustn't make them clash.
  @Test(arguments: [false, true])
  func aLibrarysTypesKeepTheirNames(whenABindingNeedsAllOfSwiftUI needsAll: Bool) async throws {
    let names = ["Table", "Text", "View", "Binding", "Environment", "Observable", "Thread"]
    let library = names.map { "public struct \($0)<Row> { public init() {} }\n" }.joined()
    let providers = names.map { "// @Provides\nfunc own\($0)() -> \($0)<Int> { \($0)() }\n" }.joined()
    var screen =
      "import Combine\nimport SwiftUI\n// @Injectable(environment: true)\nfinal class Model: ObservableObject {}\n"
    if needsAll { screen += "// @Provides\nfunc accent() -> Color { .red }\n" }
    let files = ["Providers.swift": "import Database\n" + providers, "Screen.swift": screen]
    var program = try SwiftProgram(files: files, modules: [.init(name: "Database", files: ["Types.swift": library])])
    try await program.add(program.folder.digen("generate", "App").output, as: "Container.swift")
    let outcome = try await program.diagnose(flags: StandIns.flags(for: nil))
    #expect(outcome.status == 0, "\(outcome)")
  }
}

import Testing

struct SwiftUIGenerationTests {
  private static let service = "// @Injectable\nstruct Service {}\n"

  @Test(arguments: [
    ("", false), ("// import SwiftUI", false), ("import Combine", false), ("import SwiftUIX", false),
    ("import SwiftUI", true), ("import struct SwiftUI.Text", true),
    ("#if canImport(SwiftUI)\nimport SwiftUI\n#endif", true),
  ])
  func onlyAModuleThatImportsSwiftUIGetsTheCode(otherFile: String, getsIt: Bool) async throws {
    let folder = try TemporaryFolder(files: ["Service.swift": Self.service, "Other.swift": otherFile])
    let outcome = try await folder.digen("generate")
    #expect(outcome.status == 0 && outcome.output.contains("class Container"))
    #expect(outcome.output.contains("SwiftUI") == getsIt)
    #expect(outcome.output.contains("Combine") == getsIt)
  }

  @Test func aDependencyThatImportsSwiftUIDoesNotCount() async throws {
    let feature = SwiftProgram.Module(name: "Feature", files: ["View.swift": "import SwiftUI"])
    let program = try await SwiftProgram.generating(from: ["Service.swift": Self.service], modules: [feature])
    #expect(try !program.folder.read("App/Container.swift").contains("SwiftUI"))
  }

  /// The user's types hide SwiftUI's names, and the annotated file's imports are repeated at the top of the output.
  @Test(arguments: [("public", "nonisolated"), ("package", "mainActor")])
  func aVisibleContainerCompilesAmongClashingNames(access: String, isolation: String) async throws {
    let hidden = [
      "View", "ViewModifier", "State", "StateObject", "Environment", "EnvironmentKey", "EnvironmentValues", "Binding",
      "DynamicProperty", "ObservableObject", "AnyCancellable", "KeyPath", "ProcessInfo", "Content", "Wrapped",
    ]
    let program = try await SwiftProgram.generating(from: [
      "Names.swift": hidden.map { "struct \($0) {}\n" }.joined(),
      "Graph.swift": """
      import Combine
      import SwiftUI

      // @Container(access: .\(access), isolation: .\(isolation))
      enum Options {}

      // @Injectable
      \(access) nonisolated struct Value: Sendable { \(access) init() {} }

      // @Injectable
      nonisolated struct Owned: Sendable { let value: Value }

      // @Container(named: SessionContainer, parent: Container)
      nonisolated struct Session { let user: String }

      struct Screen: SwiftUI.View {
        @Container.Value(\\.owned) var owned: Owned
        @SessionContainer.Value(\\.user) var user: String
        var body: some SwiftUI.View { Text(user).overriding(in: Container.self) { $0.value = Value() } }
      }
      """,
    ])
    for mode in StandIns.modes {
      let outcome = try await program.diagnose(flags: StandIns.flags(for: mode))
      #expect(outcome.status == 0, "\(mode?.rawValue ?? "swift-6"): \(outcome)")
    }
  }

  /// Beside an import with a narrow access level, a plain import of the same module is an error.
  @Test func explicitImportsAndAConditionalChildCompile() async throws {
    let program = try await SwiftProgram.generating(from: [
      "Model.swift": """
      internal import Combine

      // @Injectable
      final class Model: ObservableObject {}

      #if DEBUG
        // @Container(named: DebugContainer, parent: Container)
        struct Tools {}
      #endif
      """,
      "Screen.swift": """
      internal import SwiftUI

      struct Screen: View {
        var body: some View { Text("").overriding { $0.model = Model() } }
      }
      """,
    ])
    let outcome = try await program.diagnose(flags: StandIns.flags(for: nil) + ["-DDEBUG"])
    #expect(outcome.status == 0, "\(outcome)")
  }

  /// The child's modifier would fit the closure too, and must not be chosen in place of the root's.
  @Test func overridingAThrowingContainerInAViewSaysWhatToDo() async throws {
    let program = try await SwiftProgram.generating(from: [
      "Screen.swift": """
      import SwiftUI

      // @Injectable(eager: true)
      struct Database { init() throws {} }

      // @Container(named: SessionContainer, parent: Container)
      struct Session {}

      struct Screen: View {
        let database: Database
        var body: some View { Text("").overriding { $0.database = database } }
      }
      """
    ])
    let outcome = try await program.diagnose(flags: StandIns.flags(for: nil))
    #expect(outcome.errors.contains("Screen.swift:11:") && outcome.errors.contains("pass the result to .container(_:)"))
  }

  /// As when a feature has a container for its previews, or a test target has one and imports the app's.
  @Test(.enabled(if: StandIns.areUsable))
  func twoModulesEachKeepTheirOwnContainer() async throws {
    func source(module: String) -> String {
      """
      import SwiftUI

      // @Provides
      func origin() -> String { "\(module)" }

      struct \(module)View: View {
        @Container.Value(\\.origin) private var origin
        @Environment(\\.container) private var container
        var body: some View { Text("\\(origin) \\(container.origin)") }
      }

      """
    }
    var files = [
      "Feature.swift": source(module: "Feature") + "@MainActor func featureContainer() -> Container { .init() }"
    ]
    files["Container.swift"] = try await TemporaryFolder(files: files).digen("generate").output
    let main = """
      @testable import Feature
      import SwiftUI

      let overridden = AppView().overriding(in: Container.self) { $0.origin = "overridden" }
      let both = VStack { FeatureView(); AppView(); overridden }
      print(ViewHost(both.container(Container()).container(featureContainer())).texts)
      """
    var app = ["App.swift": source(module: "App"), "main.swift": main]
    app["Container.swift"] = try await TemporaryFolder(files: app).digen("generate").output
    let program = try SwiftProgram(files: app, modules: [.init(name: "Feature", files: files)])
    let output = try await program.run(flags: StandIns.flags(for: nil) + ["-enable-testing"])
    #expect(output == #"["Feature Feature", "App App", "overridden overridden"]"# + "\n")
  }
}

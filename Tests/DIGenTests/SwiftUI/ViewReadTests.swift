import Testing

/// What `check` and `why` say of the environment. A line that must get a diagnostic ends in `// !` and some of its words.
struct ViewReadTests {
  private static let supplied = "// @Injectable(environment: true)\n@Observable final class Library {}\n"

  private func expectMarkedLines(in files: [String: String], _ arguments: String...) async throws {
    let report = try await TemporaryFolder(files: files).digen(["check", "App"] + arguments).errors
    let faults = report.split(separator: "\n").filter { $0.contains(": warning: ") || $0.contains(": error: ") }
    var expectedCount = 0
    for (path, text) in files {
      for (index, line) in text.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
        guard let words = line.split(separator: "// ! ").dropFirst().first else { continue }
        expectedCount += 1
        #expect(faults.contains { $0.contains("\(path):\(index + 1):") && $0.contains(words) }, "\(line)\n\(report)")
      }
    }
    #expect(faults.count == expectedCount, "\(report)")
  }

  @Test func everySpellingOfARequiredReadIsFound() async throws {
    try await expectMarkedLines(in: [
      "App/App.swift": Self.supplied + """
        // @Injectable
        @Observable final class Router {}
        enum Audio {
          // @Injectable
          final class Player: ObservableObject {}
          struct Controls: View { @EnvironmentObject var player: Player }  // ! 'Audio.Controls.player' reads 'Audio.Player'
        }
        typealias Navigation = Router
        typealias MaybeRouter = Router?
        final class Selection: ObservableObject {}

        struct Screen: View {
          @Environment(Library.self) var library
          @Environment(Router.self) private var plain  // ! 'Screen.plain' reads 'Router'
          @SwiftUI.Environment( Router.self ) var qualified: Router  // ! not-in-environment
          @MainActor @Environment(Navigation.self)  // ! not-in-environment
          private var aliased
          @EnvironmentObject<Audio.Player> var generic  // ! not-in-environment
          @Environment(Router.self) var optional: Router?
          @Environment(Router.self) var spelledOut: Optional<Router>
          @Environment(Router.self) var optionalAlias: MaybeRouter
          @Environment(\\.router) var byKeyPath: Router
          @EnvironmentObject var unbound: Selection
          @EnvironmentValue(Router.self) var otherWrapper
          // @Environment(Router.self) var commentedOut
          #if false
            @Environment(Router.self) var neverCompiled
          #endif
        }
        """
    ])
  }

  @Test func nothingIsSaidUntilABindingHasTheOption() async throws {
    try await expectMarkedLines(in: [
      "App/App.swift":
        "// @Injectable\nfinal class Player: ObservableObject {}\nstruct Bar { @EnvironmentObject var player: Player }"
    ])
  }

  @Test func theOptionMustHoldWhereverTheViewAndTheBindingDo() async throws {
    try await expectMarkedLines(in: [
      "App/App.swift": """
      #if DEBUG
        // @Injectable(environment: true)
      #else
        // @Injectable
      #endif
      final class Console: ObservableObject {}
      // @Injectable(environment: \\.theme)
      final class Theme: ObservableObject {}
      // @Injectable(lifetime: .transient, environment: false)
      final class Draft: ObservableObject {}

      struct Screen: View {
        @EnvironmentObject var console: Console  // ! 'Screen.console'
        @EnvironmentObject var theme: Theme  // ! 'Screen.theme'
        @EnvironmentObject var draft: Draft
        #if DEBUG
          @EnvironmentObject var debugConsole: Console
        #endif
      }
      """
    ])
  }

  @Test func rootsAndTemplatesDoNotHideARead() async throws {
    try await expectMarkedLines(
      in: [
        "Feature/Feature.swift": """
        // @Injectable(environment: true)
        public final class Kept: ObservableObject { public init() {} }
        // @Injectable(environment: true)
        public final class Dropped: ObservableObject { public init() {} }
        // @Injectable(environment: true)
        public final class Cache<Item>: ObservableObject { public init() {} }
        // @Provides(environment: \\.tag)
        public func tag() -> String { "tag" }
        // @Injectable(environment: true)  // ! isn't put into the environment
        final class Unseen: ObservableObject {}
        // @Injectable(environment: false)
        final class UnseenByHand: ObservableObject {}
        // @Injectable
        final class Internal: ObservableObject {}
        struct Screen: View {
          @EnvironmentObject var own: Internal  // ! isn't public in module
          @EnvironmentObject var byHand: UnseenByHand
          @Environment(\\.tag) var tag  // ! so the view gets the default
          @Environment(\\.locale) var locale
          @EnvironmentObject var unseen: Unseen
          @EnvironmentObject var kept: Kept
          @EnvironmentObject var dropped: Dropped  // ! 'roots:' leaves its binding out
          @EnvironmentObject var cache: Cache<Int>  // ! nothing asks its template
        }
        """,
        "App/App.swift": "import Feature\nimport SwiftUI\n// @Container(roots: [Kept])\nenum Wiring {}",
      ], "--module=Feature=Feature")
  }

  @Test func aReadIsMatchedByWhatItsNameMeans() async throws {
    try await expectMarkedLines(in: [
      "App/App.swift": Self.supplied + """
        import SwiftUI
        protocol Routing {}
        // @Injectable(as: Routing)
        @Observable final class Router: Routing {}
        // @Injectable
        @Observable final class Model {}
        struct Screen<Model: Observable & AnyObject>: View {
          @Environment(Router.self) var router  // ! it is only bound as 'Routing'
          @Environment(Model.self) var model
        }
        """
    ])
  }

  @Test func aKeyPathWithinAnotherIsAnError() async throws {
    try await expectMarkedLines(in: [
      "App/App.swift": """
      // @Provides(environment: \\.theme.accent)  // ! is a part of
      func accent() -> String { "" }
      // @Provides(environment: \\.theme)
      func theme() -> Theme { Theme() }
      // @Provides(in: Session, environment: \\.theme.font.size)  // ! is a part of
      func size() -> Int { 1 }
      // @Provides(environment: \\.layout.width)
      func width() -> Int { 1 }
      // @Container(named: Session, parent: Container)
      enum SessionWiring {}
      """
    ])
  }

  @Test func whatAModifierCannotSupplyIsAnError() async throws {
    try await expectMarkedLines(in: [
      "App/App.swift": """
      protocol Feed {}
      protocol Search {}
      // @Injectable(as: Feed, environment: true)  // ! 'Feed' is neither
      final class Remote: Feed, ObservableObject {}
      // @Injectable(environment: true)  // ! 'Plain' is neither
      @MainActor final class Plain: Search, Sendable {}
      // @Injectable(lifetime: .weak, environment: true)  // ! needs a shared binding
      final class Draft: ObservableObject {}
      // @Injectable(decorates: Feed, environment: true)  // ! a decorator has the accessor
      struct Caching: Feed { let inner: any Feed }
      // @Injectable(as: [Feed, Search], named: both, environment: \\.other)  // ! several types
      struct Both: Feed, Search {}
      // @Provides(environment: \\.secret)  // ! can't see the property 'secret'
      func secret() -> Int { 1 }
      private extension EnvironmentValues { var secret: Int { get { 0 } set {} } }
      // @Provides(environment: theme)  // ! or a key path
      func theme() -> Int { 1 }
      """
    ])
    try await expectMarkedLines(in: [
      "App/App.swift": Self.supplied + """
        // @Provides(environment: true)  // ! would both be the environment's 'Library'
        func archive() -> Library { Library() }
        // @Injectable
        final class Database { init() throws {} }
        // @Injectable(environment: true)  // ! 'feed' is throws
        final class Feed: ObservableObject { init(database: Database) {} }
        // @Injectable(eager: true, environment: true)
        final class Index: ObservableObject { init(database: Database) async {} }
        // @Injectable(environment: true)  // ! can't always supply it
        @available(macOS, unavailable) final class Haptics: ObservableObject {}
        // @Injectable(environment: true)
        // @Injectable(profile: .test, environment: false)  // ! by hand in another
        final class Router: ObservableObject {}
        """
    ])
  }

  @Test func previewContentNeedsAConditionThatAnArchiveLacks() async throws {
    try await expectMarkedLines(in: [
      "App/Preview Content/Fakes.swift": """
      // @Injectable  // ! preview-content
      struct Bare {}
      #if os(iOS)
        // @Provides  // ! preview-content
        func limit() -> Int { 1 }
      #endif
      #if DEBUG && os(iOS) || targetEnvironment(simulator)
        // @Injectable
        struct Guarded {}
      #endif
      #if !DEBUG
        // @Injectable  // ! preview-content
        struct Inverted {}
      #endif
      """,
      "App/Preview Content.swift": "// @Injectable\nstruct Elsewhere {}",
    ])
  }

  @Test func whyListsTheViewsAndTheyCountAsUses() async throws {
    let folder = try TemporaryFolder(files: [
      "App.swift": Self.supplied + """
        // @Provides(environment: \\.palette)
        func colours() -> Palette { Palette() }
        // @Injectable(environment: true)
        @Observable final class Unread {}
        struct Shelf: View {
          @Environment(Library.self) var library: Library?
          @Environment(\\.palette.accent) var accent
        }
        """
    ])
    let library = try await folder.digen("why", "Library").output
    #expect(
      library.contains("put into the environment") && library.contains("  Shelf.library, at App.swift:8:3"),
      "\(library)")
    #expect(try await folder.digen("why", "colours").output.contains("Read from the environment by\n  Shelf.accent,"))
    let unused = try await folder.digen("check", "--unused").errors.split(separator: "\n").filter {
      $0.contains("warning:")
    }
    #expect(unused.count == 1 && unused[0].contains("'Unread'"))
  }
}

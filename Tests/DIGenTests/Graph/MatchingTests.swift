import Testing

@testable import DIGenCore

@Suite struct MatchingTests {
  private let logs = """
    protocol Log {}
    // @Injectable(as: Log)
    struct Console: Log {}

    """

  @Test func aDerivedNameDecidesNothingAmongSeveral() {
    let consumer = "// @Injectable\nstruct Screen { let log: any Log }\n"
    #expect(FileGraph(logs + consumer).sources(of: "Screen") == ["log"])
    #expect(FileGraph(logs + consumer + "// @Provides\nfunc audit() -> any Log {}").faults == [.ambiguousBinding])
  }

  @Test func aNamedBindingDoesNotWarnOfAKeptDefault() {
    let consumer = "// @Injectable\nstruct Screen { init(other: any Log = Console()) {} }\n"
    #expect(FileGraph(logs + consumer).faults == [.defaultKept])
    #expect(FileGraph("protocol Log {}\n// @Provides(named: audit)\nfunc a() -> any Log {}\n" + consumer).faults == [])
  }

  @Test(arguments: ["String", "TimeInterval", "[String: URL]", "Set<UUID>?", "(Int) -> Void", "(Int, Bool)"])
  func aPlainValueIsMatchedByNameAlone(type: String) {
    let provider = "// @Provides\nfunc value() -> \(type) {}\n"
    #expect(FileGraph(provider + "// @Injectable\nstruct User { let value: \(type) }").faults == [])
    #expect(FileGraph(provider + "// @Injectable\nstruct User { let other: \(type) }").faults == [.missingBinding])
  }

  @Test(arguments: [
    "// @Factory\n@MainActor protocol Logs { func file() -> any Log }",
    "// @Injectable\nstruct Logs { let file: () -> any Log }",
  ])
  func aCallThatLacksItsNamesakesArgumentsTakesNoOtherBinding(user: String) {
    let file = "// @Injectable(as: Log, named: file, runtime: [path])\nstruct File: Log { let path: String }\n"
    #expect(FileGraph(logs + file + user).faults == [.missingBinding])
    #expect(FileGraph(logs + file + user.replacing("file", with: "other")).faults == [])
  }

  @Test(arguments: [(5, true), (50, false)])
  func aDefaultValueIsPassedUpOnlyIfEveryBranchHasIt(other: Int, isKept: Bool) throws {
    let wiring = FileGraph(
      """
      #if DEBUG
      // @Injectable(runtime: [size])
      struct Page { var size = 5 }
      #else
      // @Injectable(runtime: [size])
      struct Page { var size = \(other) }
      #endif
      // @Injectable(runtime: [size])
      struct Book { let page: Page }
      """)
    let book = try #require(wiring.accessor("makeBook"))
    let size = try #require(wiring.graph.signature(of: book).first)
    #expect((size.defaultValue != nil) == isKept)
  }

  @Test func aScannedTypeIsNotPlainForItsName() {
    #expect(
      FileGraph("// @Injectable\nstruct Duration {}\n// @Injectable\nstruct User { let other: Duration }").faults == [])
  }

  @Test func aQualifierPicksTheTypeThatIsNotInSight() {
    let wiring = FileGraph(
      """
      import Foundation
      // @Injectable
      struct Timer {}
      // @Provides
      func system() -> Foundation.Timer {}
      // @Injectable
      struct User { let first: Timer, second: Foundation.Timer }
      """)
    #expect(wiring.sources(of: "User") == ["timer", "system"])
  }

  @Test func aTypealiasThatNamesItselfEnds() {
    let source =
      "typealias A = [B]\ntypealias B = A?\nclass C: D {}\nclass D: C {}\n// @Injectable\nstruct User { let a: A, c: C.Inner }"
    #expect(FileGraph(source).faults == [.missingBinding, .missingBinding])
  }

  @Test func effectsSpreadToWhatNeedsThemAndNoFurther() {
    let wiring = FileGraph(
      """
      // @Injectable
      struct Slow { init() async {} }
      // @Injectable(eager: true)
      struct Opened { init() throws {} }
      // @Injectable
      struct Direct { let slow: Slow, opened: Opened }
      // @Injectable
      struct Deferred { let direct: () async -> Direct }
      """)
    #expect(["slow", "opened", "direct", "deferred"].map { wiring.accessor($0)?.effects } == [.async, [], .async, []])
    #expect(wiring.graph[ContainerID.root].initEffects == .throws)
  }

  @Test(arguments: [
    ("os(iOS)", "os(macOS)", false), ("swift(>=6)", "swift(<5.9)", false), ("A", "B", false), ("A", "A && B", true),
    ("swift(>=6)", "swift(>=5)", true),
  ])
  func namesakesAreAnErrorOnlyWhereTheyMustMeet(first: String, second: String, isError: Bool) {
    let source = [first, second].enumerated().map {
      "#if \($1)\n// @Provides(named: one)\nfunc f\($0)() -> Int {}\n#endif\n"
    }
    #expect(FileGraph(source.joined()).faults == (isError ? [.duplicateBinding] : []))
  }

  @Test func aRuntimeValueThatOnlyGoesRoundIsAnError() {
    let source = [("A", "X", "B"), ("B", "!X", "A")].map {
      "// @Injectable(runtime: [id])\nstruct \($0) {\n#if \($1)\nlet other: \($2)\n#endif\n}\n"
    }
    #expect(FileGraph(source.joined()).faults == [.unsupportedDeclaration, .unsupportedDeclaration])
  }

  @Test func aCycleIsFoundBehindOneThatNoConfigurationHas() {
    let wiring = FileGraph(
      """
      // @Injectable
      struct A {
        #if X
          let b: B
        #endif
        let c: C
      }
      // @Injectable
      struct B {
        #if !X
          let a: A
        #endif
      }
      // @Injectable
      struct C { let b: B }
      """)
    #expect(wiring.graph.diagnostics.map(\.message) == ["dependency cycle: A → C → B → A (when !X)"])
  }
}

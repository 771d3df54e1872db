import Testing

/// Mistakes that only the compiler sees. It must give the message, the manual must quote that, and the fix must run.
struct CompilerAdviceTests {
  struct Mistake: CustomTestStringConvertible {
    /// Its `«before|after»` is as in `Fixtures/Fixes`. It is a `main.swift`.
    var source: String
    var message: String
    /// The part of the message that the manual has.
    var quoted: String?

    var testDescription: String { message }

    func text(isMended: Bool) -> String { source.replacing(/«([^|»]*)\|([^»]*)»/) { isMended ? $0.2 : $0.1 } }
  }

  private static let chain = """
    // @Injectable
    final class Ledger {}
    // @Injectable
    final class Basket { init(ledger: Ledger) {} }
    // @Injectable
    final class Till { init(basket: Basket) {} }

    """

  @Test(arguments: [
    Mistake(
      source: chain
        + "// @Container(named: Mocked, mocks: .test«|, real: [Till, Basket, Ledger]»)\nenum Wiring {}\n_ = Mocked().till",
      message: "write 'real: [Till, Basket, Ledger]'", quoted: "is shared, and may be live"),
    Mistake(
      source: chain
        + "// @Container(named: Mocked, mocks: .test)\nenum Wiring {}\n_ = Mocked().«ledger|makeRealLedger()»",
      message: "call 'makeRealLedger()' for a new instance to test"),
    Mistake(
      source: """
        protocol Names«: Collection where Element == String|» {}
        // @Injectable(lifetime: .transient)
        struct Roster { let names: any Names }
        // @Container(named: Mocked, mocks: .test)
        enum Wiring {}
        _ = NamesMock()
        """, message: "'Names' has no mock, because", quoted: "has no mock, because"),
    Mistake(
      source: """
        // @Injectable(runtime: [id])
        struct Screen<Model> { let id: Int }
        «|// @Injectable»
        typealias Counter = Screen<Int>
        _ = Container().«makeScreen|makeCounter»(id: 1)
        """, message: "above 'typealias NAME = Screen<…>'", quoted: "is generic, and nothing says for which types"),
    Mistake(
      source: """
        // @Injectable
        struct Cache<Item> {}
        «|// @Injectable»
        typealias Covers = Cache<Int>
        let _: Covers = Container().«cache()|covers»
        """, message: "is generic, and nothing says for which types"),
    Mistake(
      source: """
        // @Container(named: SessionContainer, parent: Container)
        struct Session { let user: String }
        _ = «SessionContainer(Session(user: "ada"), parent: Container())|Container().makeSessionContainer(Session(user: "ada"))»
        """, message: "call `makeSessionContainer` on its parent"),
    Mistake(
      source: "protocol Tariff {}\n// @Injectable(as: «Rates|Tariff»)\nstruct Flat: Tariff {}",
      message: "App/main.swift:2:",
      quoted: "cannot find type"),
    Mistake(
      source: "protocol Tariff {}\n// @Injectable(as: Tariff)\nstruct Flat«|: Tariff» {}", message: "App/main.swift:2:",
      quoted: "cannot convert value of type"),
    Mistake(
      source: "// @Injectable(lifetime: .transient)\nstruct Draft {}\n_ = Container().«draft|makeDraft()»",
      message: "call makeDraft()", quoted: "is unavailable: call make"),
    Mistake(
      source: "protocol Store {}\n// @Injectable(as: Store)\nstruct Disk: Store {}\n_ = Container().«disk|store»",
      message: "'disk'", quoted: "has no member"),
    Mistake(
      source:
        "// @Injectable\nstruct Clock {}\n«|@MainActor »func tick(_ container: Container) { _ = container.clock }",
      message: "'clock'", quoted: "main actor-isolated"),
    Mistake(
      source: """
        // @Container(isolation: .nonisolated)
        enum Wiring {}
        // @Injectable
        final class Cache«|: Sendable» {}
        """, message: "App/main.swift:3:", quoted: "'Sendable'"),
  ])
  func theMessageLeadsToTheFix(_ mistake: Mistake) async throws {
    var faulty = try SwiftProgram(files: ["main.swift": mistake.text(isMended: false)])
    try await faulty.add(faulty.folder.digen("generate", "App", "--source-locations").output, as: "Container.swift")
    let errors = try await faulty.diagnose().errors
    #expect(errors.contains(mistake.message), "\(errors)")
    if let quoted = mistake.quoted {
      #expect(errors.contains(quoted), "\(errors)")
      #expect(try ManualPage(path: "docs/troubleshooting.md").text.contains(quoted))
    }
    try await SwiftProgram.generating(from: ["main.swift": mistake.text(isMended: true)]).run()
  }
}

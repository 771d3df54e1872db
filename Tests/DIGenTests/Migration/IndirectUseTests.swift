import Testing

/// The old container is reached by a way whose type the sources don't show.
struct IndirectUseTests {
  private static let handWritten = "final class Container { lazy var log = Log() }"
  private static let factory =
    "import FactoryKit\nextension Container { var log: Factory<Log> { self { Log() }.cached } }"
  private static let swinject = """
    import Swinject
    let app = Container()
    func setUp() { app.register(Log.self) { _ in Log() }.inObjectScope(.container) }
    """

  @Test(
    arguments: [
      (handWritten, ".log = Log()"), (factory, ".log.register { Log() }"),
      (swinject, ".register(Log.self) { _ in Log() }"),
    ],
    [
      "class Flow<Parts> { var parts: Parts }\nclass Demo: Flow<Container> { func start() { partsUSE } }",
      "struct Weak<Held: AnyObject> { weak var held: Held? }\nfunc start(_ weak: Weak<Container>) { weak.held?USE }",
      "func find<Found>(_: Found.Type) -> Found { fatalError() }\nfunc start() { find(Container.self)USE }",
      "protocol Flow { associatedtype Parts; var parts: Parts { get } }\nextension Flow where Parts == Container { func start() { partsUSE } }",
      "@dynamicMemberLookup struct Box { subscript<Member>(dynamicMember path: Path<Member>) -> Member { fatalError() } }\nfunc start() { Box()USE }",
      "struct One { var parts: Pager }\nstruct Two { var parts = made() }\nfunc start(two: Two) { two.partsUSE }",
    ])
  func aReplacementLeavesTheRegistration(library: (wiring: String, use: String), way: String) {
    #expect(ImportedSources(library.wiring).annotated == ["Log"])
    #expect(ImportedSources(library.wiring + "\n" + way.replacing("USE", with: library.use)).annotated == [])
  }

  @Test func aVariableThatAClosureUsesMayGetAnotherContainer() {
    let wiring = """
      import Swinject
      enum Wiring {
        static var container = Container()
        static func setUp() { container.register(Cart.self) { _ in Cart(log: container.resolve(Log.self)!) } }
        static func signOut() { container = Container() }
      }
      """
    ImportCase(wiring, "which may be another container after the assignment at Wiring.swift:5").check()
  }

  @Test(arguments: [
    ("final class NSLock {}", false), ("enum Swift {}", false), ("enum Foundation {}\nextension NSLock {}", true),
  ])
  func aTypeThatHidesWhatTheBridgeNeedsLeavesEverything(declaration: String, isCarried: Bool) {
    #expect(ImportedSources(Self.handWritten + "\n" + declaration).annotated == (isCarried ? ["Log"] : []))
  }

  @Test(arguments: ["SharedContainer", "ManagedContainer"])
  func aBareMemberMayComeFromTheLibrarysProtocol(parent: String) {
    let wiring = """
      import FactoryKit
      extension \(parent) { var size: Int { 3 } }
      extension Container { var pager: Factory<Pager> { self { [self] in Pager(size: size) } } }
      """
    #expect(!ImportedSources(wiring).has("static func providePager"))
  }

  @Test(arguments: [
    (
      """
      import FactoryKit
      extension Container { var log: Factory<Log> { self { Log() } } }
      #if DEBUG
      extension Container: AutoRegistering { public func autoRegister() { manager.defaultScope = .cached } }
      #endif
      """, "default scope"
    ),
    (
      """
      import Swinject
      func setUp() {
        #if DEBUG
        let app = Container(defaultObjectScope: .transient)
        #else
        let app = Container(defaultObjectScope: .container)
        #endif
        app.register(Log.self) { _ in Log() }
      }
      """, "default scope"
    ),
    (swinject + "\n// @Container\nenum Own {}", "DIGen's 'Container' hides the library's"),
  ])
  func whatDiffersBetweenBuildsOrIsHiddenIsLeft(wiring: String, reason: String) {
    ImportCase(wiring, reason).check()
  }

  @Test func aProtocolsMutatingMethodMayReplaceAnObject() {
    let renewal =
      "extension Sink { mutating func renew() { self = made() } }\nfunc renew(app: Container) { app.log.renew() }"
    ImportCase(Self.handWritten + "\n" + renewal, "left: it may be changed at").check()
  }

  @Test func aFactorysArgumentIsNoContainer() {
    let pager = "var pager: ParameterFactory<(log: Int, Int), Pager> { self { given in Pager(size: given.log) } }"
    #expect(ImportedSources(Self.factory + "\nextension Container { \(pager) }").has(", 0 left"))
  }

  @Test func aLaterPlanNamesTheMemberOfTheEarlierPatch() {
    var files = ImportedSources(Self.factory).files
    let earlier = files.removeValue(forKey: "Wiring.swift") ?? ""
    let added =
      "extension Container { var screen: Factory<Screen> { self { Screen() } } }\nlet screen = Container.shared.screen()"
    #expect(ImportedSources(earlier + "\n" + added, others: files).has("write services().makeScreen()"))
  }
}

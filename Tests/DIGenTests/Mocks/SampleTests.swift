import Testing

struct SampleTests {
  private static let models = """
    nonisolated enum Fault: Error { case offline }
    enum Level: Int { case low = -1, `default` }
    indirect enum Tree { case node(Tree, Tree), leaf(label: String, _ weight: Int = 4) }
    struct Author: Equatable { let name: String }
    struct Book: Equatable {
      enum Shelf { case unread, lent }
      let id: UUID, author: Author
      var shelf: Shelf = .lent
      var level = Level.default
      var pages = -100
      var tags: [String] = ["new"]
      var added = Date()
      let format = "paper"
      var title: String { "" }
    }
    struct Page<Item> { var items: [Item] }
    struct Boxed<Content> { let content: Content }
    struct Token {
      private let text: String
      var length: Int { text.count }
      init?(parsing text: String) { nil }
      init(_ number: Int) throws { throw Fault.offline }
      init(_ text: String = "abc") { self.text = text }
    }
    protocol Ticket: AnyObject { var number: Int { get set }; func next() -> any Ticket; func twin() -> Self }

    """

  @Test func defaultsThatAreMadeOfCasesAreKept() async throws {
    let source = """
      enum Role: Equatable {
        case guest, owner
        static var random: Role { Bool.random() ? .guest : .owner }
      }
      enum Status: Equatable { case signedOut, signedIn(role: Role) }
      enum Plan { case none, paid }
      enum Paging: Equatable { case `Type`(Int), off, size(Int) }
      struct User {
        let fixed: [Role] = [.owner]
        var roles: [Role] = [Role.owner, .guest]
        var byName: [String: Role] = ["a": .owner]
        var paging: Paging = .size(20)
        var drawn: [Role] = [.random]
        var other: Paging
        var status: Status = .signedIn(role: .owner)
        var plan: Plan? = Plan.none
        var plans: [Plan?] = [Plan.none]
      }
      // @Mock
      struct Client { var compare: (_ text: String, _ text: String) -> User }
      """
    try await MockedApp(source: source).run(
      """
      let user = ClientMock().value.compare("a", "b")
      check(user.roles == [.owner, .guest] && user.byName == ["a": .owner] && user.paging == .size(20))
      check(user.drawn.isEmpty && user.other == .off)
      check(user.status == .signedIn(role: .owner) && user.plan == Plan.none && user.plans.isEmpty)
      """)
  }

  @Test func aMemberThatIsOnlyNamedLikeACaseIsReplaced() async throws {
    let source = """
      enum Schedule: Hashable { case now, at(Date), after(days: Int = .random(in: 1...9)) }
      extension Schedule { static var at: Schedule { .at(Date()) } }
      enum Token: Equatable {
        case value(Int)
        static func value(seed: Int) -> Token { fatalError() }
      }
      struct Post {
        var schedule: Schedule = .at(.now)
        var later: Schedule = .after()
        var today: Schedule = .at
        var times: [Schedule: Date] = [.now: .now]
        var token: Token = .value(seed: 1)
        var keptToken: Token = .value(3)
        var kept: [String: (Int, Schedule?)] = ["a": (1, .some(.after(days: 2))),]
        var all: Set<Schedule> = [.now]
      }
      """
    try await MockedApp(source: source, options: "mocks: .preview, samples: [Post]").run(
      """
      let post = Post.sample()
      check(post.schedule == .now && post.later == .now && post.times.isEmpty && post.token == .value(0))
      check(post.keptToken == .value(3) && post.today == .now)
      check(post.kept["a"]?.1 == .after(days: 2) && post.all == [.now] && Post.sample(all: []).all.isEmpty)
      """)
  }

  @Test func aTuplePatternsValuesAreReplaced() async throws {
    let source = "struct Size { var (width, height): (Int, Int) = (320, 480) }"
    try await MockedApp(source: source, options: "mocks: .test, samples: [Size]").run("check(Size.sample().width == 0)")
  }

  @Test func aGenericEnumHasItsFirstCaseIfItsArgumentHasASample() async throws {
    let source = """
      enum Loadable<Value> {
        case loaded(Value), failed(any Error)
        var isLoaded: Bool { if case .loaded = self { true } else { false } }
      }
      indirect enum Tree<Value> { case node(Value, Tree<Value>), leaf(Int) }
      final class Live {}
      struct Book { let title: String }
      struct Folder { let parent: Loadable<[Folder]>; let link: Loadable<Link> }
      struct Link { let open: () -> Folder }
      // @Mock
      protocol Shelf {
        func book() -> Loadable<Book>
        func live() -> Loadable<Live>
        func tree() -> Tree<Book>
        func folder() -> Folder
        func link() -> Loadable<Link>
      }
      """
    try await MockedApp(source: source).run(
      """
      let shelf = ShelfMock()
      check(shelf.book().isLoaded && !shelf.live().isLoaded && shelf.folder().parent.isLoaded)
      _ = (shelf.tree(), shelf.link())
      """, alsoIn: [.swift5, .swift6MainActor])
  }

  @Test func twoUnboundProtocolsOfOneNameEachGetAMock() async throws {
    let source = """
      enum Login { protocol Delegate { func start() } }
      protocol LoginDelegate { func finish() }
      // @Injectable(lifetime: .transient)
      struct Screen { let inner: any Login.Delegate; let outer: any LoginDelegate }
      """
    try await MockedApp(source: source).run(
      """
      let container = Mocked()
      container.makeScreen().outer.finish()
      check(container.mocks.loginDelegate2.calls.finish.count == 1)
      """)
  }

  @Test func aPreviewThrowsForAGenericResultIfItCan() async throws {
    let source = """
      // @Mock
      protocol Client { func get<Value>(_ type: Value.Type) async throws -> Value }
      // @Mock
      protocol Shelf { associatedtype Item; func load() throws -> Item }
      """
    try await MockedApp(source: source).run(
      """
      let numbers = try? await ClientMock().get([Int].self)
      let date = try? await ClientMock().get(Date.self)
      check(numbers == nil && date == nil && (try? ShelfMock<String>().load()) == nil)
      """)
  }

  @Test(arguments: [
    (
      "protocol Router: AnyObject {}\nstruct Subject { unowned let router: any Router }",
      "'Subject.router' is 'unowned'"
    ),
    ("struct Subject { let title: String; var tags = [1] }", "the type of 'Subject.tags' isn't written out"),
  ])
  func theReasonNamesTheProperty(source: String, reason: String) async throws {
    #expect(
      try await MockedApp(source: source, options: "mocks: .test, samples: [Subject]").check().errors.contains(reason))
  }

  @Test func eachKindOfTypeHasOne() async throws {
    let source = """
      // @Mock
      protocol Library {
        func renew() -> Result<Void, Fault>
        func lend() -> Result<NSObject, Fault>
        func latest() async -> Book
        func typed() throws(Fault) -> Author
        func tree() -> Tree
        func page<Item>(of kind: Item.Type) -> Page<Item>
        func boxes() -> (Boxed<Book>, Boxed<Int>)
        func token() -> Token
        func later() -> (Int, String) async -> any Ticket
        func task() -> Task<URL, any Error>
        func fixed() -> (any Error, Locale, TimeZone, DateInterval, Character, CGSize, AnyHashable, NSNumber, Any)
        var ticket: any Ticket { get }
        static var author: Author { get }
      }
      """
    try await MockedApp(source: Self.models + source).run(
      """
      let library = LibraryMock()
      try library.renew().get()
      check(library.lend() == .failure(.offline))
      let book = await library.latest()
      check(book.author.name == "" && book.shelf == .lent && book.level == .default && book.pages == -100)
      check(book.tags == ["new"] && book.added.timeIntervalSince1970 == 0)
      check(await library.latest() == book && library.boxes().0.content == book && library.boxes().1.content == 0)
      check(try library.typed() == LibraryMock.author)
      guard case .leaf("", 4) = library.tree() else { fatalError() }
      check(library.page(of: Int.self).items.isEmpty && library.token().length == 3)
      check(await library.later()(1, "a").next().twin().number == 0)
      check(try await library.task().value.path == "/sample")
      library.ticket.number = 5
      check(library.ticket.number == 5 && library.fixed().2.secondsFromGMT() == 0)
      library.spy.reset()
      check(library.ticket.number == 0)
      """, alsoIn: [.swift5, .swift6MainActor, .swift6Upcoming])
  }

  @Test func aMainActorTypesSampleIsMadeThereForAnyThread() async throws {
    let library = """
      public struct Book {
        public nonisolated let title: String
        public init(title: String = "Emma") {
          MainActor.preconditionIsolated()
          self.title = title
        }
      }
      public nonisolated protocol Feed: Sendable { func latest() -> Book }
      """
    let source = "// @Injectable(lifetime: .transient)\nstruct Reader { let feed: any Feed }"
    let program = try await MockedApp(source: source, library: library).program(
      """
      let feed = FeedMock()
      check(feed.latest().title == "Emma")
      check(await Task.detached { feed.latest().title }.value == "Emma")
      """)
    try await program.run(flags: CompilerMode.swift6MainActor.flags)
  }

  @Test func inATestASampleFailsFirstAndWhatThrowsStillDoes() async throws {
    let source = """
      // @Mock
      protocol Library { func latest() -> Author; func load() throws -> Author; func reserve() -> any Ticket }
      """
    let program = try await MockedApp(source: Self.models + source, options: "mocks: .test").program(
      """
      let library = LibraryMock()
      check(library.latest().name == "" && (try? library.load()) == nil)
      _ = library.reserve().next()
      """)
    let lines = try await Subprocess.require([program.build()], in: program.folder).errors.split(separator: "\n")
    let names = lines.map { $0.prefix { $0 != " " } }
    #expect(names == ["LibraryMock.latest()", "LibraryMock.load()", "LibraryMock.reserve()", "TicketMock.next()"])
    #expect(lines.allSatisfy { $0.hasSuffix("(App/main.swift:2)") }, "\(lines)")
  }

  @Test func anOpenTypeGetsTheEmptyValueOfItsArgument() async throws {
    let source =
      "// @Mock\nprotocol Store<Item> { associatedtype Item; func one() -> Item; func run<T>(_ body: () -> T) -> T }"
    try await MockedApp(source: source).run(
      """
      check(StoreMock<[String]>().one() == [] && StoreMock<URL?>().one() == nil && StoreMock<Set<Int>>().one() == [])
      let number: Double = StoreMock<Void>().run { 1.5 }
      check(number == 0 && StoreMock<[Int: Int]>().one().isEmpty && !StoreMock<Bool>().one())
      StoreMock<Void>().one()
      """)
  }

  @Test func aListedTypeGetsAFunctionWithDefaults() async throws {
    let source = "struct Loan { let `in`: Book, ticket: any Ticket, fault: any Error; var notify: (Int) -> Void }"
    let options = "mocks: .preview, samples: [Book, Loan, Token, Tree, Level, Boxed<Author>, Book]"
    try await MockedApp(source: Self.models + source, options: options).run(
      """
      let book = Book.sample(author: Author(name: "Austen"), pages: 3)
      check(book.author.name == "Austen" && book.pages == 3 && book.shelf == .lent && book.id == Book.sample().id)
      check(Loan.sample(in: book).in == book && Loan.sample().ticket.number == 0)
      check(Token.sample(text: "ab").length == 2 && Level.sample() == .low && Boxed.sample().content.name == "")
      """, alsoIn: [.swift5, .swift6MainActor])
  }

  @Test(arguments: [
    ("final class Odd {}", "'Odd' isn't a scanned struct or enum"),
    ("final class Client {}\nstruct Odd { var client = Client() }", "'Client' isn't a scanned struct or enum"),
    ("struct Odd { let id = UUID() }", "'Odd.id' starts with a value that is neither a literal nor an enum's case"),
    ("struct Odd { var id = UUID(); init() {} }", "'Odd.id' starts with a value"),
    ("struct Odd { private let id: Int }", "no visible initializer"),
    ("struct Odd { @Published var id: Int }", "or has a wrapper"),
    ("struct Odd {\n#if DEBUG\nlet id: Int\n#endif\n}", "'Odd.id' is under '#if'"),
    ("struct Odd { let next: () -> Odd }", "each 'Odd' needs another"),
    (
      "struct Inner<T> { let next: () -> Inner<[T]> }\nstruct Odd { let inner: Inner<Int> }",
      "each 'Inner' needs another"
    ),
    (
      "struct Row: Hashable {}\nstruct Bag<T: Hashable> {}\nstruct Odd { let bag: Bag<Row> }",
      "only the main actor can use"
    ),
    (
      "struct Page<T> { enum State { case idle } }\nstruct Odd { let state: Page<Int>.State }",
      "nested in a generic type"
    ),
    ("// @Injectable\nstruct Odd {}", "'Odd' is a binding"),
    ("enum Odd {\n@available(*, deprecated) case old\n}", "no case that is always there"),
    ("struct Odd { static func sample() -> Odd { Odd() } }", "has a static member called 'sample' already"),
  ])
  func aListedTypeWithoutASampleIsAnError(source: String, reason: String) async throws {
    let outcome = try await MockedApp(source: source, options: "mocks: .test, samples: [Odd]").check()
    #expect(outcome.status == 1 && outcome.errors.contains(reason), "\(outcome)")
  }

  @Test func onlyTheSamplesThatAreReachedAreGenerated() async throws {
    let source =
      "// @Mock\nprotocol Library { func author() -> Author; func load() throws -> Book; func add(_ tree: Tree) }"
    let output = try await MockedApp(source: Self.models + source).program().folder.read("App/Container.swift")
    #expect(output.contains("extension Author {"))
    #expect(!output.contains("extension Book") && !output.contains("extension Tree") && !output.contains("TicketMock"))
  }
}

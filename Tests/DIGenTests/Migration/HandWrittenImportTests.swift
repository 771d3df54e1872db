import Testing

struct HandWrittenImportTests {
  private static func wiring(_ members: String, _ rest: String = "") -> String {
    "class AppContainer {\n  lazy var log = Log()\n  lazy var cart = Cart(log: log)\n\(members)\n}\n\(rest)\n"
  }

  @Test(arguments: [
    ImportCase(wiring("func makeLog() -> sending Log { Log() }"), "left: its result is 'sending'", ["Log", "Cart"]),
    ImportCase(wiring("", "import struct Foundation.URL"), "import class Foundation.NSLock", ["Log", "Cart"]),
    ImportCase(
      wiring("", "#if os(iOS)\nimport Foundation\n#endif"), "import class Foundation.NSLock", ["Log", "Cart"]),
    ImportCase(wiring("func clear() { log = Log() }"), "left: it is assigned at Wiring.swift:4", ["Cart"]),
    ImportCase(
      wiring("", "func clear(_ app: AppContainer) { swap(&app.log, &other) }"),
      "left: it may be changed at Wiring.swift:6", ["Cart"]),
    ImportCase(
      wiring("lazy var sizes: [Int] = []\nfunc add() { sizes.append(1) }"), "left: it may be changed at Wiring.swift:5",
      ["Log", "Cart"]),
    ImportCase(
      wiring("func load(saved: Log?) { if let log = saved { print(log) } else { log = Log() } }"),
      "left: it is assigned at Wiring.swift:4", ["Cart"]),
    ImportCase(
      wiring("", "func set<T>(_ path: ReferenceWritableKeyPath<AppContainer, T>, to: T) {}"),
      "left: it may be assigned through the key path at Wiring.swift:6"),
    ImportCase(
      wiring("@Listing func makeLogs() -> [Log] { Log(); Log() }", "@resultBuilder enum Listing {}"),
      "left: its body is made by '@Listing'", ["Log", "Cart"]),
    ImportCase(
      wiring("lazy var trace = Trace()", "final class Trace { init(file: String = #fileID) {} }"),
      "provider: because a default '#fileID' would name DIGen's file", ["Log", "Cart"]),
    ImportCase(
      wiring("lazy var trace = Trace()", "final class Trace { init(line: Int = #line) {} }"),
      "left: its '#line' would have another value", ["Log", "Cart"]),
    ImportCase(
      wiring("lazy var spare: Log? = Log()\nfunc clear() { _ = spare.take() }"),
      "left: it may be changed at Wiring.swift:5",
      ["Log", "Cart"]),
    ImportCase(
      wiring("lazy var pager = Pager(size: .usual, log: log)", "private extension Int { static let usual = 3 }"),
      "1 to become providers", ["Log", "Cart"]),
    ImportCase(
      wiring("lazy var users = Users(path: 1)", "class Store { init?(path: Int) {} }\nfinal class Users: Store {}"),
      "left: its type isn't written", ["Log", "Cart"]),
    ImportCase(wiring("", "extension AppContainer: Encodable {}"), "no container"),
    ImportCase(wiring("", "final class Demo: AppContainer {}"), "left: a subclass may override it at Wiring.swift:6"),
    ImportCase(wiring("", "func demo() { final class Demo: AppContainer {} }"), "a subclass may override it at"),
    ImportCase(
      wiring("", "let demo = {\nclass Demo<T: Sink>: AppContainer, Sink {}\n}"), "a subclass may override it at"),
    ImportCase(wiring("", "class Home { class func show(app: AppContainer) {} }"), "0 left", ["Log", "Cart"]),
    ImportCase(
      wiring("func makePager() -> Pager {\nlog\nreturn Pager()\n}"), "it is given the old container", ["Log", "Cart"]),
    ImportCase(wiring("func makePager() async -> Pager { Pager() }"), "left: it is 'async'", ["Log", "Cart"]),
    ImportCase(
      wiring("let size = 3\nfunc makePager() -> Pager { Pager(size: size, log: log) }"), "using: [size: oldSize",
      ["Log", "Cart", "Pager"]),
  ])
  func isCarriedOverOrLeftWithTheLine(_ importCase: ImportCase) { importCase.check() }

  @Test(arguments: ["print(log)", "finish()", "Audit.close(self)"])
  func aDeinitThatMayUseAPartLeavesAll(statement: String) {
    let members = "deinit { \(statement) }\nfunc finish() { print(self.cart) }"
    ImportCase(Self.wiring(members), "is freed, and may be needed at Wiring.swift:4").check()
  }

  @Test(arguments: [
    ("mutating func callAsFunction() -> Int { 1 }", "ids()"), ("var next: Int { mutating get { 1 } }", "ids.next"),
    ("lazy var first = 1", "ids.first"), ("subscript(key: Int) -> Int { mutating get { 1 } }", "ids[0]"),
  ])
  func aValueMayChangeWhenItIsRead(member: String, use: String) {
    let wiring = Self.wiring("lazy var ids = IDs()\nfunc show() { print(\(use)) }", "struct IDs { \(member) }")
    ImportCase(wiring, "left: it may be changed at Wiring.swift:5", ["Log", "Cart"]).check()
  }

  @Test func aClosureKeepsItsContainerAliveAndEffectsKeepTheirOrder() async throws {
    let sources = ImportedSources(
      """
      nonisolated(unsafe) var events: [String] = []
      final class Keys { init() { events.append("keys") } }
      final class List {
        let open: () -> Keys
        init(keys: Keys, open: @escaping () -> Keys) { self.open = open }
      }
      final class SceneContainer {
        func makeKeys() -> Keys { Keys() }
        func makeList() -> List {
          events.append("list")
          return List(keys: makeKeys(), open: { self.makeKeys() })
        }
        deinit { events.append("freed") }
      }
      """)
    #expect(sources.plan.contains("0 left"))
    let main = """
      var list: List? = SceneContainer().makeList()
      _ = list?.open()
      list = nil
      check(events == ["list", "keys", "keys", "freed"])
      """
    try await SwiftProgram.generating(from: sources.files.merging(["main.swift": main]) { $1 }).run()
  }

  @Test(arguments: [
    "extension AppContainer { var all: Mirror { Mirror(reflecting: self) } }",
    "func walk(app: AppContainer) { Mirror(reflecting: app) }",
  ])
  func aContainerThatAMirrorLooksIntoIsLeft(use: String) {
    ImportCase("class AppContainer { lazy var log = Log() }\n" + use, "left: its container is looked into").check()
  }

  @Test(arguments: ["Home()", "Page(tag: .init())", "Page(tag: tracer())"])
  func aDefaultThatNamesItsCallerIsFoundBehindAnyCall(call: String) {
    let wiring = """
      class Tag { init(caller: String = #function) {} }
      final class Home: Tag {}
      struct Tracer { func callAsFunction(caller: String = #function) -> Tag { fatalError() } }
      let tracer = Tracer()
      final class Page { init(tag: Tag) {} }
      class AppContainer { func makePart() -> AnyObject { print(); return \(call) } }
      """
    ImportCase(wiring, "left: its '#function' would have another value").check()
  }

  @Test(arguments: [
    "limits.range.1 = 50", "limits.pairs.0.1 += 1", "let limits = limits.next()", "(self.limits).next()",
    "if let limits = limits.next() { print(limits) }",
  ])
  func aValueMayChangeThroughATupleParenthesesOrItsNamesake(statement: String) {
    let wiring = """
      struct Limits { mutating func next() -> Int? { 1 } }
      class AppContainer {
        lazy var limits = Limits()
        func change() { \(statement) }
      }
      """
    ImportCase(wiring, "left: it may be changed at").check()
  }

  @Test(arguments: [
    ("let page = Page(log: log)\nreturn page", true), (".init(log: log, size: count())", true),
    ("_ = LaterLog(log)\nreturn Page()", true), ("_ = Later<Log>(log)\nreturn Page()", true),
    ("_ = Later<Log>.init(log)\nreturn Page()", true), ("@Later var later = log\nreturn Page()", true),
    ("_ = Cart.init(log: log)\nreturn Page()", false),
  ])
  func anArgumentThatMayBePutOffStaysAsItIs(body: String, stays: Bool) {
    let rest = """
      struct Page { @StateObject var log = Log(); var size = 1 }
      struct Later<Value> { init(_ make: @autoclosure @escaping () -> Value) {} }
      typealias LaterLog = Later<Log>
      """
    let sources = ImportedSources(Self.wiring("func makePage() -> Page {\n\(body)\n}", rest))
    #expect(sources.has("func providePage() -> Page") == stays, "\(sources.files)")
  }

  @Test func aNoncopyableResultIsLeft() {
    let wiring = "struct Token: ~Copyable {}\nclass AppContainer { func makeToken() -> Token { Token() } }"
    ImportCase(wiring, "left: its type is noncopyable").check()
  }
}

import Kit

// With no stub, a preview's mock gives an empty value, or throws.
let mock = LibraryMock()
var library: any Library = mock
check(library.load() == [] && library.load(id: 1) == nil && library.name == "" && library.current == nil)
check(try await mock.count == 0 && library.pair().names.isEmpty && library[3] == "")
for await _ in library.changes() { check(false) }
check((try? CoderMock().decode(Int.self, from: "1")) == nil)

// Properties keep what is set.
library.name = "shelf"
library.marked = Page(number: 4)
library.note = "worn"
check(library.name == "shelf" && library.marked.number == 4 && library.note.count == 4)
check(mock.calls.name == ["shelf"] && mock.stubs.marked == Page(number: 4))
mock.stubs.current = Page(number: 2)
mock.stubs.calls = [7]
check(library.current?.number == 2 && library.calls == [7])

// Overloads.
mock.stubs.loadID = { "book \($0)" }
mock.stubs.loadForce = { id, _ in Page(number: id) }
mock.stubs.syncAsync = { 2 }
check(await mock.load(id: 3, force: true).number == 3 && library.load(id: 2) == "book 2")
check(mock.calls.loadID == [1, 2] && mock.calls.loadForce[0].force && mock.calls.load.count == 1)
@MainActor func synchronize() async -> Int { await mock.sync() }
check(await synchronize() == 2 && mock.calls.sync.isEmpty)
library.put(Page(number: 1))
library.put(["a"])
check(mock.calls.putPage == [Page(number: 1)] && mock.calls.putStringArray == [["a"]])
mock.stubs.subscript = { "at \($0)" }
library[1] = "x"
check(library[2] == "at 2" && mock.calls.setSubscript[0].newValue == "x")

// Parameters of every kind.
var number = 1
mock.stubs.bump = { $0 += $1 }
library.bump(&number, by: 2)
check(number == 3 && mock.calls.bump[0].0 == 1 && mock.calls.bump[0].by == 2)
mock.stubs.each = { visit, _ in visit("one") }
library.each({ number += $0.count }, from: 5)
check(number == 6 && mock.calls.each == [5])
library.log("late", tags: "a", "b")
check(mock.calls.log == [["a", "b"]])
library.open { number = $0.number }
mock.calls.open[0](Page(number: 9))
check(number == 9)
mock.stubs.save = { _ in throw Fault.full }
do { try library.save("x"); check(false) } catch { check(error == .full) }
if #available(macOS 13, iOS 16, *) {
  mock.stubs.wait = { $0 * 2 }
  check(library.wait(for: .seconds(1)) == .seconds(2) && mock.calls.wait == [.seconds(1)])
}

// A generic parameter is `Any`, and a result of the wrong type counts as no stub.
let coder = CoderMock {
  $0.decode = { _, text in text.count }
  $0.all = { $0.reversed() }
  $0.change = { $0 = 8 }
  $0.transaction = { try $0() }
  $0.watch = { _, handler in handler(4) }
}
check(try coder.decode(Int.self, from: "abc") == 3 && (try? coder.decode(String.self, from: "")) == nil)
check(coder.calls.decode[0].type == Int.self && coder.all([1, 2]) == [2, 1] && coder.transaction { "done" } == "done")
do { try coder.transaction { throw Fault.full }; check(false) } catch { check(error is Fault) }
coder.change(&number)
coder.show(5)
coder.watch(Int.self) { check($0 == 4) }
check(number == 8 && coder.calls.show[0] as? Int == 5)

let books: any Repository<String> = RepositoryMock<String> { $0.all = { _ in ["Emma"] } }
check(books is RepositoryMock<String>)
check(await TitlesMock { $0.all = { ["page \($0)"] } }.all(after: 2) == ["page 2"])

// Async closures are kept in structs, which `stubs` and `calls` don't show.
@MainActor func useJobs() async {
  let jobs = JobsMock { $0.next = { { 1 } } }
  check(jobs.onIdle == nil && jobs.fallback == nil)
  jobs.onIdle = { 2 }
  jobs.stubs.fallback = { 3 }
  jobs.stubs.store = RepositoryMock<Int>()
  jobs["index"] = jobs.next()
  check(await jobs.onIdle?() == 2)
  guard case .some = jobs.store else { return check(false) }
  check(await jobs.fallback?() == 3)
  check(await jobs.calls.onIdle[0]?() == 2)
  check(await jobs.calls.setSubscript[0].newValue() == 1 && jobs.calls.setSubscript[0].name == "index")
  jobs.calls.setSubscript.removeAll()
  check(jobs.calls.setSubscript.isEmpty && jobs.calls.onIdle.count == 1)
}
await useJobs()

// Isolation.
let queue = QueueMock { $0.next = { 9 } }
check(await queue.next() == 9 && queue.calls.next.count == 1 && queue.label == "")
let screen = ScreenMock()
screen.stubs.show = { node in
  number += 1
  return node
}
_ = await screen.show(Node())
check(number == 9)
check(await FilesMock { $0.size = { 3 } }.size() == 3)

let member = MemberMock { $0.id = "m" }
check(Set([member, member, MemberMock()]).count == 2 && member.id == "m" && member.description == "MemberMock")
let _: (any Shop.Till, any Clock) = (ShopTillMock(), GeneratedClockMock())
#if UNMOCKABLE
  _ = PagesMock()
#endif

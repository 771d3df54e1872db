import Foundation
import Testing

struct MigrateCommandTests {
  private static let disk = "public final class Disk: Sendable {\n  public static let shared = Disk()\n}\n"

  @Test func oldAndNewCodeShareOneInstance() async throws {
    let source = """
      protocol Storage: AnyObject, Sendable {}
      final class Disk: Storage {
        static let shared = Disk()
        private init() {}
      }
      @MainActor final class Session {
        static let current = Session()
      }
      actor SyncService {
        let storage: any Storage
        init(storage: any Storage) { self.storage = storage }
        func run() {}
      }
      @MainActor final class ListViewModel {
        let sync: SyncService, user: Session
        init(sync: SyncService, user: Session = .current) { (self.sync, self.user) = (sync, user) }
      }
      @MainActor func start() -> ListViewModel { ListViewModel(sync: SyncService(storage: Disk.shared)) }
      """
    let main = """
      let model = Container().makeListViewModel()
      check(model.sync.storage === Disk.shared && model.user === Session.current)
      """
    var program = try SwiftProgram(files: ["App.swift": source, "main.swift": main])
    let folder = program.folder
    #expect(try await folder.digen("migrate", "App").output.contains("Services: 2 to annotate"))
    #expect(try folder.read("App/App.swift") == source)

    let written = try await folder.digen("migrate", "App", "--write")
    #expect(written.output.contains("Disk.shared  App/App.swift:4\n   wrote: // @Provides(as: Storage)\n"))
    let annotated = try folder.read("App/App.swift")
    #expect(try await folder.digen("migrate", "App", "--write").output.contains("0 annotated, 2 annotated already"))
    #expect(try folder.read("App/App.swift") == annotated)

    try program.add(try await folder.digen("generate", "App").output, as: "Container.swift")
    try await program.run()
  }

  @Test func writesOnlyToModulesThatAreTheUsersAndInSight() async throws {
    let hidden = "final class Index {\n  static let shared = Index()\n}\n"
    let folder = try TemporaryFolder(files: [
      "Sources/App/App.swift": "import Kit\n", "Sources/Kit/Disk.swift": Self.disk, "Sources/Kit/Index.swift": hidden,
    ])
    #expect(try await folder.digen("migrate", "--write").output.contains("fix: add '--module Kit=Sources/Kit'"))
    try await folder.digen("migrate", "--write", "--external-module", "Kit=Sources/Kit")
    #expect(try folder.read("Sources/Kit/Disk.swift") == Self.disk)

    try folder.write("public protocol Container {}", to: "Sources/Kit/Container.swift")
    try folder.write("import Kit\nvar box: (any Container)?\n", to: "Sources/App/App.swift")
    let plan = try await folder.digen("migrate", "--write", "--module", "Kit=Sources/Kit").output
    #expect(try folder.read("Sources/Kit/Disk.swift").contains("// @Provides"))
    #expect(try folder.read("Sources/Kit/Index.swift") == hidden)
    #expect(plan.contains("left: the container's module can't see it"))
    #expect(try folder.read("Sources/App/App.swift").contains("// @Container(named: Services)"))
  }

  @Test func writesNothingUntilCheckPasses() async throws {
    let folder = try TemporaryFolder(files: ["Disk.swift": Self.disk, "Bad.swift": "// @Injectable\nenum Bad {}\n"])
    let outcome = try await folder.digen("migrate", "--write")
    #expect(outcome.status == 1)
    #expect(try folder.read("Disk.swift") == Self.disk)
  }

  @Test func writesNothingIfAFileIsReadOnly() async throws {
    let other = "class Locked {\n  static let shared = Locked()\n}\n"
    let folder = try TemporaryFolder(files: ["Disk.swift": Self.disk, "Locked.swift": other])
    #expect(try await folder.shell("chmod a-w Locked.swift; digen migrate --write").status == 2)
    #expect(try [folder.read("Disk.swift"), folder.read("Locked.swift")] == [Self.disk, other])
  }

  @Test func anInterruptionLeavesAllOrNothing() async throws {
    let files = (1...400).map { ("S\($0).swift", "class S\($0) {\n  static let shared = S\($0)()\n}\n") }
    let folder = try TemporaryFolder(files: Dictionary(uniqueKeysWithValues: files))
    // It is stopped as soon as it has begun to write.
    let outcome = try await folder.shell(
      """
      digen migrate --write >/dev/null & tool=$!
      until compgen -G '.digen-*' >/dev/null || ! kill -0 $tool 2>/dev/null; do :; done
      kill $tool 2>/dev/null; wait $tool
      grep -l @Provides *.swift | wc -l; ls -A | wc -l
      """)
    #expect(outcome.output.split(whereSeparator: \.isWhitespace) == ["400", "400"], "\(outcome)")
  }

  @Test func undoesItsWorkIfAWriteFails() async throws {
    let large = "class Large {\n  static let shared = Large()\n}\n" + String(repeating: "\n", count: 4096)
    let folder = try TemporaryFolder(files: ["Disk.swift": Self.disk, "Large.swift": large])
    #expect(try await folder.shell("ulimit -f 1; digen migrate --write").status == 2)
    #expect(try [folder.read("Disk.swift"), folder.read("Large.swift")] == [Self.disk, large])
  }
}

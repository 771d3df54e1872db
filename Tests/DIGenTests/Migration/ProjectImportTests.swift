import Testing

/// One run covers a target's local modules, and knows of the project's other targets.
struct ProjectImportTests {
  private static let manifest = """
    // swift-tools-version: 6.2
    import PackageDescription
    let package = Package(name: "Shop", targets: [
      .target(name: "Kit"),
      .executableTarget(name: "App", dependencies: ["Kit"]),
      .executableTarget(name: "Widget", dependencies: ["Kit"]),
      .testTarget(name: "KitTests", dependencies: ["Kit"]),
    ])
    """
  private static let kit = """
    import Swinject

    final class Disk {}
    public final class Store { init(disk: Disk) {} }

    public struct KitAssembly: Assembly {
      public func assemble(container: Container) {
        container.register(Disk.self) { _ in Disk() }.inObjectScope(.container)
        container.register(Store.self) { r in Store(disk: r.resolve(Disk.self)!) }.inObjectScope(.container)
      }
    }

    """
  private static let app = """
    import Kit
    import Swinject

    final class Home { init(store: Store) {} }

    let container = Container()
    container.register(Home.self) { r in Home(store: r.resolve(Store.self)!) }
    _ = Assembler([KitAssembly()], container: container)

    """

  private static func project(widget: String = "print(1)\n", test: String = "import Testing\n") throws
    -> TemporaryFolder
  {
    try TemporaryFolder(files: [
      "Package.swift": manifest, "Sources/Kit/Kit.swift": kit, "Sources/App/main.swift": app,
      "Sources/Widget/main.swift": widget, "Tests/KitTests/Tests.swift": test,
    ])
  }

  private static let migrate = ["migrate", "--project", ".", "--target", "App"]

  @Test func eachModuleGetsAContainerAndKeepsItsTypesInternal() async throws {
    let folder = try Self.project()
    let outcome = try await folder.shell(
      """
      set -eo pipefail
      digen migrate --project . --target App --patch | git apply
      for target in App Kit Widget; do digen check --project . --target $target; done
      """)
    #expect(
      outcome.status == 0 && outcome.errors.contains("2 to annotate, 1 to become providers, 0 left"), "\(outcome)")
    #expect(outcome.errors.contains("add DIGen to their builds: App, Kit."))
    #expect(try folder.read("Sources/Kit/Kit.swift").contains("// @Container(named: KitServices)"))
    #expect(try folder.read("Sources/App/main.swift").contains("using: [store: oldStore]"))
  }

  @Test func aRunAfterOneModulesPatchSeesTheRest() async throws {
    let folder = try Self.project()
    #expect(try await folder.shell("digen migrate --project . --target Kit --patch | git apply").status == 0)
    #expect(try await folder.digen(Self.migrate).output.contains("3 registrations, 2 forwarded already, 1 to annotate"))
  }

  @Test func aPatchStartsNoEagerBindingOfAnotherModule() async throws {
    let folder = try TemporaryFolder(files: [
      "Kit/Kit.swift": "// @Injectable(eager: true)\npublic final class Boot { public init() {} }",
      "App/App.swift": "import Kit\nfinal class Log {}\nfinal class AppContainer { lazy var log = Log() }",
    ])
    let plan = try await folder.digen("migrate", "App", "--module", "Kit=Kit").output
    #expect(plan.contains("which has inputs or eager bindings"), "\(plan)")
  }

  @Test func twoModulesTypesOfOneNameArentCalledOne() async throws {
    let wiring = "final class Log {}\nfunc wire() { let c = Container(); c.register(Log.self) { _ in Log() } }"
    let folder = try TemporaryFolder(files: [
      "Kit/Kit.swift": "import Swinject\n" + wiring, "App/App.swift": "import Kit\nimport Swinject\n" + wiring,
    ])
    let plan = try await folder.digen("migrate", "App", "--module", "Kit=Kit").output
    #expect(plan.contains("left: another type of its name is registered at Kit/Kit.swift:3"), "\(plan)")
  }

  @Test(arguments: [("// @Injectable", "left: an annotation on it may change"), ("", "write: // @Provides")])
  func aSingletonIsLeftIfAnotherTargetsBindingsCouldGetIt(annotation: String, verdict: String) async throws {
    let widget = "import Kit\n\(annotation)\nfinal class Exporter { init(disk: Disk = Disk()) {} }"
    let folder = try Self.project(widget: widget)
    let kit = "public final class Disk: Sendable {\npublic static let shared = Disk()\npublic init() {}\n}"
    try folder.write(kit, to: "Sources/Kit/Kit.swift")
    try folder.write("import Kit", to: "Sources/App/main.swift")
    let plan = try await folder.digen(Self.migrate).output
    #expect(plan.contains(verdict), "\(plan)")
  }

  @Test func aSingletonIsLeftIfATestBindsItsType() async throws {
    let folder = try Self.project(test: "@testable import Kit\n// @Provides\nfunc stub() -> Disk { Disk() }")
    try folder.write("final class Disk: Sendable {\nstatic let shared = Disk()\n}", to: "Sources/Kit/Kit.swift")
    let plan = try await folder.digen("migrate", "--project", ".", "--target", "Kit").output
    #expect(plan.contains("may change what the bindings of 'KitTests' get"), "\(plan)")
  }

  @Test func anotherTargetsResetLeavesTheModulesRegistration() async throws {
    let widget =
      "import Kit\nimport Swinject\nfunc out(_ c: Container) { c.resetObjectScope(.container, serviceType: Store.self) }\n"
    let plan = try await Self.project(widget: widget).digen(Self.migrate).output
    #expect(plan.contains("left: it is reset at Sources/Widget/main.swift:3") && plan.contains("1 left"), "\(plan)")
  }

  @Test func aTestsMockGoesOnReachingThoseThatNeedIt() async throws {
    let test =
      "@testable import Kit\nimport Swinject\nfunc mock(_ c: Container) { c.register(Disk.self) { _ in Disk() } }\n"
    let plan = try await Self.project(test: test).digen(Self.migrate).output
    #expect(plan.contains("from the old container: oldDisk") && plan.contains("0 left"), "\(plan)")
  }

  @Test func aFileThatAnotherTargetCompilesStaysAsItIs() async throws {
    let folder = try Self.project()
    try await folder.shell("ln -s ../Kit/Kit.swift Sources/Widget/Shared.swift")
    let outcome = try await folder.digen(Self.migrate + ["--patch"])
    #expect(outcome.errors.contains("2 left") && !outcome.output.contains("Kit.swift"), "\(outcome)")
  }

  @Test func aCallSiteOfAnotherModulesRegistrationIsKept() async throws {
    let folder = try Self.project()
    try folder.write(Self.app + "_ = container.resolve(Store.self)!\n", to: "Sources/App/main.swift")
    let plan = try await folder.digen(Self.migrate).output
    #expect(plan.contains("keep it for now, since another module's container has it"), "\(plan)")
  }

  @Test func factoryContainersOfOneNameInTwoModulesAreLeft() async throws {
    let folder = try Self.project()
    let head =
      "import Factory\nfinal class Wires: SharedContainer, AutoRegistering {\nstatic let shared = Wires()\nlet manager = ContainerManager()\n"
    try folder.write(
      head + "var disk: Factory<Disk> { self { Disk() } }\n}\nfinal class Disk {}\n", to: "Sources/Kit/Kit.swift")
    try folder.write(
      "import Kit\n" + head + "func autoRegister() { manager.defaultScope = .cached }\n}\n",
      to: "Sources/App/main.swift")
    let plan = try await folder.digen(Self.migrate).output
    #expect(plan.contains("left: two containers have its container's name"), "\(plan)")
  }

  @Test func anAppsDefaultScopeIsntWrittenIntoAModuleThatAnotherTargetUses() async throws {
    let folder = try Self.project(widget: "import Kit\n")
    let kit =
      "import Factory\nfinal class Disk {}\nextension Container { var disk: Factory<Disk> { self { Disk() } } }\n"
    let app =
      "import Factory\nimport Kit\nextension Container: AutoRegistering { func autoRegister() { manager.defaultScope = .cached } }\n"
    try folder.write(kit, to: "Sources/Kit/Kit.swift")
    try folder.write(app, to: "Sources/App/main.swift")
    let plan = try await folder.digen(Self.migrate).output
    #expect(plan.contains("left: another target may use it without the default scope"), "\(plan)")
  }
}

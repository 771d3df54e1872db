import Testing

private typealias S = ProjectSketch

/// Which of a target's files its settings, or its manifest, leave out.
struct ExclusionTests {
  private static let files = ["App/A.swift", "App/Old/B.swift", "App/Preview Content/C.swift", "Old/D.swift"]

  /// The letters of the files that are kept.
  private func kept(by settings: String, more: [String: String] = [:]) async throws -> (letters: String, errors: String)
  {
    let project = S.project(
      root: "buildConfigurationList = list;", S.group("a, b, c, d, config"), S.file("config", "Config/App.xcconfig"),
      zip(["a", "b", "c", "d"], Self.files).map { S.file($0, $1) }.joined(),
      "list = {buildConfigurations = (debug, release);}; debug = {name = Debug; baseConfigurationReference = config;};",
      "release = {name = Release; baseConfigurationReference = config;};", S.target(files: ["a", "b", "c", "d"]))
    var files = Dictionary(uniqueKeysWithValues: Self.files.map { ("My App/" + $0, "") })
    files["My App/App.xcodeproj/project.pbxproj"] = project
    files["My App/Config/App.xcconfig"] =
      "SDKROOT = iphoneos\n" + settings.replacing("NAMES", with: "EXCLUDED_SOURCE_FILE_NAMES")
    let found = try await TemporaryFolder(files: files.merging(more) { $1 }).sources(of: "My App")
    return (found.lines.map { $0.dropLast(".swift".count).suffix(1) }.joined(), found.errors)
  }

  @Test(arguments: [
    ("NAMES = Old/*", "AC"), ("NAMES = $(SRCROOT)/Old/*", "ABC"), ("NAMES = App/*", "BCD"),
    ("NAMES = [AB].swift", "CD"),
    ("NAMES = 'Preview Content/*'", "ABD"), (#"NAMES = Preview\ Content/* "My App/App/A.swift""#, "BD"),
    ("NAMES = $(NOT_SET) A.swift \\\n  B.swift", "CD"), ("NAMES[config=Release] = A.swift", "ABCD"),
    ("NAMES[config=*][sdk=iphone*] = A.swift", "BCD"), ("NAMES[sdk=iphoneos*] = A.swift", "ABCD"),
    ("NAMES = A.swift B.swift\nNAMES[sdk=iphonesimulator*,arch=arm64] = A.swift", "BCD"),
    ("NAMES = A.swift\nNAMES[sdk=macosx*] =", "BCD"),
    ("NAMES = A.swift B.swift\nNAMES[sdk=iphoneos26.*] = A.swift", "BCD"),
    ("NAMES = $ONE B.swift\nONE = A.swift", "CD"), ("NAMES = $(X_$(FLAG:not))\nFLAG = NO\nX_YES = A.swift", "BCD"),
    ("NAMES = $(X_$(TARGETNAME))\nX_App = A.swift", "BCD"),
    ("NAMES = $(X_$(PLATFORM_NAME))\nX_iphoneos = A.swift B.swift\nX_iphonesimulator = A.swift", "BCD"),
  ])
  func aFileIsLeftOutIfNoBuildCompilesIt(settings: String, letters: String) async throws {
    let found = try await kept(by: settings)
    #expect(found.letters == letters && found.errors == "", "\(found)")
  }

  @Test func anIncludeIsLookedForBesideTheProjectToo() async throws {
    let found = try await kept(
      by: "#include \"Shared/Names\"", more: ["My App/Shared/Names.xcconfig": "EXCLUDED_SOURCE_FILE_NAMES = A.swift"])
    #expect(found.letters == "BCD" && found.errors == "")
  }

  @Test(arguments: [
    ("#include \"Gone.xcconfig\"", "App.xcconfig:2: warning: the settings of 'Gone.xcconfig' are left out"),
    (
      "NAMES = A.swift $(DERIVED_FILE_DIR)/*",
      "isn't applied, because it depends on the build variable 'DERIVED_FILE_DIR'"
    ),
    ("NAMES = A.swift $(X_$(PLATFORM_FAMILY_NAME))", "depends on the build variable 'PLATFORM_FAMILY_NAME'"),
    ("NAMES = A.swift $(X_$(IS_MACCATALYST:default=NO))", "depends on the build variable 'IS_MACCATALYST'"),
  ])
  func aSettingThatCannotBeWorkedOutIsNamed(settings: String, warning: String) async throws {
    let found = try await kept(by: settings)
    #expect(found.letters == "ABCD" && found.errors.ranges(of: warning).count == 1, "\(found)")
  }

  @Test(arguments: [
    ("5.9", "6.0", "New", false), ("6.1", "5.9", "Plain", false), ("6.1", "6", "New", false),
    ("6.0", "6.4", "New", true),
    ("6.3", "6.2", "Plain", true),
  ])
  func aManifestForOneVersionIsChosenAsSwiftPMDoes(plain: String, other: String, folder: String, isDoubtful: Bool)
    async throws
  {
    let manifest = { (version: String, path: String) in
      "// swift-tools-version: \(version)\n" + S.manifest(#".executableTarget(name: "App", path: "\#(path)")"#)
    }
    let found = try await TemporaryFolder(files: [
      "Package.swift": manifest(plain, "Plain"), "Package@swift-\(other).swift": manifest(other, "New"),
      "Plain/main.swift": "", "New/main.swift": "",
    ]).sources()
    #expect(
      found.lines == [folder + "/main.swift"] && found.errors.contains("some toolchains read") == isDoubtful, "\(found)"
    )
  }

  @Test(arguments: [
    ("", ""), (#"package.targets[0].sources?.append("Extra")"#, "this change to 'sources' isn't applied"),
    (#"for target in package.targets { target.exclude += ["Extra"] }"#, "this change to 'exclude' isn't applied"),
    (#"for target in package.targets where target.path == nil { target.swiftSettings = [] }"#, ""),
    (
      "#if os(macOS)\n" + #"package.targets = [.executableTarget(name: "App", exclude: ["Extra"])]"# + "\n#endif",
      "this declaration of 'App' isn't applied"
    ),
  ])
  func whatOnlyRunningTheManifestWouldTellIsNamed(addition: String, warning: String) async throws {
    let targets = #".executableTarget(name: "App"), .testTarget(name: "Tests", dependencies: [.target(name: "App")])"#
    let found = try await TemporaryFolder(files: [
      "Package.swift": S.manifest(targets) + "\n" + addition, "Sources/App/main.swift": "",
      "Sources/App/Some.bundle/A.swift": "",
    ]).sources()
    #expect(found.lines == ["Sources/App/Some.bundle/A.swift", "Sources/App/main.swift"])
    #expect(warning.isEmpty ? found.errors.isEmpty : found.errors.contains(warning), "\(found)")
  }
}

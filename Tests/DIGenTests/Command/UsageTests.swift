import Foundation
import Testing

struct UsageTests {
  @Test func versionAndHelpGoToStandardOutput() async throws {
    let folder = try TemporaryFolder()
    let version = try await folder.digen("--version")
    #expect(version.status == 0 && version.output.wholeMatch(of: /digen \d+\.\d+\.\d+(-[\w.]+)?\n/) != nil)
    let help = try await folder.digen("--help")
    #expect(help.status == 0 && help.errors.isEmpty && help.output.contains("  generate  "))
    let bare = try await folder.digen()
    #expect(bare.status == 2 && bare.output.isEmpty && bare.errors == help.output)
  }

  @Test func theHelpOnAnnotationsHasEveryOptionThatTheParserTakes() async throws {
    let folder = try TemporaryFolder(files: [
      "App.swift": "// @Injectable(zzzzzz: 1)\nstruct Clock {}\n// @Container(zzzzzz: 1)\nenum Wiring {}"
    ])
    let known = try await folder.digen("check").errors.matches(of: /'(\w+:)'/).map(\.1)
    let help = try await folder.digen("help", "annotations")
    #expect(help.status == 0 && known.count > 20 && help.output.split(separator: "\n").count < 56)
    for option in known { #expect(help.output.contains("\n  \(option) "), "\(option)") }
  }

  @Test(arguments: ["Shelf.xcodeproj", "Shelf.xcodeproj/"])
  func aProjectsPathMeansProject(path: String) async throws {
    let shelf = Repository.fixtures.appendingPathComponent("Xcode/Shelf").path + "/"
    let folder = try TemporaryFolder()
    let generated = try await folder.digen("generate", shelf + path)
    #expect(generated.output.contains("import ShelfKit"))
    #expect(try await folder.digen("generate", "--project", shelf + path).output == generated.output)
    #expect(try await folder.digen("why", "Library", shelf + path).status == 0)
    #expect(try await folder.digen("check", shelf + path, ".").status == 2)
  }

  @Test func aCheckThatFailsInAPackagesRootNamesProject() async throws {
    let store = "// @Injectable\nstruct Store {}"
    let folder = try TemporaryFolder(files: [
      "Package.swift": #"let package = Package(name: "App", targets: [.executableTarget(name: "App")])"#,
      "Sources/App/Store.swift": store, "Tests/AppTests/Fakes.swift": "// @Injectable(named: store)\nstruct Fake {}",
    ])
    let bare = try await folder.digen("check")
    #expect(bare.status == 1 && bare.errors.hasSuffix("use '--project .'\n"))
    #expect(try await folder.digen("check", "--project", ".").status == 0)
    #expect(try await folder.digen("generate", "Package.swift").output.contains("var store: Store"))
    #expect(try await !folder.digen("check", "Sources", "Tests").errors.contains("--project"))
    try folder.write("", to: "Tests/AppTests/Fakes.swift")
    let passing = try await folder.digen("generate")
    #expect(passing.status == 0 && passing.errors.hasSuffix("use '--project .'\n"))
    try folder.write(folder.read("Package.swift"), to: "Package@swift-6.swift")
    #expect(try await folder.digen("generate", "Package@swift-6.swift").output.contains("var store: Store"))
  }

  @Test func anXcodeProjectsFolderNamesProjectToo() async throws {
    let folder = try TemporaryFolder(files: ["A.xcodeproj/project.pbxproj": "", "A/A.swift": "", "ATests/B.swift": ""])
    #expect(try await folder.digen("check").errors.hasSuffix("use '--project .'\n"))
  }

  @Test func aWrongGuessAtTheCommandGetsTheRightOne() async throws {
    let folder = try TemporaryFolder(files: ["Package.swift": "", "Sources/App/A.swift": "", "Sources/Kit/B.swift": ""])
    #expect(try await folder.digen("check", "Sources/App", "Sources/Kit").errors.contains("give '--project'"))
    #expect(try await folder.digen("check", "Sources/App").errors == "")
    #expect(try await folder.digen("why", "Sources", "Store").errors.contains("digen why Store Sources"))
    try folder.write("public protocol Store {}", to: "Sources/Kit/B.swift")
    try folder.write("import Kit\n// @Injectable\nstruct Shelf { let store: any Store }", to: "Sources/App/A.swift")
    let misspelt = try await folder.digen("check", "Sources/App", "--module", "kit=Sources/Kit")
    #expect(misspelt.errors.contains("'--module Kit=PATH'"))
    #expect(try await folder.digen("check", "-o", "C.swift").errors.contains("'digen generate -o FILE --check'"))
    #expect(try await folder.digen("generate", "Sources/App", "-o", "New/").errors.contains("'New/Container.swift'"))
  }

  @Test func everyCommandHasHelpThatTheManualCovers() async throws {
    let folder = try TemporaryFolder()
    let docs = Repository.root.appendingPathComponent("docs")
    let manual = try FileManager.default.contentsOfDirectory(atPath: docs.path).filter { $0.hasSuffix(".md") }
      .map { try String(contentsOf: docs.appendingPathComponent($0), encoding: .utf8) }.joined()
    let lines = try await folder.digen("--help").output.components(separatedBy: "\n")
    let commands = lines.drop { $0 != "Commands:" }.dropFirst().prefix { !$0.isEmpty }.map {
      $0.split(separator: " ")[0]
    }
    #expect(commands.starts(with: ["generate", "check"]))
    for command in commands.map(String.init) {
      let help = try await folder.digen(command, "--no-such-option", "--help")
      #expect(help.status == 0 && help.output.contains("Usage: digen \(command) "))
      #expect(try await folder.digen("help", command).output == help.output)
      for option in help.output.split(whereSeparator: { " \n[],.;".contains($0) }) where option.hasPrefix("--") {
        #expect(manual.contains(option), "the docs don't mention \(option) of \(command)")
      }
    }
  }

  @Test(arguments: [
    ("genrate", "unknown command 'genrate'; did you mean 'generate'?"),
    ("help nonsense", "unknown command 'nonsense'; use one of generate, check"),
    ("generate --chekc", "unknown option '--chekc'; did you mean '--check'?"),
    ("check -o Out.swift", "unknown option '-o'"),
    ("generate -o", "'-o' needs a value: -o FILE"),
    ("generate -o --check", "'-o' needs a value"),
    ("generate -o A.swift --output B.swift", "'--output' is given twice"),
    ("generate --check", "add -o FILE"),
    ("generate --check=yes", "'--check' takes no value"),
    ("generate --format json", "add -o FILE"),
    ("check --format xml", "unknown --format value 'xml'; use one of text, json"),
    ("check --module Lib", "'--module' takes NAME=PATH, not 'Lib'"),
    ("check --module Lib=", "'--module' takes NAME=PATH"),
    ("check --module =.", "'' isn't a module name"),
    ("check --module my-lib=.", "'my-lib' isn't a module name"),
    ("check --module-name 1st", "'1st' isn't a module name"),
    ("check --module Lib=. --external-module Lib=.", "both --module and --external-module"),
    ("check --module Lib=. --module-name Lib", "both the main module and a dependency"),
    ("check Missing", "can't read 'Missing': No such file or directory"),
    ("check --module Lib=Missing", "can't read 'Missing'"),
    ("check notes.txt", "'notes.txt' isn't a Swift file"),
    ("check @missing", "can't read 'missing'"),
    ("check @.", "can't read '.': Is a directory"),
    ("check @binary", "'binary' isn't a list of arguments"),
  ])
  func wrongUsageGetsOneLineAndExitCodeTwo(arguments: String, message: String) async throws {
    let folder = try TemporaryFolder(files: ["Clock.swift": Sample.clock, "notes.txt": "", "binary": "a\0b"])
    let outcome = try await folder.digen(arguments.split(separator: " ").map(String.init))
    #expect(outcome.status == 2 && outcome.output.isEmpty)
    #expect(outcome.errors.hasPrefix("digen: error: ") && outcome.errors.count { $0 == "\n" } == 1)
    #expect(outcome.errors.contains(message))
  }

  @Test func anArgumentFileHasOneArgumentALine() async throws {
    let folder = try TemporaryFolder(files: [
      "a b/\"C\".swift": Sample.marker, "@D.swift": Sample.marker, "Lib=1/E.swift": Sample.marker,
      "Unnamed.swift": Sample.marker,
      "list": "\u{FEFF}check\r\na b/\"C\".swift\r\n\n@D.swift\n--module\nLib=Lib=1",
    ])
    #expect(try await folder.digen("@list").markedPaths == ["@D.swift", "Lib=1/E.swift", "a b/\"C\".swift"])
  }

  @Test func anArgumentFileMayBeAPipe() async throws {
    let folder = try TemporaryFolder(files: ["A.swift": Sample.marker, "B.swift": Sample.marker])
    let outcome = try await folder.shell("digen check @<(sleep 0.1; yes A.swift | head -20000)")
    #expect(outcome.markedPaths == ["A.swift"])
  }

  @Test func twoDashesEndTheOptions() async throws {
    let folder = try TemporaryFolder(files: ["-h/A.swift": Sample.marker, "@B.swift": Sample.marker])
    #expect(try await folder.digen("check", "--", "-h", "@B.swift").markedPaths == ["-h/A.swift", "@B.swift"])
  }
}

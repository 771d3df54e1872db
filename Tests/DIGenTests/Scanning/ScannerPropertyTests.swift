import Foundation
import Testing

@testable import DIGenCore

@Suite struct ScannerPropertyTests {
  static let sample = ##"""
    @preconcurrency import Foundation
    #if canImport(UIKit) && !TESTING
      import UIKit
    #endif
    /* A comment /* in */ a comment. */
    protocol Store<Item>: AnyObject { associatedtype Item; func close() async throws }
    typealias Handler<T> = @Sendable (T, inout [String: T?]) async throws(Failure) -> any P & Q

    // @Injectable(as: [Store, any Cache], using: [limit: -1, name: "a"],
    //   lifetime: .transient)
    @MainActor public final class Café<T>: Store where T: Sendable {
      static let shared = Café()
      private(set) var table = Dictionary<String, Int>(), flag = a < b
      var text: String = "a \("}" + #"\"#) b" { didSet { print(/["{]/) } }
      var note: String {
        """
        } \(text) "
        """
      }
      init(for `default`: Int = 0x1F, _ make: @escaping () -> T = { fatalError() }) async throws {}
      func close(after delay: Double = 1e-3) { _ = #/"/# }
      enum Inner { case a(Int), b }
    }

    extension Café.Inner {
      #if DEBUG
        // @Injectable(profile: [.preview, .test])
        init(debug: Bool) { self = .b }
      #else
        /// @Provides(into: [String: Handler<Int>], key: "k")
        static func make(a: (x: Int, y: Int)?) -> [Self] { [] }
      #endif
    }

    // @Container(named: Services)
    struct Settings { let url: URL; var retries = 3 }

    """##
  let bytes = Array(Self.sample.utf8)
  let clean = Outline(Self.sample)

  private func annotations(in file: ScannedFile) -> [Annotation] {
    (file.types.map(\.header) + file.functions.map(\.header) + file.properties.map(\.header)).flatMap(\.annotations)
  }

  @Test func theSampleIsClean() {
    #expect(clean.faults == [])
    #expect(clean.lines.count == 21)
    #expect(annotations(in: clean.file).count == 4)
  }

  @Test(arguments: ["\r\n", "\r"]) func lineEndingsChangeNothing(ending: String) {
    #expect(Outline(Self.sample.replacingOccurrences(of: "\n", with: ending)).file == clean.file)
  }

  @Test func theEdgesOfAFileChangeNothing() {
    #expect(Outline("\u{FEFF}" + Self.sample).file == clean.file)
    #expect(Outline(String(Self.sample.dropLast())).file == clean.file)
    #expect(Outline(Self.sample.replacingOccurrences(of: "  ", with: "\t")).lines == clean.lines)
  }

  @Test(arguments: 0..<20) func addedTriviaChangesNothing(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let inLine = [" ", "\t", "/* } \" */ ", "/* /* @Injectable */ */ "]
    let betweenLines = inLine + ["\n", "\r\n", "// { \" @Injectable\n", "/*\n// @Provides\n*/\n", "/// @param\n"]
    let tokens = SourceScanner.tokens(in: bytes, path: "A.swift")
    var padded = bytes
    for (previous, token) in zip(tokens, tokens.dropFirst()).reversed()
    where previous.range.upperBound < token.range.lowerBound && Bool.random(using: &random) {
      let gap = bytes[previous.range.upperBound..<token.range.lowerBound]
      // A multi-line string's own text lies between an interpolation and the next token.
      guard gap.last == .space || gap.last == .lineFeed else { continue }
      let trivia = try #require((gap.contains(.lineFeed) ? betweenLines : inLine).randomElement(using: &random))
      padded.insert(contentsOf: trivia.utf8, at: token.range.lowerBound)
    }
    let outline = Outline(SourceScanner.scan(padded, path: "A.swift", depth: .everything))
    #expect(padded.count > bytes.count)
    #expect(outline.lines == clean.lines)
    #expect(outline.faults == [])
  }

  @Test func truncationLosesNoAnnotationSilently() {
    let lines = annotations(in: clean.file).map(\.location.line)
    var wholeLines = 0
    for length in bytes.indices {
      let file = SourceScanner.scan(Array(bytes[..<length]), path: "A.swift")
      let found = annotations(in: file).map(\.location.line)
      let isReported = file.diagnostics.contains(where: \.isError)
      #expect(isReported || found == lines.filter { $0 <= wholeLines }, "cut after \(length) bytes")
      if bytes[length] == .lineFeed { wholeLines += 1 }
    }
  }

  @Test(arguments: 0..<20) func mutationsGiveWellFormedResults(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let fragments =
      "(){}[]<>\"/\\#`@,:=?.\r\n ".unicodeScalars.map { String($0) } + ["/*", "\"\"\"", "#if A\n", "// @Provides("]
    for round in 0..<100 {
      var mutant = bytes
      for _ in 0...round % 3 {
        let start = Int.random(in: mutant.indices, using: &random)
        let end = min(mutant.count, start + Int.random(in: 0..<6, using: &random))
        mutant.replaceSubrange(start..<end, with: try #require(fragments.randomElement(using: &random)).utf8)
      }
      let lines = mutant.split(omittingEmptySubsequences: false) { $0.isLineBreak }.count
      let file = SourceScanner.scan(mutant, path: "A.swift", depth: round.isMultiple(of: 2) ? .annotated : .everything)
      let places = file.diagnostics.map(\.location) + file.types.map(\.header.location)
      #expect(places.allSatisfy { $0.line >= 1 && $0.line <= lines && $0.column >= 1 }, "round \(round)")
      #expect(file.isIncomplete == file.diagnostics.contains { $0.id == .syntax }, "round \(round)")
      #expect(file.types.enumerated().allSatisfy { $1.parent ?? -1 < $0 }, "round \(round)")
      #expect(file.diagnostics.allSatisfy { !$0.notes.isEmpty }, "round \(round)")
    }
  }

  @Test(arguments: [false, true]) func theOrderOfFilesChangesNothing(hasErrors: Bool) {
    var sources = [
      "import Foundation\nprotocol Store {}\nprotocol Step {}\nenum Feature {}",
      "typealias Storage = Store\n// @Container\nstruct Settings { let name: String }",
      "import Dispatch\n// @Injectable(as: Store)\nstruct Disk: Store { let name: String }",
      "// @Injectable(as: Store, profile: .test)\nstruct Memory: Store {}",
      "// @Injectable(into: [Step])\nstruct First: Step {}", "// @Injectable(into: [Step])\nstruct Second: Step {}",
      "extension Feature {\n// @Injectable\nstruct Model { let store: Storage; let steps: [Step] }\n}",
      "#if DEBUG\n// @Injectable(runtime: [id])\nstruct Detail { let id: Int; let model: Feature.Model }\n#endif",
    ]
    if hasErrors {
      sources += [
        "// @Injectable\nclass Hen { init(egg: Egg) {} }", "// @Injectable\nclass Egg { init(hen: Hen) {} }",
        "// @Injectable(as: Store)\nstruct Cloud: Store {}", "// @Injectable\nstruct Needy { let absent: Absent }",
      ]
    }
    let files = sources.enumerated().map { SourceScanner.scan($1, path: "\($0).swift") }
    func generate(_ files: [ScannedFile]) -> Generator.Generation {
      Generator.generate(
        [ScannedModule(name: nil, role: .main, files: files)], options: OutputOptions(showsSourceLocations: true))
    }
    let expected = generate(files)
    #expect((expected.text == nil) == hasErrors)
    #expect(Set(expected.diagnostics.map(\.id)) == (hasErrors ? [.cycle, .duplicateBinding, .missingBinding] : []))
    for seed in 0..<20 {
      var random = SeededGenerator(seed: seed)
      let shuffled = generate(files.shuffled(using: &random))
      #expect(shuffled.text == expected.text, "seed \(seed)")
      #expect(shuffled.diagnostics == expected.diagnostics, "seed \(seed)")
    }
  }

  /// An annotation on the last line makes any fault in the file a diagnostic, and shows that the end was reached.
  @Test func theToolchainsInterfacesAreReadToTheEnd() async throws {
    struct TargetInfo: Decodable {
      struct Paths: Decodable { var runtimeResourcePath: String }
      var paths: Paths
    }
    let output = try await Subprocess.require(["swiftc", "-print-target-info"], in: TemporaryFolder(files: [:])).output
    let folder = try JSONDecoder().decode(TargetInfo.self, from: Data(output.utf8)).paths.runtimeResourcePath
    let names = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swiftinterface") }
    #expect(!names.isEmpty)
    for name in names {
      let text = try Data(contentsOf: URL(fileURLWithPath: folder + "/" + name))
      let file = (text + Data("\n// @Injectable\nstruct Last {}".utf8)).withUnsafeBytes {
        SourceScanner.scan($0.bindMemory(to: UInt8.self), path: name)
      }
      #expect(file.diagnostics == [])
      #expect(file.types.last.map { $0.name == "Last" && $0.parent == nil && $0.header.condition.isAlways } == true)
    }
  }
}

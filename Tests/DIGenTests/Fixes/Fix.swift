import Foundation
import Testing

/// One mistake and its mending, from a file in `Fixtures/Fixes`, in the form that the fixtures' README describes.
struct Fix: Sendable, CustomTestStringConvertible {
  enum State { case faulty, mended }

  let id: String
  /// Words of the note that say what to do.
  let advice: String
  private let lines: [Substring]

  var testDescription: String { "\(id): \(advice)" }

  static func all() throws -> [Fix] {
    let folder = Repository.fixtures.appendingPathComponent("Fixes")
    return try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().flatMap { name in
      let text = try "\n" + String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)
      return text.components(separatedBy: "\n== ").dropFirst().map { section in
        let lines = section.split(separator: "\n")
        let heading = lines[0].split(separator: ": ", maxSplits: 1).map(String.init)
        return Fix(id: heading[0], advice: heading[1], lines: Array(lines.dropFirst()))
      }
    }
  }

  /// A `main.swift` that shows what was wired.
  var checks: String { lines.filter { $0.hasPrefix("? ") }.map { "check(\($0.dropFirst(2)))\n" }.joined() }

  func sources(when state: State) -> (files: [String: String], modules: [SwiftProgram.Module]) {
    var text = lines.filter { !$0.hasPrefix("? ") }.joined(separator: "\n")
    text.replace(/«([^|»]*)\|([^»]*)»/) { state == .faulty ? $0.1 : $0.2 }
    var (files, modules) = ([String: String](), [SwiftProgram.Module]())
    for part in ("App.swift\n" + text).components(separatedBy: "\n> ") {
      let (name, source) = (String(part.prefix { $0 != "\n" }), String(part.drop { $0 != "\n" }.dropFirst()) + "\n")
      if name.hasSuffix(".swift") {
        files[name] = source
      } else {
        modules.append(.init(name: name, files: [name + ".swift": source]))
      }
    }
    return (files, modules)
  }
}

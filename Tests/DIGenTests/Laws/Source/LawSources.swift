/// The files of several seeds' programs, which share their containers. All have had the same rewrite.
struct LawSources {
  let programs: [LawProgram]

  var settings: LawProgram.BatchSettings { programs[0].settings }

  /// The modules that the app depends on, in the order in which they can be compiled.
  var libraries: [String] {
    let isMoved = programs.contains { $0.disguise != nil }
    return (isMoved ? [.library, .moved] : [.library]).map(settings.name(of:))
  }

  /// Text by path. The tool reads every folder but `Scenario`.
  var files: [String: String] {
    var files: [String: String] = [
      "Library/Shared.swift": Self.libraryGlobal,
      "App/Wiring.swift": imports(of: .app) + "import Foundation\n" + wiring,
      "Scenario/main.swift": imports(of: .app) + main,
    ]
    files.merge(RecordingModule.files) { $1 }
    if libraries.count > 1 { files["\(settings.movedModuleName)/Moved.swift"] = "" }
    for program in programs {
      let disguised = { (source: String) in program.disguise?.applied(to: source) ?? source }
      for module in LawProgram.Module.allCases {
        let source = program.source(of: module)
        let name = settings.name(of: module)
        if !source.isEmpty { files["\(name)/\(program.prefix)\(name).swift"] = imports(of: module) + disguised(source) }
      }
      files["Scenario/\(program.prefix)Scenario.swift"] = imports(of: .app) + disguised(program.scenario)
    }
    return files
  }

  private static let libraryGlobal = """
    import Recording
    public func tagged(_ value: any Sendable) -> Parcel { Parcel("library", value) }

    """

  private func imports(of module: LawProgram.Module) -> String {
    let earlier = libraries.prefix { $0 != settings.name(of: module) }
    return (["Recording"] + earlier).map { "import \($0)\n" }.joined()
  }

  private var wiring: String {
    let isolation = settings.isOnMainActor ? [] : ["isolation: .nonisolated"]
    let roots = programs.flatMap(\.roots)
    let rootOptions = ["named: Container"] + isolation + (roots.isEmpty ? [] : ["roots: " + LawProgram.list(roots)])
    var text = """
      // Namesakes, which an expression in a seed's annotation must not reach.
      func tagged(_ value: any Sendable) -> Parcel { Parcel("app", value) }
      protocol Model {}

      // @Container(\(rootOptions.joined(separator: ", ")))
      struct ContainerInputs { let origin: String }

      """
    if settings.deepestLevel >= .child {
      text += "// @Container(named: Child, parent: Container)\nstruct ChildInputs { let account: String }\n"
    }
    if settings.deepestLevel >= .grandchild {
      text += "// @Container(named: Grandchild, parent: Child)\nenum GrandchildWiring {}\n"
    }
    if programs[0].mocking != nil {
      let real = LawProgram.list(programs.flatMap { $0.mocking?.real ?? [] })
      let options = ["named: Mocked", "mocks: .\(settings.mockedProfile)", "real: " + real] + isolation
      text += "// @Container(\(options.joined(separator: ", ")))\nstruct MockedInputs { let origin: String }\n"
    }
    return text
  }

  private var main: String {
    let root = programs[0].askedContainer(at: .root)
    let profile = root == "Mocked" ? "" : ", profile: [.live, .preview, .test][profile]"
    let opening = """
      try await Scenario.run { profile, isOverridden in
        let inputs = \(root)Inputs(origin: "origin")
        return try await settle(\(root)(inputs\(profile)) { if isOverridden { \(root).override(&$0) } })
      }

      """
    return settings.levels.map(conformance).joined() + opening
  }

  /// Lets the recording module drive a container, and hands each question to the seed that is being run.
  private func conformance(at level: LawProgram.Level) -> String {
    var child = "nil"
    if let next = LawProgram.Level(rawValue: level.rawValue + 1), next <= settings.deepestLevel {
      let inputs = next == .child ? "ChildInputs(account: \"account\")" : ""
      let overrides = "if isOverridden { \(programs[0].askedContainer(at: next)).override(&$0) }"
      child = "try await settle(make\(next.container)(\(inputs)) { \(overrides) })"
    }
    return """
      extension \(programs[0].askedContainer(at: level)): Subject {
        static func override(_ overrides: inout Overrides) {
      \(dispatch { "override\($0)(&overrides)" })
        }
        @MainActor func ask(_ question: Question) async throws {
      \(dispatch { "try await ask\($0)(question)" })
        }
        @MainActor func openChild(isOverridden: Bool) async throws -> (any Subject)? { \(child) }
        @MainActor func overridingCopy() async throws -> any Subject {
          try await settle(overriding { Self.override(&$0) })
        }
      }

      """
  }

  private func dispatch(_ call: (String) -> String) -> String {
    LawProgram.indented(programs.map { "  if Inquiry.seed == \($0.seed) { \(call($0.prefix)) }" })
  }
}

/// Writes small `project.pbxproj` files, with one object on each line from the second on.
enum ProjectSketch {
  /// `objects` must have the group `main` and each of `targets`.
  static func project(
    targets: String = "app", root: String = "buildConfigurationList = rootList;", _ objects: String...
  )
    -> String
  {
    """
    // !$*UTF8*$!
    \("{ objects = { " + objects.joined(separator: "\n"))
    root = {isa = PBXProject; mainGroup = main; targets = (\(targets)); \(root)};
    rootList = {buildConfigurations = (rootDebug);}; rootDebug = {name = Debug;};
    }; rootObject = root /* Project object */; }

    """
  }

  /// A target that compiles the file references `files`.
  static func target(
    _ id: String = "app", name: String = "App", type: String = "application", files: [String] = [],
    settings: String = "", more: String = ""
  ) -> String {
    let entries = files.map { "\(id)_\($0) = {isa = PBXBuildFile; fileRef = \($0);};" }.joined()
    return """
      \(id) = {isa = PBXNativeTarget; name = "\(name)"; productType = "com.apple.product-type.\(type)"; \
      buildPhases = (\(id)Phase); buildConfigurationList = \(id)List; \(more)}; \
      \(id)Phase = {isa = PBXSourcesBuildPhase; files = (\(files.map { "\(id)_\($0)," }.joined()));}; \(entries) \
      \(id)List = {buildConfigurations = (\(id)Debug);}; \(id)Debug = {name = Debug; buildSettings = {\(settings)};};
      """
  }

  static func group(_ children: String) -> String { group("main", children) }

  static func group(_ id: String, path: String? = nil, tree: String = "<group>", _ children: String) -> String {
    "\(id) = {isa = PBXGroup; children = (\(children)); \(path.map { "path = \"\($0)\";" } ?? "") sourceTree = \"\(tree)\";};"
  }

  static func file(_ id: String, _ path: String, tree: String = "<group>") -> String {
    "\(id) = {isa = PBXFileReference; path = \"\(path)\"; sourceTree = \"\(tree)\";};"
  }

  /// A project with one target of one file, `NAME.swift`.
  static func single(_ name: String, type: String = "framework", settings: String = "") -> String {
    project(group("f"), file("f", name + ".swift"), target(name: name, type: type, files: ["f"], settings: settings))
  }

  static func manifest(_ targets: String, dependencies: String = "", before: String = "") -> String {
    "import PackageDescription\n\(before)\nlet package = Package(name: \"P\", dependencies: [\(dependencies)], targets: [\(targets)])"
  }
}

extension TemporaryFolder {
  /// The lines of `digen sources`, without the main module's name, and what it reports.
  func sources(of project: String = ".", target: String? = nil) async throws -> (lines: [String], errors: String) {
    let outcome = try await digen(["sources", "--project", project] + (target.map { ["--target", $0] } ?? []))
    return (outcome.output.split(separator: "\n").dropFirst().map(String.init), outcome.errors)
  }
}

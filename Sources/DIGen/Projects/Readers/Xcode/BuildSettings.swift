#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// The build settings of a project or of one of its targets, in one configuration.
  struct BuildSettings {
    /// A variable that nothing in the project sets.
    struct Unknown: Error {
      var name: String
    }

    /// Far above real use. It stops settings that name each other.
    private static let expansionLimit = 200

    /// Parts of the names of the variables that Xcode itself sets for each build.
    private static let wordsOfBuildVariables = [
      "PLATFORM", "SDK", "ARCH", "ARCHS", "DIR", "XCODE", "ACTION", "VARIANT",
    ]
    /// The words that other such names start with.
    private static let firstWordsOfBuildVariables = [
      "BUILD", "BUILT", "CONFIGURATION", "CURRENT", "DEPLOYMENT", "EFFECTIVE", "ENABLE", "EXECUTABLE", "IS", "LLVM",
      "NATIVE", "PLATFORM", "PRODUCT", "PROJECT", "SDK", "SDKROOT", "SWIFT", "TARGET", "USER", "WRAPPER", "XCODE",
    ]

    private let project: ProjectFile
    /// Each setting's values, the strongest last. `$(inherited)` in one is the one before it.
    private var values: [String: [String]] = [:]
    private var build: SettingAssignment.Build
    private var takesUnsetAsEmpty = false
    /// One for each `.xcconfig` file that can't be read.
    private(set) var warnings: [ProjectFault] = []

    /// Without a configuration, it is the one that `xcodebuild` takes.
    init(
      _ project: ProjectFile, target: ProjectFile.Object?, build: SettingAssignment.Build = .init(),
      files: ConfigurationFiles
    ) {
      self.project = project
      let list = project[project.root.string("buildConfigurationList")]
      let name =
        build.configuration ?? list?.string("defaultConfigurationName") ?? Self.configurations(of: project).first
      self.build = build
      self.build.configuration = name
      let defaults = [
        "SRCROOT": ".", "SOURCE_ROOT": ".", "PROJECT_DIR": ".", "CONFIGURATION": name, "PLATFORM_NAME": build.sdk,
        "PROJECT_NAME": String(project.path.lastStep.dropLast(".xcodeproj".count)),
        "TARGET_NAME": target?.string("name"),
        "PROJECT": "$(PROJECT_NAME)", "TARGETNAME": "$(TARGET_NAME)",
        "PRODUCT_NAME": "$(TARGET_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
        "SWIFT_MODULE_NAME": "$(PRODUCT_MODULE_NAME)",
      ]
      values = defaults.compactMapValues { $0.map { [$0] } }
      for owner in [project.root, target] {
        guard let list = project[owner?.string("buildConfigurationList")] else { continue }
        let all = project.objects("buildConfigurations", of: list)
        if let chosen = all.first(where: { $0.string("name") == name }) ?? all.first { add(chosen, files: files) }
      }
    }

    static func configurations(of project: ProjectFile) -> [String] {
      let list = project[project.root.string("buildConfigurationList")]
      return list.map { project.objects("buildConfigurations", of: $0).compactMap { $0.string("name") } } ?? []
    }

    /// Each build that the target can have, as far as its settings could tell them apart.
    var builds: [SettingAssignment.Build] {
      let all = ["iphoneos", "macosx", "appletvos", "watchos", "xros"]
      let listed = (try? value(of: "SUPPORTED_PLATFORMS"))?.split(separator: " ").map(String.init) ?? []
      let devices = all.filter { (try? value(of: "SDKROOT"))?.hasPrefix($0) == true }
      let implied = (devices.isEmpty ? all : devices).flatMap {
        [$0] + ($0.hasSuffix("os") ? [Self.simulator(of: $0)] : [])
      }
      let catalyst = (try? value(of: "SUPPORTS_MACCATALYST")) == "YES" ? ["macosx"] : []
      return ((listed.isEmpty ? implied : listed) + catalyst).flatMap { sdk in
        ["arm64", "x86_64"].flatMap { architecture in
          [false, true].map {
            SettingAssignment.Build(
              configuration: build.configuration, sdk: sdk, architecture: architecture, hasNamedVersion: $0)
          }
        }
      }
    }

    private static func mayBeSetByXcode(_ name: String) -> Bool {
      let words = name.split(separator: "_").map(String.init)
      return words.suffix(2).contains(where: wordsOfBuildVariables.contains)
        || words.prefix(1).contains(where: firstWordsOfBuildVariables.contains)
    }

    private static func simulator(of device: String) -> String { device.dropLast("os".count) + "simulator" }

    /// The same settings as a list of patterns sees them: a variable that nothing sets is empty.
    func forPatterns(sourceRoot: String) -> BuildSettings {
      var settings = self
      settings.takesUnsetAsEmpty = true
      for name in ["SRCROOT", "SOURCE_ROOT", "PROJECT_DIR"] { settings.values[name] = [sourceRoot] }
      return settings
    }

    func value(of name: String) throws(Unknown) -> String {
      var budget = Self.expansionLimit
      return try expand("$(\(name))".unicodeScalars, budget: &budget)
    }

    /// Where a file or group of the project is.
    func path(of id: String) throws(Unknown) -> String {
      let (base, steps) = project.writtenPath(of: id)
      var path = project.sourceRoot.appending(step: try base.map(value(of:)) ?? "")
      for step in steps {
        var budget = Self.expansionLimit
        guard zip(step, step.dropFirst()).contains(where: { $0 == "$" && "({".contains($1) }) else {
          path = path.appending(step: step)
          continue
        }
        let isRooted = ["SRCROOT", "SOURCE_ROOT", "PROJECT_DIR"].contains { step.dropFirst(2).hasPrefix($0) }
        path = (isRooted ? project.sourceRoot : path).appending(step: try expand(step.unicodeScalars, budget: &budget))
      }
      return path
    }

    private mutating func add(_ configuration: ProjectFile.Object, files: ConfigurationFiles) {
      let base = ["baseConfigurationReference", "baseConfigurationReferenceAnchor"].compactMap(configuration.string)
        .first
      var assignments: [SettingAssignment] = []
      if let base {
        let steps = configuration.string("baseConfigurationReferenceRelativePath")
        let file = try? path(of: base).appending(step: steps ?? "")
        let contents = file.flatMap(files.contents)
        let name = file ?? steps ?? project[base]?.string("path") ?? base
        let missing = project.fault(
          "the settings of '\(name)' are left out, because it doesn't exist or can't be read as UTF-8",
          at: project[base] ?? configuration)
        assignments = contents?.assignments ?? []
        warnings += contents?.warnings ?? [missing]
      }
      // A name with conditions sorts after the name alone, and so outranks it.
      for (key, value) in (configuration.table("buildSettings")?.entries ?? [:]).sorted(by: { $0.key < $1.key }) {
        assignments.append(
          SettingAssignment(key: key, value: value.elements.compactMap(\.string).joined(separator: " ")))
      }
      for assignment in assignments where assignment.holds(in: build) {
        values[assignment.name, default: []].append(assignment.value)
      }
    }

    /// `owner` is the setting whose value `text` is, and that value's place among its values.
    private func expand(
      _ text: some Collection<Unicode.Scalar>, in owner: (name: String, level: Int)? = nil, budget: inout Int
    ) throws(Unknown) -> String {
      // What has been read so far, then the inside of each reference that is still open.
      var parts = [""]
      var rest = text[...]
      while let scalar = rest.popFirst() {
        if scalar == "$", rest.first == "(" || rest.first == "{" {
          rest = rest.dropFirst()
          parts.append("")
        } else if scalar == "$", rest.first?.properties.isXIDStart == true {
          let name = rest.prefix { $0.properties.isXIDContinue }
          rest = rest.dropFirst(name.count)
          parts[parts.count - 1] += try resolve(String(String.UnicodeScalarView(name)), in: owner, budget: &budget)
        } else if scalar == ")" || scalar == "}", parts.count > 1 {
          let value = try resolve(parts.removeLast(), in: owner, budget: &budget)
          parts[parts.count - 1] += value
        } else {
          parts[parts.count - 1].unicodeScalars.append(scalar)
        }
      }
      return parts.joined(separator: "$(")
    }

    private func resolve(_ reference: String, in owner: (name: String, level: Int)?, budget: inout Int) throws(Unknown)
      -> String
    {
      let words = reference.split(separator: ":", omittingEmptySubsequences: false)
      let name = words[0] == "inherited" ? owner?.name ?? "" : String(words[0])
      let isInherited = name == owner?.name
      let level = (isInherited ? owner?.level ?? 0 : values[name]?.count ?? 0) - 1
      let fallback = words.first { $0.hasPrefix("default=") }.map { String($0.dropFirst("default=".count)) }
      budget -= 1
      let isEmpty = takesUnsetAsEmpty && !Self.mayBeSetByXcode(name)
      let takesFallback = fallback != nil && (isEmpty || !takesUnsetAsEmpty)
      guard budget > 0, level >= 0 || isInherited || takesFallback || isEmpty else { throw Unknown(name: name) }
      var value = level < 0 ? "" : try expand(values[name]![level].unicodeScalars, in: (name, level), budget: &budget)
      for modifier in words.dropFirst() {
        switch modifier {
        case "c99extidentifier", "identifier": value = value.asModuleName
        case "rfc1034identifier": value = String(value.map { $0.isLetter || $0.isNumber || $0 == "." ? $0 : "-" })
        case "not": value = value == "YES" ? "NO" : "YES"
        case "lower": value = value.lowercased()
        case "upper": value = value.uppercased()
        case _ where modifier.hasPrefix("default="): if value.isEmpty { value = fallback ?? "" }
        default: throw Unknown(name: reference)
        }
      }
      return value
    }
  }
#endif

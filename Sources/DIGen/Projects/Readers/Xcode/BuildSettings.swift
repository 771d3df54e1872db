#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// The build settings of a project or of one of its targets, in one configuration.
  struct BuildSettings {
    /// A variable that nothing in the project sets.
    struct Unknown: Error {
      var name: String
    }

    /// Far above real use. It stops settings that name each other.
    private static let expansionLimit = 200

    private let project: ProjectFile
    /// Each setting's values, the strongest last. `$(inherited)` in one is the one before it.
    private var values: [String: [String]] = [:]

    /// Without a `configuration`, it is the one that `xcodebuild` takes.
    init(_ project: ProjectFile, target: ProjectFile.Object?, configuration: String? = nil, files: ConfigurationFiles) {
      self.project = project
      let list = project[project.root.string("buildConfigurationList")]
      let name = configuration ?? list?.string("defaultConfigurationName") ?? Self.configurations(of: project).first
      let defaults = [
        "SRCROOT": ".", "SOURCE_ROOT": ".", "PROJECT_DIR": ".", "CONFIGURATION": name,
        "PROJECT_NAME": String(project.path.lastStep.dropLast(".xcodeproj".count)),
        "TARGET_NAME": target?.string("name"),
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
        guard step.utf8.contains(0x24) else {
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
      if let base, let anchor = try? path(of: base) {
        let file = anchor.appending(step: configuration.string("baseConfigurationReferenceRelativePath") ?? "")
        for (name, value) in files.assignments(in: file) { values[name, default: []].append(value) }
      }
      for (name, value) in configuration.table("buildSettings")?.entries ?? [:] {
        values[name, default: []].append(value.elements.compactMap(\.string).joined(separator: " "))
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
      guard budget > 0, level >= 0 || isInherited || fallback != nil else { throw Unknown(name: name) }
      var value = level < 0 ? "" : try expand(values[name]![level].unicodeScalars, in: (name, level), budget: &budget)
      for modifier in words.dropFirst() {
        switch modifier {
        case "c99extidentifier", "identifier": value = value.asModuleName
        case "rfc1034identifier": value = String(value.map { $0.isLetter || $0.isNumber || $0 == "." ? $0 : "-" })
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

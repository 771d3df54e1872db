#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// One value of a build setting, which may hold only in some builds: `NAME[sdk=iphoneos*][config=Debug] = VALUE`.
  struct SettingAssignment {
    /// What the conditions of one build are tested against. Where something isn't known, only `*` matches it.
    struct Build {
      var configuration: String?
      var sdk: String?
      var architecture: String?
      /// Its SDK has the version that a condition such as `[sdk=iphoneos26.*]` asks for.
      var hasNamedVersion = false

      fileprivate func value(of parameter: Substring) -> String? {
        switch parameter {
        case "config": configuration
        case "sdk": sdk
        case "arch": architecture
        case "variant": "normal"
        default: nil
        }
      }
    }

    let name: String
    let value: String
    private let conditions: [(parameter: Substring, pattern: String)]

    init(key: String, value: String) {
      let parts = key.filter { !$0.isWhitespace }.split(omittingEmptySubsequences: false) { "[],".contains($0) }
      name = String(parts[0])
      self.value = value
      conditions = parts.dropFirst().filter { !$0.isEmpty }.map { condition in
        let parameter = condition.prefix { $0 != "=" }
        return (parameter, String(condition.dropFirst(parameter.count + 1)))
      }
    }

    /// Nil for a line of an `.xcconfig` that assigns nothing.
    init?(line: String) {
      var isInCondition = false
      let equals = line.firstIndex { character in
        if character == "[" || character == "]" { isInCondition = character == "[" }
        return character == "=" && !isInCondition
      }
      guard let equals else { return nil }
      var value = line[equals...].dropFirst().drop(while: \.isWhitespace)
      while value.last?.isWhitespace == true || value.last == ";" { value.removeLast() }
      self.init(key: String(line[..<equals]), value: String(value))
    }

    func holds(in build: Build) -> Bool {
      conditions.allSatisfy { parameter, pattern in
        if parameter == "sdk", let version = pattern.firstIndex(where: \.isNumber) {
          return build.hasNamedVersion && build.sdk?.matches(pattern: String(pattern[..<version])) == true
        }
        return pattern == "*" || build.value(of: parameter)?.matches(pattern: pattern) == true
      }
    }
  }
#endif

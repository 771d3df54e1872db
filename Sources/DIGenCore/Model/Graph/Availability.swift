/// What some `@available` attributes ask for, taken together.
struct Availability: Equatable {
  /// Generated code needs these anyway, so asking for no more says nothing.
  private static let oldestSupported = [
    "iOS": "15", "tvOS": "15", "macCatalyst": "15", "macOS": "12", "OSX": "12", "watchOS": "8",
  ]

  private static let platformNames = [
    "iOS", "macOS", "OSX", "macCatalyst", "tvOS", "watchOS", "visionOS", "xrOS", "anyAppleOS", "DriverKit", "Windows",
    "Android", "FreeBSD", "OpenBSD", "swift", "_PackageDescription",
  ]

  /// The first version, by platform.
  private var introduced: [String: String] = [:]
  /// The arguments of attributes that say anything else: deprecated, obsoleted, unavailable.
  private(set) var restrictions: [String] = []

  init() {}

  init(_ attributes: [Attribute]) {
    for attribute in attributes where attribute.name == "available" { add(attribute.arguments ?? "") }
  }

  var isEmpty: Bool { introduced.isEmpty && restrictions.isEmpty }

  /// On every platform.
  var isUnavailable: Bool { restrictions.contains { $0.hasPrefix("*, unavailable") } }

  /// A name that stands where a platform's would, and that only one module's compiler flags define.
  var macro: String? { introduced.keys.sorted().first { name in !Self.platformNames.contains { name.hasPrefix($0) } } }

  /// Drops `noasync`, and says whether it was there.
  mutating func allowAsync() -> Bool {
    let before = restrictions.count
    restrictions.removeAll { $0.hasPrefix("*, noasync") }
    return restrictions.count < before
  }

  /// `iOS 17, macOS 14, *`, as `@available` and `#available` take it.
  var platforms: String? {
    if introduced.isEmpty { return nil }
    return introduced.sorted { $0.key < $1.key }.map { "\($0.key) \($0.value), " }.joined() + "*"
  }

  var attributes: [String] { ((platforms.map { [$0] } ?? []) + restrictions).map { "@available(\($0))" } }

  /// Narrows it to where `other` is available too, and says whether that changed it.
  @discardableResult mutating func narrow(to other: Availability) -> Bool {
    if other.isEmpty { return false }
    let before = self
    for (platform, version) in other.introduced { require(platform, version) }
    for restriction in other.restrictions where !restrictions.contains(restriction) { restrictions.append(restriction) }
    return self != before
  }

  private mutating func require(_ platform: String, _ version: String) {
    if let known = introduced[platform] ?? Self.oldestSupported[platform], Version(known) >= Version(version) { return }
    introduced[platform] = version
  }

  private mutating func add(_ arguments: String) {
    let items = Self.items(of: arguments)
    guard let platform = items.first,
      !platform.hasPrefix("swift") || items.contains(where: { $0.hasPrefix("deprecated") })
    else { return }
    if platform.contains(" ") {
      for words in items.map({ $0.split(separator: " ") }) where words.count == 2 {
        require(String(words[0]), String(words[1]))
      }
      return
    }
    var rest: [String] = []
    // `renamed:` is dropped, since it names the user's declaration and not the accessor.
    for item in items.dropFirst() where !item.hasPrefix("renamed") {
      if item.hasPrefix("introduced") {
        if platform != "swift" { require(platform, String(item.drop { !$0.isNumber })) }
      } else {
        rest.append(item)
      }
    }
    if rest.contains(where: { !$0.hasPrefix("message") }) {
      restrictions.append(([platform] + rest).joined(separator: ", "))
    }
  }

  /// Splits at the commas that are outside strings.
  private static func items(of arguments: String) -> [String] {
    var items = [""]
    var (isInString, isEscaped) = (false, false)
    for character in arguments {
      if character == "\"", !isEscaped { isInString.toggle() }
      isEscaped = character == "\\" && !isEscaped
      if character == ",", !isInString {
        items.append("")
      } else if character != " " || !items[items.count - 1].isEmpty {
        items[items.count - 1].append(character)
      }
    }
    return items
  }
}

/// A dotted version number, in which `6` and `6.0` are equal.
struct Version: Comparable {
  private var parts: [Int]

  init(_ text: some StringProtocol) {
    parts = text.split(separator: ".").map { Int($0) ?? 0 }
    while parts.last == 0 { parts.removeLast() }
  }

  static func < (left: Version, right: Version) -> Bool { left.parts.lexicographicallyPrecedes(right.parts) }
}

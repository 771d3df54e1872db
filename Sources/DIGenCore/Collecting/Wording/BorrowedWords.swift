/// What DIGen calls the things that other tools have other words for.
enum BorrowedWords {
  private static let bindingLabels: [BindingLabel: Set<String>] = [
    .lifetime: ["scope", "objectscope", "lifecycle", "lifespan", "lifestyle"],
    .as: [
      "type", "protocol", "protocols", "interface", "implements", "conformsto", "for", "provides", "binds",
      "fulfilling",
    ],
    .named: ["name", "qualifier", "tag", "id", "identifier"],
    .runtime: ["argument", "arguments", "args", "parameter", "parameters", "params", "assisted", "forwarded"],
    .using: ["with", "values", "dependencies", "deps", "inject"],
    .in: ["container", "component", "scopedto", "parent"],
    .into: ["collection", "intoset", "intomap", "multibinding", "group"],
    .order: ["priority", "index"],
    .decorates: ["decorator", "wraps", "wrapping"],
    .cleanup: ["dispose", "teardown", "shutdown", "onshutdown", "ondestroy", "destroy", "close", "stop"],
    .start: ["initcompleted", "oninit", "onstart", "postconstruct", "setup"],
    .eager: ["eagerly", "createdatstart", "preload"],
    .profile: ["context", "env", "when"],
  ]

  private static let containerLabels: [ContainerLabel: Set<String>] = [
    .named: ["name"], .parent: ["in", "extends", "childof"], .access: ["visibility", "accesslevel", "public"],
    .mocks: ["mocked", "mocking"], .real: ["live", "unmocked", "except", "keep"],
  ]

  private static let lifetimes: [String: Set<String>] = [
    "shared": ["singleton", "single", "cached", "container", "application", "app", "global", "lazy", "shared"],
    "transient": ["unique", "prototype", "factory", "new", "instance", "graph", "transient"],
    "weak": ["weak"],
  ]

  /// Nil if the option's label is no word of another tool's.
  static func advice(for option: Annotation.Option, of kind: Annotation.Kind) -> String? {
    let word = option.label.lowercased()
    if kind == .container {
      if word == "profile" {
        return "DIGen calls this 'profiles:' for a list of further profiles, and 'mocks:' for a mocking container's"
      }
      return containerLabels.first { $0.value.contains(word) }.map { "DIGen calls this '\($0.key.rawValue):'" }
    }
    let value = OptionReader.word(option.value)
    if word == "lazy", value == "false" { return "write 'eager: true'" }
    if word == "lazy" { return "remove it: a binding is built when it is first asked for, unless it has 'eager: true'" }
    if value == "true", let lifetime = adviceOnLifetime(word) { return lifetime }
    guard let label = bindingLabels.first(where: { $0.value.contains(word) })?.key else { return nil }
    guard label == .lifetime, let value else { return "DIGen calls this '\(label.rawValue):'" }
    return adviceOnLifetime(value) ?? adviceOnScope(value)
  }

  /// Nil if the word is no lifetime in any tool.
  static func adviceOnLifetime(_ word: String) -> String? {
    guard let lifetime = lifetimes.first(where: { $0.value.contains(word.lowercased()) })?.key else { return nil }
    if word == "graph" {
      return "DIGen has no lifetime of one request: write 'lifetime: .transient' or 'lifetime: .shared'"
    }
    return "write 'lifetime: .\(lifetime)'" + (lifetime == "shared" ? ", or nothing, since that is the default" : "")
  }

  /// For a lifetime such as `.session`, which DIGen has child containers for.
  static func adviceOnScope(_ word: String) -> String {
    let name = word.hasSuffix("Container") ? word : Identifier.capitalized(word) + "Container"
    return "write 'lifetime: .shared', '.transient' or '.weak'; for one instance in each scope, write 'in: \(name)', "
      + "and declare that with '// @Container(named: \(name), parent: Container)'; if you have that child already, give its name"
  }
}

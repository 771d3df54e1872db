/// A random app whose views read its bindings from the environment. Below each modifier, a view must get the very
/// instance that the container's accessor gives.
struct EnvironmentProgram {
  enum Way: CaseIterable {
    case observable, observableObject, keyPath
  }

  enum Variation: CaseIterable {
    case plain, replacedInPreview, decorated, onlyInPreview, onlyInDebug, eagerAndThrowing
  }

  struct Service {
    var name: String
    var way: Way
    var variation: Variation
    var isInChild: Bool
    var isInModule: Bool
    var need: Int?

    var accessor: String { name.lowercased() }
    var isAlwaysThere: Bool { variation != .onlyInPreview && variation != .onlyInDebug }
  }

  private(set) var services: [Service] = []
  /// The positions of the services that `.overriding` replaces.
  private let overridden: [Int]

  init(seed: Int) {
    let dice = Dice(seed: seed)
    // With one such binding, the root's `.overriding` is unavailable.
    let variations = Variation.allCases.filter { $0 != .eagerAndThrowing || seed.isMultiple(of: 3) }
    for number in 0..<18 {
      var service = Service(
        name: "Service\(number)", way: Way.allCases[number % 3], variation: dice.pick(variations) ?? .plain,
        isInChild: dice.chance(25), isInModule: number < 8)
      let earlier = services
      service.need = dice.pick(
        earlier.indices.filter { position in
          let other = earlier[position]
          let isInSight = service.isInChild || !other.isInChild
          return other.isAlwaysThere && isInSight && (other.way != .observable || service.way == .observable)
        })
      services.append(service)
    }
    let all = services
    overridden = dice.several(1...3, of: all.indices.filter { all[$0].isAlwaysThere && !all[$0].isInChild })
  }

  var module: String { Self.imports + services.filter(\.isInModule).map(declaration).joined() }

  var app: String {
    let real = services.map { $0.name + ($0.variation == .decorated ? ", wrap\($0.name)" : "") }
    return Self.imports + """
      import Feature
      // @Container(named: SessionContainer, parent: Container)
      struct Session {}
      // @Container
      enum Wiring {}
      // @Container(named: Mocked, mocks: .preview, real: [\(real.joined(separator: ", "))])
      enum MockedWiring {}

      """ + services.filter { !$0.isInModule }.map(declaration).joined()
  }

  var main: String {
    var lines = [Self.imports + "import Feature", "@available(iOS 17, macOS 14, *) @MainActor func run() throws {"]
    let mark = { (isInChild: Bool) in throwsWhenMade(inChild: isInChild) ? "try " : "" }
    lines.append("for profile in [ContainerProfile.live, .preview] {")
    lines.append("let root = \(mark(false))Container(profile: profile)")
    lines.append("let child = \(mark(true))root.makeSessionContainer(Session())")
    lines += checks(below: ".container(root)", giving: "root", inChild: false)
    lines += checks(below: ".sessionContainer(child)", giving: "child", inChild: true)
    if !throwsWhenMade(inChild: false) { lines += overridingChecks }
    lines.append("}\nlet mocked = \(mark(false))Mocked()")
    lines.append("let child = \(mark(true))mocked.makeSessionContainer(Session())")
    lines += checks(below: ".mocked(mocked)", giving: "mocked", inChild: false)
    lines += checks(below: ".mockedSessionContainer(child)", giving: "child", inChild: true)
    return (lines + ["}\nif #available(iOS 17, macOS 14, *) { try run() }"]).joined(separator: "\n")
  }

  private static let imports = "import Combine\nimport SwiftUI\n"

  private func throwsWhenMade(inChild: Bool) -> Bool {
    services.contains { $0.variation == .eagerAndThrowing && $0.isInChild == inChild }
  }

  /// A view gets the override, or a new instance if it is built from one, and otherwise the original.
  private var overridingChecks: [String] {
    let fakes = overridden.map { "let fake\($0) = \(services[$0].name)(label: \"fake\")" }
    let assignments = overridden.map { "$0.\(services[$0].accessor) = fake\($0)" }.joined(separator: "; ")
    return fakes
      + services.indices.filter { !services[$0].isInChild && services[$0].isAlwaysThere }.map { position in
        let service = services[position]
        let seen = "seen(\(service.name)View().overriding { \(assignments) }.container(root))"
        if overridden.contains(position) { return "check(\(seen) == fake\(position).identity)" }
        let original = "root.\(service.accessor).identity"
        return "check((\(seen) == \(original)) == \(isShared(position)))"
      }
  }

  /// As an expression, since a preview's replacement needs nothing.
  private func isShared(_ position: Int) -> String {
    if overridden.contains(position) { return "false" }
    guard let need = services[position].need else { return "true" }
    return services[position].variation == .replacedInPreview
      ? "(profile == .preview || \(isShared(need)))" : isShared(need)
  }

  private func checks(below modifier: String, giving container: String, inChild: Bool) -> [String] {
    services.filter { inChild || !$0.isInChild }.map { service in
      let check = "check(seen(\(service.name)View()\(modifier)) == service.identity)"
      let statement = "if let service: \(service.name) = .some(\(container).\(service.accessor)) ?? nil { \(check) }"
      return service.variation == .onlyInDebug ? "#if DEBUG\n\(statement)\n#endif" : statement
    }
  }

  private func declaration(of service: Service) -> String {
    let name = service.name
    let availability = service.way == .observable ? "@available(iOS 17, macOS 14, *) " : ""
    var options = ["environment: " + (service.way == .keyPath ? "\\.\(service.accessor)" : "true")]
    let place = service.isInChild ? ["in: SessionContainer"] : []
    if service.variation == .onlyInPreview { options.append("profile: .preview") }
    if service.variation == .eagerAndThrowing { options.append("eager: true") }
    let need = service.need.map { "need: \(services[$0].name)" } ?? ""
    let conformance = [Way.observable: ": Observable", .observableObject: ": ObservableObject"][service.way] ?? ""
    var text = """
      \(availability)@MainActor public final class \(name)\(conformance) {
        public let identity = UUID().uuidString
        public init(label: String) {}
        // @Injectable(\((options + place).joined(separator: ", ")))
        public init(\(need)) \(service.variation == .eagerAndThrowing ? "throws " : ""){}
      }
      \(availability)public struct \(name)View: View {
        \(read(of: service))
        public init() {}
        public var body: some View { Text(service\(service.way == .keyPath ? "!" : "").identity) }
      }

      """
    if service.way == .keyPath { text += keyDeclaration(for: service) }
    let result = "-> \(name) { \(name)(label: \"other\") }\n"
    if service.variation == .replacedInPreview {
      text += "// @Provides(\((["profile: .preview"] + place).joined(separator: ", ")))\n"
      text += "\(availability)@MainActor public func preview\(name)() \(result)"
    } else if service.variation == .decorated {
      text +=
        "// @Provides(decorates: \(name))\n\(availability)@MainActor public func wrap\(name)(inner: \(name)) \(result)"
    }
    return service.variation == .onlyInDebug ? "#if DEBUG\n\(text)#endif\n" : text
  }

  private func read(of service: Service) -> String {
    switch service.way {
    case .observable: "@Environment(\(service.name).self) private var service"
    case .observableObject: "@EnvironmentObject private var service: \(service.name)"
    case .keyPath: "@Environment(\\.\(service.accessor)) private var service"
    }
  }

  private func keyDeclaration(for service: Service) -> String {
    """
    private enum \(service.name)Key: EnvironmentKey { static var defaultValue: \(service.name)? { nil } }
    extension EnvironmentValues {
      public var \(service.accessor): \(service.name)? {
        get { self[\(service.name)Key.self] }
        set { self[\(service.name)Key.self] = newValue }
      }
    }

    """
  }
}

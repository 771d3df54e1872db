/// A random protocol, with the lines that stub its mock, call it through the protocol, and check the record.
struct RandomProtocol {
  private struct Value {
    var type: String
    var sample: String
  }

  private static let values = [
    Value(type: "Int", sample: "7"), Value(type: "String", sample: "\"a\""), Value(type: "[Int]", sample: "[1, 2]"),
    Value(type: "Point", sample: "Point(x: 3)"), Value(type: "Point?", sample: "Point(x: 4)"),
    Value(type: "Swift.Dictionary<String, Point>", sample: "[\"k\": Point(x: 5)]"),
    Value(type: "Points", sample: "[Point(x: 6)]"),
  ]

  /// Under Xcode 26's settings, `Row` is only `Hashable` on the main actor.
  private static let mainActorValues = [
    Value(type: "Set<Row>", sample: "[Row(id: 1)]"), Value(type: "[Row: Point]", sample: "[Row(id: 2): Point(x: 7)]"),
    Value(type: "Row", sample: "Row(id: 3)"),
  ]

  static let support = """
    struct Row: Hashable { let id: Int; init(id: Int) { self.id = id } }
    nonisolated protocol Job {}
    nonisolated struct Backup: Job {}
    nonisolated struct Point: Equatable { let x: Int }
    typealias Points = [Point]
    nonisolated enum Fault: Error { case full }
    // @Container(named: Mocked, mocks: .test)
    enum Wiring {}

    """

  let name: String
  private(set) var source = ""
  private var checks: [String] = []
  private let dice: Dice
  private let isOnActor: Bool
  private let isOnMainActor: Bool
  private let hasAssociatedType: Bool

  var scenario: String {
    "@MainActor func run\(name)() async throws {\nlet mock = \(name)Mock\(hasAssociatedType ? "<Backup>" : "")()\nlet subject: any \(name) = mock\n\(checks.joined(separator: "\n"))\n}\n"
  }

  init(seed: Int) {
    (name, dice) = ("Protocol\(seed)", Dice(seed: seed))
    let (attribute, parent) = dice.one(of: ("", "AnyObject, Sendable"), ("@MainActor ", "AnyObject"), ("", "Actor"))
    isOnActor = parent == "Actor"
    isOnMainActor = !attribute.isEmpty
    hasAssociatedType = dice.chance(20)
    var members = (0..<dice.number(2...7)).map { dice.chance(25) ? property("p\($0)") : method("m\($0)") }
    if hasAssociatedType { members.append("associatedtype Job: App.Job") }
    var cut = dice.number(0...members.count)
    if dice.chance(25) {
      members = ["func read<T>(_ kind: T.Type) -> T?"] + members + ["func read<Value>(_ kind: Value.Type) -> Value?"]
      cut += 1
      checks += ["mock.stubs.read = { _ in 1 }", "check(\(markers(for: ""))subject.read(Int.self) == 1)"]
    }
    source = """
      \(attribute)protocol \(name)Base: \(parent) {
      \(members[..<cut].joined(separator: "\n"))
      }
      // @Mock
      protocol \(name): \(name)Base { \(members[cut...].joined(separator: dice.one(of: "\n", "; ", " // a remark\n\n")))
      }

      """
  }

  private func value() -> Value {
    dice.pick(Self.values + (isOnMainActor ? Self.mainActorValues : [])) ?? Self.values[0]
  }

  private func markers(for effects: String) -> String {
    (effects.contains("throws") ? "try " : "") + (effects.contains("async") || isOnActor ? "await " : "")
  }

  private mutating func property(_ name: String) -> String {
    let (value, access) = (
      value(), dice.one(of: "get", "get set", "get async", "get throws", "get async throws(Fault)")
    )
    let isSet = access == "get set" && !isOnActor
    checks.append(
      isSet
        ? "subject.\(name) = \(value.sample)\ncheck(mock.calls.\(name) == [\(value.sample)])"
        : "mock.stubs.\(name) = \(value.sample)")
    checks.append("check(\(markers(for: access))subject.\(name) == \(value.sample))")
    return "var \(name): \(value.type) { \(access) }"
  }

  private mutating func method(_ name: String) -> String {
    let effects = dice.one(of: "", "", " async", " throws", " async throws", " throws(Fault)")
    let arguments = dice.several(0...3, of: ["stub", "error", "value", "in", "result"]).map { word in
      (label: dice.one(of: "_", "", "for") as String, name: word, value: value())
    }
    let escaped = { (word: String) in word == "in" ? "`in`" : word }
    var parameters = arguments.map {
      ($0.label.isEmpty ? $0.name : $0.label + " " + escaped($0.name)) + ": " + $0.value.type
    }
    var passed = arguments.map {
      ($0.label == "_" ? "" : ($0.label.isEmpty ? $0.name : $0.label) + ": ") + $0.value.sample
    }
    if !isOnActor, !effects.contains("async"), dice.chance(25) {
      parameters.append("then visit: (Int) -> Void")
      passed.append("then: { _ in }")
    }
    let result = dice.chance(70) ? value() : nil
    let call = "\(markers(for: effects))subject.\(name)(\(passed.joined(separator: ", ")))"
    if let result {
      let ignored = parameters.map { _ in "_" }.joined(separator: ", ")
      checks += [
        "mock.stubs.\(name) = { \(ignored.isEmpty ? "" : ignored + " in ")\(result.sample) }",
        "check(\(call) == \(result.sample))",
      ]
    } else {
      checks.append(call)
    }
    checks.append("check(mock.calls.\(name).count == 1)")
    checks += arguments.map {
      "check(mock.calls.\(name)[0]\(arguments.count == 1 ? "" : "." + $0.name) == \($0.value.sample))"
    }
    let isNonsending = effects.contains("async") && !isOnActor && !isOnMainActor && dice.chance(40)
    return (isNonsending ? "nonisolated(nonsending) " : "")
      + "func \(name)(\(parameters.joined(separator: ", ")))\(effects)" + (result.map { " -> " + $0.type } ?? "")
  }
}

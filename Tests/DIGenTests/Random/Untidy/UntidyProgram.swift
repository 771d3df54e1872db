/// A random program in three modules, whose bindings stand among decoys: overloads, namesakes and what can't be seen.
/// A decoy stops the program if it is ever called.
struct UntidyProgram {
  /// Each imports those before it.
  enum Module: String, CaseIterable {
    case core = "Core"
    case kit = "Kit"
    case app = "App"
  }

  struct Service {
    enum Form: CaseIterable { case initializer, memberwise, genericSubclass, globalProvider, staticProvider }

    enum Decoy: CaseIterable {
      case withoutDefault, notOptional, otherEffects, otherResult, generic, unavailable, hidden
      case namesakeType, namesakeFunction, invisibleBinding
    }

    struct Need {
      var service: Int
      var isOptional: Bool
    }

    var name: String
    var module: Module
    var form: Form
    var needs: [Need]
    var isAsync: Bool
    var hasDefault: Bool
    var availability: String
    var decoys: Set<Decoy>

    var accessor: String { RandomProgram.lowercasingFirst(name) }
    var isProvider: Bool { form == .globalProvider || form == .staticProvider }
  }

  let seed: Int
  private(set) var services: [Service] = []

  var prefix: String { "Untidy\(seed)" }

  init(seed: Int) {
    self.seed = seed
    let dice = Dice(seed: seed)
    let modules = Module.allCases.flatMap { Array(repeating: $0, count: dice.number(1...3)) }
    for (index, module) in modules.enumerated() {
      let needs = dice.several(0...2, of: Array(0..<index)).map {
        Service.Need(service: $0, isOptional: dice.chance(30))
      }
      // Another module can't see a memberwise initializer.
      let form = dice.pick(Service.Form.allCases.filter { $0 != .memberwise || module == .app }) ?? .initializer
      let availability = dice.one(of: "", "", "@available(macOS 12, iOS 15, *) ", "@available(swift 5) ")
      services.append(
        Service(
          name: prefix + "S\(index)", module: module, form: form, needs: needs,
          isAsync: form != .memberwise && dice.chance(20),
          hasDefault: dice.chance(50), availability: availability,
          decoys: Set(Service.Decoy.allCases.filter { _ in dice.chance(30) })))
    }
  }

  /// A function that asks for every service, and checks what each was built from.
  var scenario: String {
    let checks = services.indices.map { index in
      "  check(\(isAsync(index) ? "await " : "")container.\(services[index].accessor).trace == \"\(trace(index))\")\n"
    }
    return "@MainActor func run\(prefix)() async {\n  let container = \(prefix)Root()\n\(checks.joined())}\n"
  }

  private func isAsync(_ index: Int) -> Bool {
    services[index].isAsync || services[index].needs.contains { isAsync($0.service) }
  }

  private func trace(_ index: Int) -> String {
    let service = services[index]
    return service.name + "("
      + (service.needs.map { trace($0.service) } + (service.hasDefault ? ["7"] : [])).joined(separator: " ") + ")"
  }
}

/// A random program of subtypes, templates, decorators, factories, weak bindings, starts, roots and a scoped child.
/// Each service can say what it was built from, and the oracle says what that should be, with and without mocks.
struct LayeredProgram {
  struct Service {
    enum Form: CaseIterable { case concrete, offered, subtype, template, inherited }
    enum Lifetime: String, CaseIterable { case shared, transient, weak }
    enum Start: CaseIterable { case none, plain, effectful }
    enum Route: CaseIterable { case direct, closure, factory, expression }
    enum Decorator: CaseIterable { case always, live, preview, flagged }

    var form: Form
    var lifetime: Lifetime
    var start: Start
    var isInLibrary: Bool
    var needs: [(service: Int, route: Route)] = []
    /// Innermost first.
    var decorators: [Decorator] = []
    var hasPreview = false
    /// The mocking container lists it.
    var isReal: Bool
    var hasEffects = false

    var hasProtocol: Bool { form != .concrete && form != .inherited }
  }

  enum Setting { case live, preview, mocked }

  let seed: Int
  private(set) var services: [Service] = []
  var prefix: String { "Lay\(seed)" }

  init(seed: Int) {
    self.seed = seed
    let dice = Dice(seed: seed)
    let libraryCount = dice.number(1...4)
    for index in 0..<dice.number(5...9) {
      var service = Service(
        form: dice.pick(Service.Form.allCases) ?? .concrete,
        lifetime: dice.one(of: .shared, .shared, .transient, .weak),
        start: dice.one(of: .none, .none, .plain, .effectful), isInLibrary: index < libraryCount,
        isReal: dice.chance(40))
      for need in dice.several(0...3, of: Array(0..<index)) {
        var route = services[need].hasEffects ? .direct : dice.pick(Service.Route.allCases) ?? .direct
        if route == .expression, services[need].form == .template { route = .closure }
        service.needs.append((need, route))
      }
      if service.hasProtocol {
        service.decorators = dice.several(0...2, of: Service.Decorator.allCases)
        service.hasPreview = dice.chance(30)
      }
      service.hasEffects = service.start == .effectful || service.needs.contains { services[$0.service].hasEffects }
      services.append(service)
    }
  }

  /// What a service's `path` is. Nil if a mocking container can't give it.
  func path(of index: Int, in setting: Setting) -> String? {
    let service = services[index]
    var path: String?
    if service.hasPreview, setting != .live {
      path = "preview\(index)"
    } else if setting != .mocked || service.isReal || !service.hasProtocol && service.lifetime == .transient {
      let parts = service.needs.compactMap { self.path(of: $0.service, in: setting) }
      guard parts.count == service.needs.count else { return nil }
      path = "\(index)(\(parts.joined(separator: " ")))" + (service.start == .none ? "" : "!")
    } else if service.hasProtocol {
      path = ""
    }
    for (order, decorator) in service.decorators.enumerated() {
      let isApplied =
        switch decorator {
        case .always: setting != .mocked
        case .live: setting == .live
        case .preview: setting != .live
        case .flagged: false
        }
      if isApplied { path = path.map { "d\(order)[\($0)]" } }
    }
    return path
  }
}

/// The program as Swift.
extension UntidyProgram {
  func source(of module: Module) -> String {
    var parts = Module.allCases.prefix { $0 != module }.map { "import " + $0.rawValue }
    if module == .core {
      parts.append("open class \(prefix)Base<Model> { public typealias Item = Model; public init(base: Int) {} }")
    }
    if module == .app {
      parts += ["// @Container(named: \(prefix)Root)\nenum \(prefix)Wiring {}"] + services.flatMap(namesakes)
    }
    return (parts + services.filter { $0.module == module }.flatMap(declarations)).joined(separator: "\n") + "\n"
  }

  private static let trap = #"{ fatalError("a decoy ran") }"#

  private func namesakes(of service: Service) -> [String] {
    guard service.module != .app else { return [] }
    let signature = "(\(parameters(of: service, from: .app)))\(service.isAsync ? " async" : "")"
    var decoys: [String] = []
    if service.decoys.contains(.namesakeType) {
      decoys.append("struct \(service.name) { init\(signature) \(Self.trap) }")
    }
    if service.decoys.contains(.namesakeFunction), service.form == .globalProvider {
      decoys.append("func make\(service.name)\(signature) -> \(type(of: service, from: .app)) \(Self.trap)")
    }
    return decoys
  }

  private func type(of service: Service, from module: Module) -> String {
    let isHidden = module == .app && service.module != .app && service.decoys.contains(.namesakeType)
    return (isHidden ? service.module.rawValue + "." : "") + service.name
  }

  private func parameters(of service: Service, from module: Module, inheritsItem: Bool = false) -> String {
    let needs = service.needs.enumerated().map { position, need in
      let type = inheritsItem && position == 0 ? "Item" : type(of: services[need.service], from: module)
      return "p\(position): \(type)\(need.isOptional ? "?" : "")"
    }
    return (needs + (service.hasDefault ? ["limit: Int = 7"] : [])).joined(separator: ", ")
  }

  private func declarations(of service: Service) -> [String] {
    let parts =
      service.needs.enumerated().map { "\\(p\($0)\($1.isOptional ? "!" : "").trace)" }
      + (service.hasDefault ? ["\\(limit)"] : [])
    let trace = "\"\(service.name)(\(parts.joined(separator: " ")))\""
    let access = service.module == .app ? "" : "public "
    let invisible =
      service.module != .app && service.decoys.contains(.invisibleBinding)
      ? ["// @Injectable\nstruct \(service.name)Helper { init() \(Self.trap) }"] : []
    let opening = "\(service.availability)\(access)final class \(service.name)"
    let stored = "  \(access)let trace: String\n"
    switch service.form {
    case .memberwise:
      let fields = parameters(of: service, from: .app).components(separatedBy: ", ").filter { !$0.isEmpty }
      let spare =
        fields.count < 2 ? "spare: Bool = true" : service.decoys.contains(.generic) ? ", spare: Bool = true" : ""
      // An initializer in an extension leaves the memberwise one in place.
      let rival =
        service.hasDefault && service.decoys.contains(.withoutDefault)
        ? [
          "extension \(service.name) { init(\(fields.dropLast().joined(separator: ", "))\(spare)) \(Self.trap) }"
        ] : []
      return [
        "// @Injectable\n\(service.availability)struct \(service.name) {\n\(fields.map { "  \($0.contains("=") ? "var" : "let") \($0)\n" }.joined())  var trace: String { \(trace) }\n}"
      ] + rival.map { service.availability + $0 }
    case .initializer, .genericSubclass:
      let model = service.needs.first.map { type(of: services[$0.service], from: service.module) } ?? "Int"
      let supertypes = service.form == .initializer ? "Sendable" : "\(prefix)Base<\(model)>, @unchecked Sendable"
      let members = overloads(
        of: service, named: "init",
        body: "{ trace = \(trace)\(service.form == .initializer ? "" : "; super.init(base: 0)") }",
        annotation: "@Injectable")
      return invisible + ["\(opening): \(supertypes) {\n\(stored)\(members)}"]
    case .globalProvider, .staticProvider:
      let name = (service.form == .staticProvider ? "static " : "") + "func make" + service.name
      let members = overloads(
        of: service, named: name, body: "{ \(service.name)(trace: \(trace)) }", annotation: "@Provides")
      return invisible + [
        "\(opening): Sendable {\n\(stored)  init(trace: String) { self.trace = trace }\n}",
        service.form == .staticProvider ? "\(access)enum \(service.name)Providers {\n\(members)}" : members,
      ]
    }
  }

  /// The annotated declaration, among those that a call by name could reach as well.
  private func overloads(of service: Service, named name: String, body: String, annotation: String) -> String {
    let access = service.module == .app ? "" : "public "
    func declaration(_ variant: Service, start: String? = nil, result: String? = nil, generics: String = "") -> String {
      var list = parameters(of: variant, from: service.module, inheritsItem: service.form == .genericSubclass)
      if !generics.isEmpty { list = "p0: T" + list.drop { $0 != "," } }
      let gives = service.isProvider ? " -> " + (result ?? service.name) : ""
      return
        "  \(service.isProvider ? service.availability : "")\(start ?? access)\(name)\(generics)(\(list))\(variant.isAsync ? " async" : "")\(gives) "
    }
    func variant(_ change: (inout Service) -> Void) -> Service {
      var variant = service
      change(&variant)
      return variant
    }
    var decoys: [String] = []
    let has = service.decoys.contains as (Service.Decoy) -> Bool
    if service.hasDefault, has(.withoutDefault) || has(.hidden) {
      decoys.append(declaration(variant { $0.hasDefault = false }, start: has(.withoutDefault) ? nil : "private "))
    }
    if let position = service.needs.firstIndex(where: \.isOptional), has(.notOptional) || has(.unavailable) {
      let start = has(.notOptional) ? nil : "@available(*, unavailable) " + access
      decoys.append(declaration(variant { $0.needs[position].isOptional = false }, start: start))
    }
    if has(.otherEffects) { decoys.append(declaration(variant { $0.isAsync.toggle() })) }
    if has(.otherResult), service.isProvider { decoys.append(declaration(service, result: service.name + "?")) }
    if has(.generic), !service.needs.isEmpty { decoys.append(declaration(service, generics: "<T>")) }
    let members = decoys.map { $0 + Self.trap + "\n" } + ["  // \(annotation)\n" + declaration(service) + body + "\n"]
    return Dice(seed: seed).shuffled(members).joined()
  }
}

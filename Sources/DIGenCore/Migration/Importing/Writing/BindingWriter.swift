/// Writes the annotation, or the provider, that a registration becomes.
struct BindingWriter {
  /// A parameter of the binding, and the registration that it should get.
  struct Intent {
    var parameter: String
    /// Nil where it should keep its default value.
    var target: Registration?
  }

  let importer: Importer

  private var graph: DependencyGraph { importer.graph }

  func intents(of registration: Registration) -> [Intent] {
    guard case .annotation(let construction) = registration.form else {
      return ProviderWriter(registration, importer: importer).needs.map {
        Intent(parameter: $0.name, target: $0.target)
      }
    }
    return construction.arguments.compactMap { parameter, _, value in
      switch value {
      case .need(let key, ""): Intent(parameter: parameter, target: importer.targets[key])
      case .kept: Intent(parameter: parameter)
      default: nil
      }
    }
  }

  /// For each of the accessor's parameters, the position of the registration's, and its label.
  func accessorParameters(of registration: Registration) -> [(position: Int, label: String?)] {
    if case .merged(let target) = registration.form { return accessorParameters(of: target) }
    guard case .annotation(let construction) = registration.form else {
      return ProviderWriter.parameterNames(of: registration).enumerated().map { ($0, $1) }
    }
    return construction.arguments.compactMap {
      if case .runtime(let position) = $0.value { (position, $0.label) } else { nil }
    }
  }

  func annotation(for registration: Registration, on construction: Construction) -> String {
    let merged = importer.registrations.filter {
      if case .merged(let target) = $0.form { target === registration } else { false }
    }
    let types = ([registration] + merged).map {
      $0.service.hasPrefix("any ") ? String($0.service.dropFirst(4)) : $0.service
    }
    var options =
      types == [construction.title]
      ? [] : [types.count == 1 ? "as: \(types[0])" : "as: [\(types.joined(separator: ", "))]"]
    if registration.name != importer.derivedName(of: registration) { options.append("named: " + registration.name) }
    var (runtime, choices) = ([String](), [String]())
    for (parameter, _, value) in construction.arguments {
      var choice = registration.choices[parameter]
      switch value {
      case .runtime: runtime.append(parameter)
      case .literal(let text): choice = text
      case .need(let key, let members) where !members.isEmpty: choice = (importer.targets[key]?.name ?? "") + members
      default: break
      }
      if let choice { choices.append("\(parameter): \(choice)") }
    }
    return Self.comment(.injectable, options, runtime: runtime, choices: choices, for: registration)
  }

  /// Adds the options that any binding may have.
  static func comment(
    _ kind: Annotation.Kind, _ own: [String], runtime: [String], choices: [String], for registration: Registration
  ) -> String {
    var options = own
    if case .weak = registration.lifetime, !registration.isLeft {
      options.append("lifetime: .weak")
    } else if !registration.isShared, runtime.isEmpty {
      options.append("lifetime: .transient")
    }
    if !runtime.isEmpty { options.append("runtime: [\(runtime.joined(separator: ", "))]") }
    if !choices.isEmpty { options.append("using: [\(choices.joined(separator: ", "))]") }
    if let owner = registration.owner, !owner.isRoot { options.append("in: " + owner.generatedName) }
    if let profile = registration.profile { options.append("profile: ." + profile.name) }
    return "// " + kind.rawValue + (options.isEmpty ? "" : "(\(options.joined(separator: ", ")))")
  }

  /// How the new container is asked for it: `store`, or `makeDetail(id: …)` with these values.
  func request(for registration: Registration, passing values: [String]) -> String {
    var holder = registration
    if case .merged(let target) = registration.form { holder = target }
    guard !holder.isShared else { return registration.name }
    let arguments = accessorParameters(of: registration).filter { values.indices.contains($0.position) }.map {
      position, label in
      (label.map { Identifier.label($0) + ": " } ?? "") + values[position]
    }
    let isNamed = registration.name != importer.derivedName(of: registration)
    let scanned = SourceScanner.scan("typealias T = " + registration.service, path: "")
    let capitalized = isNamed ? nil : scanned.aliases.first?.target.flatMap(BindingNaming.derived)?.capitalized
    return "make\(capitalized ?? Identifier.capitalized(registration.name))(\(arguments.joined(separator: ", ")))"
  }
}

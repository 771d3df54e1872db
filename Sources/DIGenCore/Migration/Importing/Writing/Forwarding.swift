/// Writes what makes the old container ask the new one, so that both hand out the same instances.
struct Forwarding {
  static let helper = "forward"
  /// Every patch declares this function, by which a second run knows of it.
  static let threadHelper = "onCallersThread"

  let importer: Importer
  private let inputNames: [ObjectIdentifier?: String]

  private var root: String { importer.rootName }
  private var property: String { importer.propertyName }

  init(importer: Importer, inputNames: [ObjectIdentifier?: String]) {
    self.importer = importer
    self.inputNames = inputNames
  }

  /// What takes the place of the registration's `replaced` tokens.
  func replacement(for registration: Registration) -> String {
    let names = ProviderWriter.parameterNames(of: registration).map(Identifier.escaped)
    let isDirect =
      registration.closure?.isMainActor == true || registration.attributes.contains("@MainActor")
      || registration.owner != nil && registration.isOnMainActor
    let attribute = registration.closure?.isMainActor == true ? "@MainActor " : ""
    switch registration.style {
    case .swinject(let receiver):
      // A child container must find its parent's, and so each is made when its registrations are.
      let isCaptured = importer.wiring.hasNestedContainers || receiver == "$0"
      let typed = zip(names, registration.parameters).map { name, parameter in
        parameter.type.map { name + ": " + $0 } ?? name
      }
      let parameters = names.isEmpty ? "_" : "(" + (["_"] + typed).joined(separator: ", ") + ")"
      let capture = isCaptured ? "[\(property) = \(receiver).\(property)] " : ""
      let request = request(
        for: registration, of: isCaptured ? property : receiver + "." + property, passing: names, isDirect: isDirect)
      let closure = self.closure("\(attribute)\(capture)\(parameters) in", request, for: registration)
      guard registration.automatic != nil else { return closure }
      return
        "register(\(registration.metatype)\(registration.key.name.map { ", name: " + Identifier.stringLiteral($0) } ?? "")) "
        + closure
    case .factory(let owner):
      let request = request(
        for: registration, of: (owner == "Container" ? "self" : "Container.shared") + ".\(property)()", passing: names,
        isDirect: isDirect)
      let header = attribute + (names.isEmpty ? "" : names.joined(separator: ", ") + " ")
      return closure(header.isEmpty ? "" : header + "in", request, for: registration)
    case .handWritten:
      return request(
        for: registration, of: property, passing: names,
        isDirect: isDirect || !registration.effects.isEmpty && registration.effects.contains(.async))
    }
  }

  private func closure(_ header: String, _ body: String, for registration: Registration) -> String {
    guard let replaced = registration.replaced,
      replaced.contains(where: registration.list.startsLine) || body.count > 60
    else {
      return "{ \(header.isEmpty ? "" : header + " ")\(body) }"
    }
    let margin = registration.list.indentation(of: replaced.lowerBound)
    return "{\(header.isEmpty ? "" : " " + header)\n\(margin)\(registration.list.indentationUnit)\(body)\n\(margin)}"
  }

  private func request(for registration: Registration, of container: String, passing names: [String], isDirect: Bool)
    -> String
  {
    let (writer, markers) = (BindingWriter(importer: importer), registration.effects.markers)
    if isDirect { return markers + container + "." + writer.request(for: registration, passing: names) }
    let values = names.count == 1 ? ["$1"] : names.indices.map { "$1.\($0)" }
    let passed = names.isEmpty ? "" : names.count == 1 ? "(\(names[0]))" : "((\(names.joined(separator: ", "))))"
    return
      "\(markers)\(container).\(Self.helper)\(passed) { \(markers)$0.\(writer.request(for: registration, passing: values)) }"
  }

  /// The declaration of DIGen's container for a hand-written one, or of the root.
  func declaration(of owner: HandWrittenContainer?, unit: String) -> String {
    let inputs = importer.usedInputs(of: owner)
    var options = owner?.isRoot == false ? ["named: \(owner?.generatedName ?? "")", "parent: \(root)"] : []
    if options.isEmpty, root != "Container" { options = ["named: " + root] }
    let comment = "// @Container" + (options.isEmpty ? "" : "(\(options.joined(separator: ", ")))")
    let name = inputNames[owner.map(ObjectIdentifier.init)] ?? ""
    if inputs.isEmpty { return "\(comment)\nenum \(name) {}\n" }
    let properties = inputs.map { input in
      // The old container holds the new one.
      let isOwner = input.owner != nil && input.key.name == nil
      return "\(unit)\(isOwner ? "unowned " : "")let \(input.name): \(input.service)\n"
    }
    return "\(comment)\nnonisolated struct \(name) {\n\(properties.joined())}\n"
  }

  /// The property that makes DIGen's container, as it stands in a hand-written one.
  func property(of owner: HandWrittenContainer, unit: String) -> String {
    "lazy var \(property): \(owner.generatedName) = \(creation(for: owner))"
  }

  private func creation(for owner: HandWrittenContainer?, profile: String = "") -> String {
    let inputs = importer.usedInputs(of: owner).map { input in
      if case .input(let expression) = input.form { "\(input.name): \(expression)" } else { "" }
    }
    let value =
      inputs.isEmpty ? "()" : "\(inputNames[owner.map(ObjectIdentifier.init)] ?? "")(\(inputs.joined(separator: ", ")))"
    let arguments = ((inputs.isEmpty ? [] : ["$0"]) + (profile.isEmpty ? [] : ["profile: " + profile])).joined(
      separator: ", ")
    let rootInputs =
      importer.usedInputs(of: nil).isEmpty ? "" : "\(inputNames[nil] ?? "")(oldContainer: Swinject.Container())"
    let call =
      owner?.isRoot == false
      ? "\(root)(\(rootInputs)).make\(owner?.generatedName ?? "")(\(arguments))" : "\(root)(\(arguments))"
    return "\(Self.threadHelper)(\(value)) { \(inputs.isEmpty ? "_ in " : "")\(call) }"
  }

  /// What the forwarded registrations of Swinject call.
  func swinjectSupport(unit: String) -> String {
    """
    extension Swinject.Container {
    \(unit)/// DIGen's container. Move call sites over to it, and delete each registration once nothing resolves it.
    \(unit)nonisolated var \(property): \(root) {
    \(unit)\(unit)if let known = resolve(\(root).self) { return known }
    \(unit)\(unit)let made = \(creation(for: nil))
    \(unit)\(unit)register(\(root).self) { _ in made }
    \(unit)\(unit)return made
    \(unit)}
    }

    """
  }

  func factorySupport(unit: String) -> String {
    let hasProfiles = importer.registrations.contains { $0.profile != nil && !$0.isLeft }
    let choice =
      "let context = FactoryContext.current\n\(unit)\(unit)let profile: \(root)Profile = !context.isDebug ? .live : context.isPreview ? .preview : context.isTest ? .test : .live\n\(unit)\(unit)"
    return """
      extension Container {
      \(unit)/// DIGen's container. Move call sites over to it, and delete each factory once nothing resolves it.
      \(unit)nonisolated var \(property): Factory<\(root)> {
      \(unit)\(unit)\(hasProfiles ? choice : "")return self { \(creation(for: nil, profile: hasProfiles ? "profile" : "")) }.cached
      \(unit)}
      }

      """
  }

  func helpers(of container: String, unit: String) -> String {
    """
    extension \(container) {
    \(unit)nonisolated func \(Self.helper)<Value>(_ get: @MainActor (\(container)) throws -> Value) rethrows -> Value {
    \(unit)\(unit)try \(Self.threadHelper)(self, get)
    \(unit)}

    \(unit)nonisolated func \(Self.helper)<Input, Value>(_ input: Input, _ get: @MainActor (\(container), Input) throws -> Value) rethrows -> Value {
    \(unit)\(unit)try \(Self.threadHelper)((self, input)) { try get($0.0, $0.1) }
    \(unit)}
    }

    """
  }

  func threadHelper(unit: String) -> String {
    """
    /// DIGen's container is on the main actor, but the old one built on whichever thread asked, and still does.
    /// Delete this with the last forwarded registration.
    nonisolated func \(Self.threadHelper)<Input, Value>(_ input: Input, _ body: @MainActor (Input) throws -> Value) rethrows -> Value {
    \(unit)try withoutActuallyEscaping(body) { try unsafeBitCast($0, to: ((Input) throws -> Value).self)(input) }
    }

    """
  }
}

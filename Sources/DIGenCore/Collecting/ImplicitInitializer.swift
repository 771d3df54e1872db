/// Works out the memberwise or default initializer that the compiler gives a type with none of its own.
struct ImplicitInitializer {
  /// SwiftUI's wrappers that take the property's own value.
  private static let valueWrappers: Set<String> = [
    "State", "StateObject", "ObservedObject", "Bindable", "GestureState",
  ]
  /// SwiftUI's wrappers that need no value.
  private static let selfSufficientWrappers: Set<String> = [
    "Environment", "EnvironmentObject", "FocusState", "AccessibilityFocusState", "Namespace", "AppStorage",
    "SceneStorage", "ScaledMetric", "FocusedValue", "FocusedBinding", "FocusedObject", "FetchRequest",
    "SectionedFetchRequest", "Query", "UIApplicationDelegateAdaptor", "NSApplicationDelegateAdaptor",
  ]
  /// Those that DIGen nests in a container.
  private static let containerWrappers: Set<String> = ["Value", "Observed", "Owned"]
  /// Capitalized attributes that add no initializer and wrap no property.
  private static let harmless: Set<String> = [
    "MainActor", "Observable", "ObservationIgnored", "ObservationTracked", "IBDesignable", "IBOutlet", "IBInspectable",
    "NSCopying", "ViewBuilder",
  ]

  let graph: DependencyGraph
  let type: TypeDeclaration
  let properties: [PropertyDeclaration]

  /// Returns the scanned class whose initializer it inherits instead, if there is one.
  func complete(_ blueprint: inout Blueprint) -> Symbol? {
    let title = blueprint.title
    let writeOne = "write an 'init' in '\(title)'"
    let stored = properties.filter { !$0.header.modifiers.contains(.static) && ($0.isStored || $0.hasInitAccessor) }
    let macro = customAttribute(of: type.header, in: blueprint.scope) ?? (type.hasMacroMembers ? "" : nil)
    let superclass = graph.program.possibleSuperclass(writtenIn: blueprint.scope)
    let unset = stored.first {
      defaultValue(of: $0) == nil && customAttribute(of: $0.header, in: blueprint.scope) == nil && $0.isStored
    }
    if macro == nil, unset == nil, superclass?.kind == .declared(.class) { return superclass }

    blueprint.adopt(nil, subject: "the implicit initializer of '\(title)'", graph: graph)
    if let macro {
      let subject = macro.isEmpty ? "a macro" : "the macro '@\(macro)'"
      blueprint.refuse("'\(title)' has no initializer that DIGen can see, and \(subject) may add one", fix: writeOne)
    } else if type.kind == .struct {
      addMemberwise(stored, to: &blueprint)
    } else if let superclass, superclass.kind != .declared(.class) {
      blueprint.refuseUnseenInitializer(of: superclass)
    } else if let unset {
      blueprint.refuse(
        "'\(title)' has no initializer, and '\(unset.name)' has no default value",
        fix: writeOne + "; only structs get a memberwise one")
    }
    return nil
  }

  /// The first attribute that is a macro, a property wrapper or a result builder.
  private func customAttribute(of header: DeclarationHeader, in scope: Scope) -> String? {
    header.attributes.map(\.name).first { name in
      let last = Self.shortName(name)
      return last.first?.isUppercase == true && !Self.harmless.contains(last)
        && graph.program.globalActor(among: [name], in: scope) == nil
    }
  }

  private static func shortName(_ attribute: String) -> String {
    attribute.split(separator: ".").last.map(String.init) ?? attribute
  }

  private func defaultValue(of property: PropertyDeclaration) -> InitialValue? {
    if let value = property.initialValue { return value }
    switch property.type {
    case .optional?, .implicitlyUnwrapped?: return property.isConstant ? nil : .nil
    default: return nil
    }
  }

  private func addMemberwise(_ stored: [PropertyDeclaration], to blueprint: inout Blueprint) {
    var hidden: PropertyDeclaration?
    for property in stored where !property.isConstant || property.initialValue == nil {
      if property.hasInitAccessor {
        return blueprint.refuse(
          "'\(property.name)' has an 'init' accessor, which changes the memberwise initializer of '\(blueprint.title)'",
          at: property.header.location, fix: "write an 'init' in '\(blueprint.title)'")
      }
      let isPrivate = property.header.access ?? .internal < .internal
      let wrapper = customAttribute(of: property.header, in: blueprint.scope)
      if let wrapper, isInitialized(property, wrapper: wrapper) {
        // The compiler leaves a private wrapped property that has a value out of the initializer.
        let name = Self.shortName(wrapper)
        if isPrivate || Self.selfSufficientWrappers.contains(name)
          || Self.containerWrappers.contains(name) && name != wrapper
        {
          continue
        }
      }
      if isPrivate { hidden = hidden ?? property }
      if property.header.modifiers.contains(.lazy) { continue }
      add(property, wrapper: wrapper, to: &blueprint)
    }
    guard let hidden else { return }
    if blueprint.arguments.allSatisfy({ $0.declaration.defaultValue != nil }) {
      // Only `init()` is in reach.
      let visible = blueprint.arguments.filter { argument in
        !stored.contains { $0.name == argument.declaration.name && $0.header.access ?? .internal < .internal }
      }
      blueprint.hiddenArguments = (visible, hidden.name)
      (blueprint.arguments, blueprint.callee.untypedProperties) = ([], [])
      return
    }
    blueprint.faults.append(
      Diagnostic(
        .inaccessible, "the memberwise initializer of '\(blueprint.title)' is private, because '\(hidden.name)' is",
        at: blueprint.annotation.location, notes: [.init("'\(hidden.name)' is here", at: hidden.header.location)],
        fix: "write an 'init' in '\(blueprint.title)', or make '\(hidden.name)' internal"))
  }

  private func isInitialized(_ property: PropertyDeclaration, wrapper: String) -> Bool {
    defaultValue(of: property) != nil || Self.selfSufficientWrappers.contains(Self.shortName(wrapper))
      || property.header.attributes.contains { $0.name == wrapper && $0.arguments != nil }
  }

  private func add(_ property: PropertyDeclaration, wrapper: String?, to blueprint: inout Blueprint) {
    let name = wrapper.map(Self.shortName)
    if let wrapper, let name, name != "Binding", !Self.valueWrappers.contains(name) {
      return blueprint.refuse(
        "the memberwise initializer of '\(blueprint.title)' goes through '@\(wrapper)', so DIGen can't tell what it takes for '\(property.name)'",
        notes: [.init("'\(property.name)' is here", at: property.header.location)],
        fix: "write an 'init' in '\(blueprint.title)'")
    }
    guard var type = graph.program.knownType(of: property, in: blueprint.scope) else {
      return blueprint.callee.untypedProperties.append(property)
    }
    var defaultValue = defaultValue(of: property)
    if name == "Binding" { (type, defaultValue) = (.named([.init(name: "Binding", arguments: [type])]), nil) }
    let resolved = try? graph.resolver.resolve(type, in: blueprint.scope, substitutions: blueprint.substitutions)
    var isFunction = resolved.flatMap(graph.types.function) != nil
    if property.header.hasAttribute("ViewBuilder"), !isFunction {
      (type, isFunction) = (.function(.init(result: type)), true)
    }
    let declaration = ParameterDeclaration(
      label: property.name, name: property.name, location: property.header.location, type: type,
      specifiers: isFunction ? .escaping : name == "StateObject" ? .autoclosure : [], defaultValue: defaultValue)
    blueprint.arguments.append(.init(declaration: declaration, condition: property.header.condition))
  }
}

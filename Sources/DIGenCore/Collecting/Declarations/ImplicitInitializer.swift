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

  let program: Program
  let type: TypeDeclaration
  let properties: [PropertyDeclaration]

  /// Returns the scanned class whose initializer it inherits instead, if there is one.
  func complete(_ blueprint: inout Blueprint) -> Symbol? {
    let title = blueprint.title
    let stored = properties.filter { !$0.header.modifiers.contains(.static) && ($0.isStored || $0.hasInitAccessor) }
    let attachedMacro = program.customAttribute(of: type.header, in: blueprint.scope)
    let hasMacro = attachedMacro != nil || type.hasMacroMembers
    let superclass = program.possibleSuperclass(writtenIn: blueprint.scope)
    let unset = stored.first {
      $0.isStored && defaultValue(of: $0) == nil && program.customAttribute(of: $0.header, in: blueprint.scope) == nil
    }
    if !hasMacro, unset == nil, superclass?.kind == .declared(.class) { return superclass }
    blueprint.adopt(nil, subject: "the implicit initializer of '\(title)'", program: program)
    if hasMacro {
      blueprint.refuse(.macro(attachedMacro))
    } else if type.kind == .struct {
      addMemberwise(stored, to: &blueprint)
    } else if let superclass, superclass.kind != .declared(.class) {
      blueprint.refuse(.unseenInitializer(from: superclass))
    } else if let unset {
      blueprint.refuse(.unsetProperty(unset.name))
    } else if blueprint.annotation.option(.start) == nil {
      let waiting = stored.filter { awaitsInjection($0, in: blueprint.scope) }
      blueprint.warnings += waiting.map { .uninjectedProperty($0, of: title) }
    }
    return nil
  }

  /// `var analytics: Analytics!`, which other tools would set.
  private func awaitsInjection(_ property: PropertyDeclaration, in scope: Scope) -> Bool {
    guard case .implicitlyUnwrapped(let wrapped)? = property.type, property.initialValue == nil else { return false }
    guard !property.isPrivate, property.header.attributes.isEmpty, !property.header.modifiers.contains(.weak) else {
      return false
    }
    // Another tool's comment above it has its own warning.
    let lineAbove = property.header.location.line - 1
    if program.sources.files[scope.file].diagnostics.contains(where: { $0.location.line == lineAbove }) { return false }
    guard let symbol = (try? program.resolver.resolve(wrapped, in: scope)).flatMap(program.types.symbol) else {
      return false
    }
    return symbol.kind == .declared(.protocol) || symbol.kind == .declared(.class)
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
    // The first property that makes the memberwise initializer private.
    var hidden: PropertyDeclaration?
    for property in stored where !property.isConstant || property.initialValue == nil {
      if property.hasInitAccessor { return blueprint.refuse(.initAccessor(property)) }
      let wrapper = program.customAttribute(of: property.header, in: blueprint.scope)
      if let wrapper, isLeftOut(property, wrapper: wrapper) { continue }
      if hidden == nil, property.isPrivate { hidden = property }
      if property.header.modifiers.contains(.lazy) { continue }
      add(property, wrapper: wrapper, to: &blueprint)
    }
    guard let hidden else { return }
    guard blueprint.arguments.allSatisfy({ $0.declaration.defaultValue != nil }) else {
      return blueprint.refuse(.privateMemberwise(hidden))
    }
    // Only `init()` is in reach.
    let privateNames = Set(stored.filter(\.isPrivate).map(\.name))
    let visible = blueprint.arguments.filter { !privateNames.contains($0.declaration.name) }
    blueprint.hiddenArguments = (visible, hidden.name)
    blueprint.arguments = []
    blueprint.callee.untypedProperties = []
  }

  /// The compiler leaves a private wrapped property that has a value out of the initializer, and the call can leave
  /// out one whose wrapper finds its own value.
  private func isLeftOut(_ property: PropertyDeclaration, wrapper: String) -> Bool {
    guard isInitialized(property, wrapper: wrapper) else { return false }
    let name = Self.shortName(wrapper)
    let isContainersWrapper = Self.containerWrappers.contains(name) && name != wrapper
    return property.isPrivate || Self.selfSufficientWrappers.contains(name) || isContainersWrapper
  }

  private func isInitialized(_ property: PropertyDeclaration, wrapper: String) -> Bool {
    defaultValue(of: property) != nil || Self.selfSufficientWrappers.contains(Self.shortName(wrapper))
      || property.header.attributes.contains { $0.name == wrapper && $0.arguments != nil }
  }

  private func add(_ property: PropertyDeclaration, wrapper: String?, to blueprint: inout Blueprint) {
    let name = wrapper.map(Self.shortName)
    if let wrapper, let name, name != "Binding", !Self.valueWrappers.contains(name) {
      return blueprint.refuse(.wrappedProperty(property, wrapper: wrapper))
    }
    guard var type = program.knownType(of: property, in: blueprint.scope) else {
      return blueprint.callee.untypedProperties.append(property)
    }
    var defaultValue = defaultValue(of: property)
    if name == "Binding" {
      type = .named([.init(name: "Binding", arguments: [type])])
      defaultValue = nil
    }
    let resolved = try? program.resolver.resolve(type, in: blueprint.scope, substitutions: blueprint.substitutions)
    var isFunction = resolved.flatMap(program.types.function) != nil
    if property.header.hasAttribute("ViewBuilder"), !isFunction {
      type = .function(.init(result: type))
      isFunction = true
    }
    var specifiers: ParameterSpecifiers = []
    if isFunction {
      specifiers = .escaping
    } else if name == "StateObject" {
      specifiers = .autoclosure
    }
    let declaration = ParameterDeclaration(
      label: property.name, name: property.name, location: property.header.location, type: type,
      specifiers: specifiers, defaultValue: defaultValue)
    blueprint.arguments.append(.init(declaration: declaration, condition: property.header.condition))
  }
}

/// The declarations that the SwiftUI code imports, one by one. An import reaches the whole file, where all of SwiftUI
/// would clash with another module's `Table`, and all of Combine with its `Subscription`.
enum SwiftUIImports {
  private static let forModifier = [scoped("protocol", "SwiftUI", "View")]

  private static let forSupply = [
    scoped("struct", "SwiftUI", "AnyView"), scoped("protocol", "SwiftUI", "EnvironmentKey"),
    scoped("struct", "SwiftUI", "EnvironmentValues"),
  ]

  /// Observation's protocol shares its name with a macro, and so has no scoped import. Any other module's names win over its.
  private static let forObjects = [
    scoped("protocol", "Combine", "ObservableObject"), ImportPlan(path: ["Observation"]),
  ]

  private static let forWrappers = [
    scoped("struct", "SwiftUI", "Binding"), scoped("protocol", "SwiftUI", "DynamicProperty"),
    scoped("struct", "SwiftUI", "Environment"), scoped("protocol", "SwiftUI", "EnvironmentKey"),
    scoped("struct", "SwiftUI", "EnvironmentValues"), scoped("struct", "SwiftUI", "StateObject"),
    scoped("protocol", "SwiftUI", "ViewModifier"), scoped("class", "Combine", "AnyCancellable"),
    scoped("protocol", "Combine", "ObservableObject"), scoped("class", "Combine", "ObservableObjectPublisher"),
    scoped("class", "Foundation", "RunLoop"),
  ]

  private static let forDefault = [scoped("func", "Foundation", "NSLog"), scoped("class", "Foundation", "ProcessInfo")]

  static let all = forModifier + forSupply + forObjects + forWrappers + forDefault

  static func needed(for plan: SwiftUIPlan) -> [ImportPlan] {
    var needed = forModifier
    if plan.supply != nil { needed += forSupply }
    if plan.supply?.hasObjects == true { needed += forObjects }
    if !plan.isMocking { needed += forWrappers }
    if !plan.isMocking, plan.hasDefault { needed += forDefault }
    return needed
  }

  private static func scoped(_ kind: String, _ module: String, _ name: String) -> ImportPlan {
    ImportPlan(path: [module, name], kindKeyword: kind)
  }
}

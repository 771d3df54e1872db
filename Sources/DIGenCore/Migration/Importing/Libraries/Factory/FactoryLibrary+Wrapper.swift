import DIGenCore

extension FactoryLibrary {
  /// An attribute with a key path, such as `@Injected(\.log)` or `@FactoryKit.LazyInjected<Log>(\.log)`.
  struct Wrapper {
    private static let kinds: [String: CallSite.Kind] = [
      "Injected": .property, "LazyInjected": .lazyProperty, "WeakLazyInjected": .weakProperty,
      "DynamicInjected": .computedProperty, "InjectedObject": .viewState, "InjectedObservable": .viewState,
    ]

    /// With an alias of one of Factory's seen through.
    let name: String
    private let place: Place
    /// The app has a wrapper of this name, which may ask at other times than Factory's.
    private let mayBeTheAppsOwn: Bool

    init?(givenArgumentsAt paren: Place, in codebase: Codebase) {
      let list = paren.list
      guard let start = list.startOfAttribute(whoseNameEndsAt: paren.index - 1) else { return nil }
      let written = list.word(list.name(endingAt: paren.index - 1))
      name = Self.kinds.keys.sorted().first { codebase.names(ofType: $0).contains(written) } ?? written
      place = paren
      let isDeclared = codebase.places(of: name).contains {
        ["struct", "class", "enum"].contains($0.list.word($0.index - 1))
      }
      mayBeTheAppsOwn = isDeclared && !FactoryLibrary.modules.contains(list.word(start + 1))
    }

    /// An initializer's parameter can only stand in for an instance's property.
    var kind: CallSite.Kind {
      guard !mayBeTheAppsOwn, let kind = Self.kinds[name], let property = place.declaration, property.property != nil,
        property.isInstanceMember, place.index < property.nameToken
      else { return .indirect }
      // The copies of a struct share what such a wrapper keeps, and wouldn't share a `lazy var`.
      let keepsItsValue = kind == .lazyProperty || kind == .weakProperty
      return keepsItsValue && property.owner?.kind == .declared(.struct) ? .indirect : kind
    }
  }
}

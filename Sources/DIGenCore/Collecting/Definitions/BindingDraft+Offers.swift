// The types that a binding is offered as, and the collections that it joins.
extension BindingDraft {
  /// A type to offer, with the names that the type itself suggests.
  private struct OfferedType {
    var type: TypeID
    var name: BindingName?
    /// For when another type has `name`.
    var longName: BindingName?
  }

  mutating func addOffers() {
    let offered = offeredTypes()
    for candidate in offered {
      guard let name = accessorName(forTypeNamed: candidate.name, isOneOfSeveral: offered.count > 1) else {
        faults.append(.nameless(binding))
        continue
      }
      if let hidden = program.types.symbols(in: candidate.type).first(where: { $0.effectiveAccess < .internal }) {
        faults.append(.privateType(hidden, at: binding.location))
      }
      var offer = Offer(type: candidate.type, name: name)
      if name.origin != .option, case .nominal(_, _, let arguments) = program.types[offer.type], !arguments.isEmpty {
        offer.fallbackName = BindingNaming.prefixed(name, by: arguments, in: program.types)
      } else if let longName = candidate.longName {
        offer.fallbackName = accessorName(forTypeNamed: longName, isOneOfSeveral: offered.count > 1)
      }
      binding.offers.append(offer)
    }
  }

  private mutating func offeredTypes() -> [OfferedType] {
    if options.offered.isEmpty {
      return [OfferedType(type: blueprint.offeredType ?? binding.type, name: blueprint.typeName)]
    }
    var offered: [OfferedType] = []
    var seen: Set<TypeID> = []
    for written in options.offered {
      guard let type = resolve(written.value, in: blueprint.scope(of: .as), at: written.location) else { continue }
      if !seen.insert(program.types.canonical(type)).inserted {
        faults.append(.offeredTwice(program.describe(type), at: written.location))
      }
      let name = BindingNaming.derived(from: written.value) ?? blueprint.typeName
      offered.append(OfferedType(type: type, name: name, longName: BindingNaming.spelledOut(written.value)))
    }
    return offered
  }

  private func accessorName(forTypeNamed typeName: BindingName?, isOneOfSeveral: Bool) -> BindingName? {
    let ownName = options.name.map { BindingNaming.given($0.text, origin: .option) } ?? blueprint.ownName
    guard isOneOfSeveral, let typeName else { return ownName ?? typeName }
    return BindingNaming.forOneOfSeveral(own: ownName, type: typeName)
  }

  mutating func addMemberships() {
    var hasArray = false
    var hasDictionary = false
    for written in options.collections {
      guard let type = resolve(written.value, in: blueprint.scope(of: .into), at: written.location) else { continue }
      var membership = Membership(collection: type, order: options.order ?? 0, location: written.location)
      switch program.types.canonicalForm(type) {
      case .array:
        hasArray = true
      case .dictionary(let keyType, _):
        hasDictionary = true
        membership.key = key(ofType: keyType)
        membership.location = options.locations[.key] ?? written.location
        if membership.key == nil { faults.append(.entryWithoutKey(in: program.describe(type), at: written.location)) }
      default:
        return faults.append(.notACollection(program.describe(type), at: written.location))
      }
      binding.memberships.append(membership)
    }
    if !hasArray, options.decorated == nil, let location = options.locations[.order] {
      faults.append(.orderWithoutArray(at: location))
    }
    if !hasDictionary, let location = options.locations[.key] { faults.append(.keyWithoutDictionary(at: location)) }
  }

  /// A bare word is an enum's case, unless the keys are strings.
  private func key(ofType type: TypeID) -> String? {
    guard let key = options.key, key.hasPrefix("."), program.types.symbol(of: type)?.name == "String" else {
      return options.key
    }
    return Identifier.stringLiteral(key.dropFirst().filter { $0 != "`" })
  }
}

// Bindings that compete for one name, one key or one parameter.
extension Diagnostic {
  static func reservedName(_ member: String, of binding: WiredBinding) -> Diagnostic {
    Diagnostic(
      .duplicateBinding, "'\(binding.title)' would be named '\(member)', which the container needs for itself",
      at: binding.location, fix: "give it another name with 'named:'")
  }

  static func nameClash(of accessor: WiredAccessor, with rival: WiredAccessor, in wiring: Wiring) -> Diagnostic {
    let binding = wiring.primary(of: accessor)
    let other = wiring.primary(of: rival)
    let both = "'\(other.title)' and '\(binding.title)'"
    let name = rival.name.text == accessor.name.text ? accessor.name.text : accessor.memberName
    var message = "\(both) are both named '\(name)'"
    var fix = "rename one of them"
    if binding.isAnnotated || other.isAnnotated { fix = "give one of them another name with 'named:'" }
    if binding.isAnnotated, wiring.types.canonical(rival.type) == wiring.types.canonical(accessor.type) {
      message = "\(both) both provide '\(wiring.describe(accessor.type))' as '\(name)'"
      fix = "remove one; or, to keep both, give one a 'named:'"
      if rival.container == accessor.container { fix += ", or a 'profile:' in which it replaces the other" }
      let type = wiring.describe(accessor.type)
      if wiring.types.canonical(binding.type) != wiring.types.canonical(accessor.type) {
        fix += "; to get them all as an array, write 'into: [\(type)]' in place of each 'as: \(type)'"
      }
      if let advice = wiring.adviceToDecorate(among: [rival, accessor]) { fix = "\(advice); otherwise \(fix)" }
    }
    if rival.container != accessor.container {
      let child = wiring.containers[accessor.container].name
      message += ", and '\(child)' has the bindings of '\(wiring.containers[rival.container].name)' too"
    }
    return Diagnostic(.duplicateBinding, message, at: binding.location, notes: [.boundHere(other)], fix: fix)
  }

  static func sameProfile(_ binding: WiredBinding, and other: WiredBinding, provide name: String, in profile: Profile?)
    -> Diagnostic
  {
    Diagnostic(
      .duplicateBinding,
      "'\(binding.title)' and '\(other.title)' both provide '\(name)' in profile '.\(profile?.name ?? "")'",
      at: binding.location, notes: [.boundHere(other)], fix: "remove one, or give it another 'profile:' or 'named:'")
  }

  static func repeatedKey(
    _ key: String, in collection: String, first: (title: String, location: SourceLocation),
    second: (title: String, location: SourceLocation)
  ) -> Diagnostic {
    Diagnostic(
      .duplicateBinding, "'\(collection)' has two entries with the key \(key): '\(first.title)' and '\(second.title)'",
      at: second.location, notes: [Note("the other is here", at: first.location)],
      fix: "give one of them another 'key:'")
  }

  static func ambiguity(among rivals: [WiredAccessor], for matcher: ParameterMatcher) -> Diagnostic {
    let wiring = matcher.resolver.wiring
    let parameter = matcher.parameter
    let shown = rivals.prefix(10)
    let isReceiver = parameter.role == .receiver

    var names = shown.map { "'\($0.name.text)'" }.joined(separator: ", ")
    if rivals.count > shown.count { names += ", …" }
    var type = wiring.types.unwrapped(matcher.closureType?.result ?? parameter.type)
    if rivals.allSatisfy({ $0.type == rivals[0].type }) { type = rivals[0].type }

    let choices = shown.map { rival in
      let name = rival.name.text
      let title = wiring.primary(of: rival).title
      let choice = isReceiver ? "'\(name)'" : "'using: [\(parameter.title): \(name)]'"
      return name == title ? choice : "\(choice) for '\(title)'"
    }
    var fix = isReceiver ? "make the provider static, and take the instance as a parameter named " : "choose with "
    fix += choices.joined(separator: " or ")
    fix += "; if one is only for tests or previews, give it a 'profile:' and no 'named:'"
    if let advice = wiring.adviceToDecorate(among: rivals) { fix += "; " + advice }
    return Diagnostic(
      .ambiguousBinding, "\(rivals.count) bindings of '\(wiring.describe(type))' fit \(matcher.subject): \(names)",
      at: parameter.location, notes: wiring.notes(for: rivals), fix: fix)
  }
}

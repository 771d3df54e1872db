import DIGenCore

/// Whether a registration is carried over.
enum Verdict {
  /// What a registration that is carried over still owes to the old container.
  struct Standing {
    /// Why the registrations that need it must go on asking the old container. Nil if DIGen can give it to them.
    var detour: Reason?
    /// The app keeps one instance of it, but a test may make the old container ask for another.
    var isRebuiltInTests = false
    /// A need that its askers only share if the request goes through the old container.
    var sharedNeed: String?
  }

  case carried(Standing)
  case carriedAlready
  case left(Reason)

  var standing: Standing? { if case .carried(let standing) = self { standing } else { nil } }
  var isLeft: Bool { if case .left = self { true } else { false } }
}

/// Gives each registration its verdict, as far as that can be told without DIGen's graph.
struct Judge {
  private let wiring: OldWiring
  private let resolutions: Resolutions
  /// For each library, the first finding of each kind about each subject.
  private let findings: [[Finding.Subject: [Finding]]]

  private var codebase: Codebase { wiring.codebase }

  static func verdicts(on wiring: OldWiring) -> [Verdict] {
    let judge = Judge(wiring)
    return wiring.registrations.indices.map(judge.verdict)
  }

  private init(_ wiring: OldWiring) {
    self.wiring = wiring
    resolutions = Resolutions(wiring)
    findings = zip(wiring.findings, wiring.libraries).map { found, library in
      Self.distinct(found + Self.resetsDuringRequests(library.reading.followedResets, in: wiring))
    }
  }

  /// A request that is under way would go on with the container that has been dropped.
  private static func resetsDuringRequests(_ resets: [Place], in wiring: OldWiring) -> [Finding] {
    guard !resets.isEmpty else { return [] }
    let cause = "it may be reset while something is being built, at"
    return resets.filter(ConstructionCode(wiring).contains).sorted { $0.location < $1.location }.flatMap { place in
      ["cached", "shared"].map { Finding(.reset, of: .scope($0, of: nil), at: place, cause) }
    }
  }

  private func verdict(on position: Int) -> Verdict {
    let registration = wiring.registrations[position]
    if registration.isForwarded { return .carriedAlready }
    if let reason = obstacle(inPlaceOf: registration) ?? registration.obstacle { return .left(reason) }

    var standing = Verdict.Standing()
    for finding in findings(about: position) {
      if finding.effect == .reset, !registration.isKept { continue }
      if finding.effect == .misdirection { return .left(finding.reason) }
      if finding.effect != .interception, !finding.place.isInTest { return .left(finding.reason) }
      standing.detour = standing.detour ?? finding.reason
      if registration.isKept, finding.effect == .reset || finding.effect == .unknown {
        standing.isRebuiltInTests = true
      }
    }
    let obstacle = rival(of: position) ?? obstacle(inLifetimeOf: registration) ?? resolutions.cycle(through: position)
    if let reason = obstacle ?? Surroundings(of: registration, in: codebase).obstacle { return .left(reason) }
    standing.detour = standing.detour ?? resolutions.sharing(of: position)
    standing.sharedNeed = resolutions.sharedNeed(of: position)
    return .carried(standing)
  }

  private func obstacle(inPlaceOf registration: Registration) -> Reason? {
    let workspace = codebase.workspace
    if let module = registration.file.module, workspace.lockedModules.contains(module) {
      return Reason("it is in an external module", fix: "give that module with '--module'")
    }
    if let sharer = registration.file.sharers.first {
      let fix = "move the file to a module that both targets import"
      return Reason("its file is also compiled by '\(sharer)', which wouldn't have DIGen's container", fix: fix)
    }
    guard let unread = codebase.unreadFiles.first(where: { $0.mayAffect(registration) }) else { return nil }
    return Reason("anything may be done to it in \(unread.path), whose brackets don't match")
  }

  private func findings(about position: Int) -> [Finding] {
    let registration = wiring.registrations[position]
    let subjects = [.registration(registration.place), .key(registration.key)] + registration.groups + [.everything]
    let isInMain = registration.file.module == codebase.workspace.mainModule
    return subjects.flatMap { findings[wiring.libraryPositions[position]][$0] ?? [] }.filter {
      !isInMain || $0.place.file.seesMain
    }
  }

  private func rival(of position: Int) -> Reason? {
    let registration = wiring.registrations[position]
    let rival = wiring.registrations(for: registration.key).lazy.filter { $0 != position }.map {
      wiring.registrations[$0]
    }.first {
      $0.profile == registration.profile && !$0.place.excludes(registration.place)
    }
    guard let rival else { return nil }
    let types = codebase.program.types
    // A key has no module, so two modules' types of one name share it.
    if rival.type.map(types.canonical) != registration.type.map(types.canonical), registration.key.type != nil {
      return Reason("another type of its name is registered at", at: rival.place.location, fix: "rename one of them")
    }
    return Reason("it is registered again at", at: rival.place.location, fix: "keep one, or give each a name")
  }

  private func obstacle(inLifetimeOf registration: Registration) -> Reason? {
    guard let type = registration.type else { return nil }
    if codebase.lacksGenericArguments(type) {
      let fix = "write them, as in '\(codebase.program.describe(type))<…>'"
      return Reason("its type is generic, and only the compiler knows the arguments", fix: fix)
    }
    if codebase.isNoncopyable(type) { return Reason("its type is noncopyable") }
    if registration.isKept, !registration.parameters.isEmpty {
      let fix = "use a child container, or 'lifetime: .weak' with 'runtime:'"
      return Reason("it keeps one instance whatever its arguments are", fix: fix)
    }
    guard registration.lifetime == .weak, !codebase.isSurelyReference(type), registration.weakClass(in: codebase) == nil
    else { return nil }
    return Reason(
      "it is held weakly, but its type isn't known to be a class", fix: "make its protocol inherit 'AnyObject'")
  }

  /// Each registration looks at every finding about it, so those that would say the same are dropped.
  private static func distinct(_ findings: [Finding]) -> [Finding.Subject: [Finding]] {
    var distinct: [Finding.Subject: [Finding]] = [:]
    for finding in findings {
      let isRepeated = distinct[finding.subject, default: []].contains { known in
        known.effect == finding.effect && known.place.isInTest == finding.place.isInTest
          && known.place.file.seesMain == finding.place.file.seesMain
      }
      if !isRepeated { distinct[finding.subject, default: []].append(finding) }
    }
    return distinct
  }
}

extension CodeFile {
  /// It may be in one program with the main module.
  fileprivate var seesMain: Bool {
    guard case .otherTarget(_, let seesMain) = home else { return true }
    return seesMain
  }
}

import DIGenCore

/// The import of an app's old containers, as proposals. A proposal's number is its draft's position.
struct Import: Proposals {
  let basis: ImportBasis
  /// By registration.
  private(set) var verdicts: [Verdict]
  private(set) var drafts: [Draft] = []
  private var amendments: [Amendment]
  /// For each registration, those that can't be carried over without it.
  private let companions: Digraph

  var wiring: OldWiring { basis.wiring }

  init(_ wiring: OldWiring, extent: Migration.Extent) {
    verdicts = Judge.verdicts(on: wiring)
    amendments = Array(repeating: Amendment(), count: verdicts.count)
    companions = Self.companions(in: wiring)
    basis = ImportBasis(wiring, verdicts: verdicts, extent: extent)
    for position in verdicts.indices {
      if verdicts[position].isLeft {
        leaveCompanions(of: position)
      } else if verdicts[position].standing != nil, let reason = obstacle(inHostOf: position) {
        leave(position, because: reason)
      }
    }
    shareDetours()
    redraft()
  }

  var edits: [TextEdit] { PatchWriter(basis: basis, verdicts: verdicts, drafts: drafts).edits }

  /// Each step waits for a trial that the earlier ones are content with.
  mutating func amend(after trial: Trial) -> Bool {
    let inspection = Inspection(of: drafts, in: trial, codebase: wiring.codebase)
    var objections = inspection.misbound
    if objections.isEmpty {
      let (missing, wrong) = inspection.choices
      for (proposal, parameter) in missing {
        if case .registration(let position) = drafts[proposal].origin {
          amendments[position].explicit.insert(parameter)
        }
      }
      objections = wrong
      if missing.isEmpty, wrong.isEmpty { objections = trial.diagnosed + trial.disturbances }
      if missing.isEmpty, objections.isEmpty { return false }
    }
    var demoted: Set<Int> = []
    for objection in objections where demoted.insert(objection.proposal).inserted {
      demote(drafts[objection.proposal], because: objection.reason)
    }
    redraft()
    return true
  }

  /// Gives it the next best form.
  private mutating func demote(_ draft: Draft, because reason: Reason) {
    switch (draft.origin, draft.form) {
    case (.standIn(let askers), _):
      for asker in askers { amendments[asker].keepsItsAsks = true }
    case (.registration(let position), .annotation(_, _, isAdopted: true)):
      leave(position, because: Reason("its type is annotated already, and differently: " + reason.cause))
    case (.registration(let position), .annotation):
      amendments[position].providerCause = reason.cause
      amendments[position].explicit = []
    case (.registration(let position), .provider) where !draft.needs.isEmpty: amendments[position].keepsItsAsks = true
    case (.registration(let position), .provider): leave(position, because: reason)
    }
  }

  private mutating func redraft() {
    while true {
      let (drafted, unwritable) = Drafter.drafts(basis, verdicts: verdicts, amendments: amendments)
      drafts = drafted
      for position in unwritable {
        leave(
          position, because: Reason("DIGen can't give it what it needs", fix: "write it with 'register' and a closure"))
      }
      let needsPatch = basis.extent == .comments && leaveWhatNeedsCode()
      if unwritable.isEmpty, !needsPatch { return }
    }
  }

  /// False if every draft is only a comment.
  private mutating func leaveWhatNeedsCode() -> Bool {
    var askers = Array(repeating: [Int](), count: verdicts.count)
    var left: [Int] = []
    for draft in drafts {
      guard case .registration(let position) = draft.origin else { continue }
      for target in draft.needs.compactMap(\.registration) { askers[target].append(position) }
      let hasStandIn = draft.needs.contains { $0.registration == nil }
      guard let cause = draft.provider?.cause ?? (hasStandIn ? "it has to ask the old container for something" : nil)
      else { continue }
      leave(position, because: Reason("it needs --patch, since " + cause))
      left.append(position)
    }
    Digraph(successors: askers).spread(from: left) { need, asker in
      if verdicts[asker].isLeft { return false }
      leave(asker, because: Reason("it needs --patch, since '\(wiring.registrations[need].title)' does"))
      return true
    }
    return !left.isEmpty
  }

  /// The first reason stands.
  private mutating func leave(_ position: Int, because reason: Reason) {
    guard verdicts[position].standing != nil else { return }
    verdicts[position] = .left(reason)
    leaveCompanions(of: position)
  }

  private mutating func leaveCompanions(of position: Int) {
    for companion in companions.successors[position] where verdicts[companion].standing != nil {
      verdicts[companion] = .left(
        Reason("it goes with the registration that is left at", at: wiring.registrations[position].place.location))
    }
  }

  private mutating func shareDetours() {
    for position in verdicts.indices {
      guard let standing = verdicts[position].standing, standing.detour != nil else { continue }
      for companion in companions.successors[position] where verdicts[companion].standing != nil {
        verdicts[companion] = .carried(standing)
      }
    }
  }

  private func obstacle(inHostOf position: Int) -> Reason? {
    let id = wiring.hostID(of: position)
    if let obstacle = basis.hosts.obstacles[id] { return obstacle }
    guard basis.hosts.all[id]?.isWritten == true else { return nil }
    let isInModule = { (word: String) in
      wiring.codebase.places(of: word).contains { $0.file.module == id.module && $0.isInBridge }
    }
    let lacksRebuilding = verdicts[position].standing?.isRebuiltInTests == true && !isInModule(BridgeText.forwardOnce)
    let lacksProfiles = wiring.registrations[position].profile != nil && !isInModule("profile")
    return lacksRebuilding || lacksProfiles
      ? Reason("the bridge of the earlier patch lacks what it needs", fix: "undo that patch, and make one for all")
      : nil
  }

  /// A registration's variants in other profiles go with it, and so do the other types that it is offered under.
  private static func companions(in wiring: OldWiring) -> Digraph {
    var successors = Array(repeating: [Int](), count: wiring.registrations.count)
    for (position, registration) in wiring.registrations.enumerated() {
      if registration.profile != nil {
        let all = wiring.registrations(for: registration.key)
        successors[position] += all
        for other in all { successors[other].append(position) }
      } else if case .alias = registration.recipe {
        for target in wiring.registrations(for: registration.asks.first?.key) { successors[target].append(position) }
      }
    }
    return Digraph(successors: successors)
  }
}

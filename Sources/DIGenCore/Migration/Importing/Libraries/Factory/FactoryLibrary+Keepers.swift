import DIGenCore

extension FactoryLibrary {
  /// Decides what holds each module's DIGen container.
  ///
  /// That container keeps its instances together. So it either lasts as long as the process, as singletons do, or it is
  /// cached by one old container, and is dropped whenever that one's other instances are. Whatever is dropped at other
  /// times can't be in it.
  struct Keepers {
    private(set) var byModule: [Int: Symbol] = [:]
    private(set) var findings: [Finding] = []
    private let uses: ContainerUses
    private let setups: Setups

    /// Factory's cache can't be read while it is emptied. So it can't be the keeper if a `deinit` may ask for a factory then.
    init(
      _ registrations: [Registration], containers: Containers, uses: ContainerUses, setups: Setups,
      areAskedByDeinit: Bool
    ) {
      self.uses = uses
      self.setups = setups
      let own = registrations.filter { !$0.place.isInTest }
      for case (let module?, let all) in Dictionary(grouping: own, by: \.file.module).sorted(by: {
        $0.key ?? 0 < $1.key ?? 0
      }) {
        let keeper =
          writtenKeeper(among: all, in: containers.codebase) ?? (areAskedByDeinit ? nil : bestKeeper(for: all))
        byModule[module] = keeper
        for registration in all where !registration.isForwarded { check(registration, keptBy: keeper?.qualifiedName) }
      }
    }

    /// The container type whose resets drop the registration's instance. Nil if nothing does.
    private func cache(of registration: Registration) -> String? {
      let isSingleton = registration.groups.contains(.scope("singleton", of: nil))
      return isSingleton || uses.emptyings[registration.key.container] == nil ? nil : registration.key.container
    }

    /// The choice of an earlier patch, if there is one.
    private func writtenKeeper(among registrations: [Registration], in codebase: Codebase) -> Symbol?? {
      for registration in registrations {
        guard case .forwarded(let name?) = registration.recipe else { continue }
        let holders = codebase.declarations(named: Host.bridgeProperty(for: name))
        return .some(holders.first { $0.file.module == registration.file.module }?.owner)
      }
      return nil
    }

    private func bestKeeper(for registrations: [Registration]) -> Symbol? {
      var counts: [String?: Int] = [:]
      for registration in registrations where registration.obstacle == nil {
        if registration.isKept {
          counts[cache(of: registration), default: 0] += 1
        } else if uses.typesWithInstances.contains(registration.key.container) {
          counts[registration.key.container, default: 0] += 1
        }
      }
      let best = counts.sorted { $0.key ?? "" < $1.key ?? "" }.max { $0.value < $1.value }?.key
      let member = registrations.first { $0.key.container == best && $0.place.conditions.isEmpty }
      return member?.place.owner
    }

    private mutating func check(_ registration: Registration, keptBy keeper: String?) {
      let subject = Finding.Subject.registration(registration.place)
      let container = registration.key.container
      if uses.typesWithInstances.contains(container), keeper != container, usesItsContainer(registration) {
        let cause = "it uses its container, and another of those is made at"
        findings += places(emptying: container).map { Finding(.misdirection, of: subject, at: $0, cause) }
      }
      if let keeper, keeper != container, let setup = setups[keeper] {
        let cause = "it would reach DIGen's container through '\(keeper)', and so run the code at"
        findings.append(Finding(.misdirection, of: subject, at: setup, cause))
      }
      guard registration.isKept, case let cache = cache(of: registration), cache != keeper else { return }
      let fix = "make a child container for what is reset"
      findings += places(emptying: cache).map {
        Finding(.reset, of: subject, at: $0, "it is reset, or made anew, at", fix: fix)
      }
      let cause = "it outlasts the others, which are reset or made anew at"
      findings += places(emptying: keeper).map { Finding(.reset, of: subject, at: $0, cause, fix: fix) }
    }

    /// The first in the app, and the first in its tests.
    private func places(emptying container: String?) -> [Place] {
      let all = container.flatMap { uses.emptyings[$0] } ?? []
      return [all.first { !$0.isInTest }, all.first(where: \.isInTest)].compactMap { $0 }
    }

    private func usesItsContainer(_ registration: Registration) -> Bool {
      let list = registration.list
      let capturesSelf = registration.body.map { list.word($0.lowerBound - 3) == "self" } ?? false
      return capturesSelf || registration.code.joined().contains { list.word($0) == "self" && list.isRoot($0) }
    }
  }
}

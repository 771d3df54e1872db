import DIGenCore

/// Turns the registrations that are carried over into drafts: what each becomes, and what each of its asks gets.
struct Drafter {
  private enum Source {
    case registration(Int)
    case standIn(OldRequest)
  }

  /// One stand-in serves all who ask in the same way.
  private struct StandInKey: Hashable {
    var host: Host.ID
    var text: String
    var type: String
    var placement: Surroundings.Placement
  }

  private let basis: ImportBasis
  private let verdicts: [Verdict]
  private let amendments: [Amendment]
  private var bindingNamers: [Int: Namer]
  private var functionNamers: [Int: Namer] = [:]
  private var standInPositions: [StandInKey: Int] = [:]
  private var standIns: [Draft] = []
  private var askersOfStandIns: [[Int]] = []

  private var wiring: OldWiring { basis.wiring }
  private var codebase: Codebase { wiring.codebase }
  private var types: TypeTable { codebase.program.types }

  /// The registrations' drafts, and then the stand-ins'. `unwritable` has those that no form suits.
  static func drafts(_ basis: ImportBasis, verdicts: [Verdict], amendments: [Amendment]) -> (
    all: [Draft], unwritable: [Int]
  ) {
    var drafter = Drafter(basis: basis, verdicts: verdicts, amendments: amendments)
    var all: [Draft] = []
    var unwritable: [Int] = []
    for position in verdicts.indices where verdicts[position].standing != nil {
      if let draft = drafter.makeDraft(position) { all.append(draft) } else { unwritable.append(position) }
    }
    for (var standIn, askers) in zip(drafter.standIns, drafter.askersOfStandIns) {
      standIn.origin = .standIn(askers: askers)
      all.append(standIn)
    }
    return (all, unwritable)
  }

  private init(basis: ImportBasis, verdicts: [Verdict], amendments: [Amendment]) {
    self.basis = basis
    self.verdicts = verdicts
    self.amendments = amendments
    bindingNamers = basis.names.namers
  }

  private mutating func makeDraft(_ position: Int) -> Draft? {
    let registration = wiring.registrations[position]
    guard let type = registration.type, let name = basis.names.byRegistration[position] else { return nil }
    var cause = amendments[position].providerCause
    var drafted: (form: Draft.Form, needs: [Draft.Need])?
    switch basis.annotations[position] {
    case .possible(let construction, let declaration, let isAdopted)? where cause == nil:
      drafted = annotationNeeds(of: position, construction: construction).map {
        (.annotation(construction, on: declaration, isAdopted: isAdopted), $0)
      }
      cause = "it has to ask the old container itself"
    case .impossible(let objection)?: cause = cause ?? objection
    default: break
    }
    guard let (form, needs) = drafted ?? provider(for: position, named: name, because: cause ?? "") else { return nil }
    return Draft(
      origin: .registration(position), host: wiring.hostID(of: position), name: name, type: type, form: form,
      lifetime: registration.lifetime, profile: registration.profile, parameters: registration.parameters,
      effects: registration.effects, needs: needs, explicit: amendments[position].explicit)
  }

  private mutating func annotationNeeds(of position: Int, construction: Construction) -> [Draft.Need]? {
    let asks = wiring.registrations[position].asks
    let sources = asks.compactMap { source(of: $0, for: position, hasToBeNamed: false) }
    guard sources.count == asks.count else { return nil }
    return zip(construction.parameterNames, construction.values).compactMap { parameter, value in
      guard case .ask(let ask) = value else { return nil }
      return need(sources[ask], for: asks[ask], of: position, parameter: parameter)
    }
  }

  private mutating func provider(for position: Int, named name: String, because cause: String) -> (
    Draft.Form, [Draft.Need]
  )? {
    let registration = wiring.registrations[position]
    let sources = registration.asks.map { source(of: $0, for: position, hasToBeNamed: true) }
    let kinds = basis.askPlacement.kinds(in: registration) { sources[$0] != nil }
    var parameters = ProviderParameters(for: registration)
    for (ask, source) in sources.enumerated() {
      guard let source, kinds[ask] != .fixed else {
        // The library made this call itself, so there is no text that could stay.
        if registration.asks[ask].range.isEmpty { return nil }
        continue
      }
      let need = need(source, for: registration.asks[ask], of: position, parameter: "")
      let closureParameters = need.registration.map { wiring.registrations[$0].parameters.compactMap(\.type) } ?? []
      parameters.add(need, for: ask, closureParameters: kinds[ask] == .upFront ? nil : closureParameters)
    }
    let body = ProviderBody(
      of: registration, in: codebase, replacing: parameters.replacements, parameters: parameters.needs.map(\.parameter))
    let provider = Draft.Provider(
      cause: cause,
      functionName: functionName(
        for: name, type: registration.type, profile: registration.profile, in: wiring.hostID(of: position).module),
      file: registration.file, placement: Surroundings(of: registration, in: codebase).placement(for: body.freeNames),
      lines: body.lines, keepsIndentation: body.keepsIndentation, handles: body.handles,
      result: registration.weakClass(in: codebase))
    return (.provider(provider), parameters.needs)
  }

  /// Nil where the ask has to stay as it is written.
  private func source(of ask: Ask, for position: Int, hasToBeNamed: Bool) -> Source? {
    let asker = wiring.registrations[position]
    guard ask.route != .unknown, !amendments[position].keepsItsAsks, let type = ask.type,
      !basis.mayCrossActors(type, in: asker)
    else { return nil }
    let canBeNamed = basis.canName(type, in: asker, askedAs: ask.key)
    if let target = directTarget(of: ask, for: position) {
      let parameters = wiring.registrations[target].parameters.compactMap(\.type)
      let isNameable = canBeNamed && parameters.allSatisfy { basis.canName($0, in: asker, askedAs: ask.key) }
      return isNameable || !hasToBeNamed ? .registration(target) : nil
    }
    return canBeNamed ? wiring.library(of: position).standIn(for: ask, of: asker).map(Source.standIn) : nil
  }

  /// The registration that DIGen can give the ask by itself, without the old container's knowing.
  private func directTarget(of ask: Ask, for position: Int) -> Int? {
    let asker = wiring.registrations[position]
    guard verdicts[position].standing?.isRebuiltInTests == false else { return nil }
    return wiring.registrations(for: ask.key).first { candidate in
      let target = wiring.registrations[candidate]
      guard let standing = verdicts[candidate].standing, standing.detour == nil, target.profile == nil,
        wiring.hostID(of: candidate) == wiring.hostID(of: position),
        asker.place.conditions.starts(with: target.place.conditions),
        target.type.map(types.canonical) == ask.type.map(types.canonical),
        target.parameters.count == ask.arguments.count,
        target.effects.isEmpty, Surroundings(of: target, in: codebase).availability.isEmpty
      else { return false }
      return wiring.library(of: position).alwaysReaches(target, by: ask, of: asker)
    }
  }

  private mutating func need(_ source: Source, for ask: Ask, of position: Int, parameter: String) -> Draft.Need {
    let asked = ask.type ?? types.intern(.tuple([]))
    switch source {
    case .registration(let target):
      return Draft.Need(
        parameter: parameter, binding: basis.names.byRegistration[target] ?? "", type: asked, registration: target)
    case .standIn(let request):
      let type = ask.isOptional ? types.intern(.optional(asked)) : asked
      return Draft.Need(
        parameter: parameter, binding: standIn(request, giving: type, for: ask, of: position), type: type)
    }
  }

  /// Gives the stand-in's name.
  private mutating func standIn(_ request: OldRequest, giving type: TypeID, for ask: Ask, of position: Int) -> String {
    let asker = wiring.registrations[position]
    let host = wiring.hostID(of: position)
    let handles = request.handle.map { [$0] } ?? []
    let names = SourceScanner.freeNames(in: request.text, parameters: handles.map(\.name))
    let placement = Surroundings(of: asker, in: codebase).placement(for: names)
    let key = StandInKey(host: host, text: request.text, type: codebase.identity(of: type), placement: placement)
    if let known = standInPositions[key] {
      askersOfStandIns[known].append(position)
      return standIns[known].name
    }
    let wanted = "old" + Identifier.capitalized(BindingNames.wanted(givenName: ask.key?.name, type: type, in: types))
    let name = bindingNamers[host.module, default: Namer()].claim(wanted)
    let provider = Draft.Provider(
      cause: "", functionName: functionName(for: name, type: nil, profile: nil, in: host.module), file: asker.file,
      placement: placement, lines: [request.text], handles: handles)
    standInPositions[key] = standIns.count
    askersOfStandIns.append([position])
    standIns.append(Draft(origin: .standIn(askers: []), host: host, name: name, type: type, form: .provider(provider)))
    return name
  }

  private mutating func functionName(for name: String, type: TypeID?, profile: Profile?, in module: Int) -> String {
    let derived = type.flatMap { BindingNames.derived(from: $0, in: types) }
    let stem = derived.flatMap { $0.text == name ? $0.capitalized : nil } ?? Identifier.capitalized(name)
    let suffix = profile.map { "For" + Identifier.capitalized($0.name) } ?? ""
    let namer = Namer { [codebase] name in !codebase.places(of: name).isEmpty }
    return functionNamers[module, default: namer].claim("provide" + stem + suffix)
  }
}

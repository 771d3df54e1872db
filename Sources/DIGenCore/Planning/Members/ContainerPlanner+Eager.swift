// What the container's `init` builds.
extension ContainerPlanner {
  /// Adds the method that builds an eager binding. It exists in every configuration, so that their order needs no `#if`.
  func planStarter(of binding: Binding, at place: Layout.Place, building: Statement) {
    var statements = availabilityGuard(for: binding)
    // A merged binding's slot holds its override, so nothing is built then.
    if place.merged == nil { statements += leavingIfOverridden(binding, where: place.condition) }
    let name = layout.claim("start" + binding.offers[0].name.capitalized)
    starters[binding.id] = name
    add(
      MemberPlan(
        name: name, isolation: binding.traits.isolation, parameters: [], effects: binding.traits.effects,
        body: branching.guarded(by: binding.whereEager, in: container.condition, statements + [building]),
        part: layout.locations.part(for: binding)),
      building: binding)
  }

  func availabilityGuard(for binding: Binding) -> [Statement] {
    binding.traits.availability.platforms == nil ? [] : [.requireAvailable(binding.traits.availability)]
  }

  /// Async steps, and those that wait for one, run as tasks; each waits only for what it needs.
  func planStart() {
    var labels: [BindingID: String] = [:]
    var (direct, concurrent): ([Statement], [Statement]) = ([], [])
    let launch = layout.claimLocal("launch")
    for step in container.eagerSteps {
      let binding = graph[step.binding]
      guard let starter = starters[step.binding] else { continue }
      let awaited = step.prerequisites.compactMap { labels[$0] }
      let isConcurrent = binding.traits.effects.contains(.async) || !awaited.isEmpty
      var effects = binding.traits.effects
      if binding.traits.isolation == .mainActor, isConcurrent || container.initIsolation == .nonisolated {
        effects.insert(.async)
      }
      let call = Expression.own(starter, isExplicit: isConcurrent).called().marked(effects)
      if isConcurrent {
        // A step has its method's name, since the branches of an `#if` share their accessor's.
        labels[step.binding] = starter
        concurrent.append(.addLaunchStep(to: launch, label: starter, after: awaited, call))
      } else {
        direct.append(.run(call))
      }
    }
    plan.start = split(
      direct,
      as: MemberPlan(name: "start", isolation: container.initIsolation, parameters: [], effects: container.initEffects))
    guard !concurrent.isEmpty else { return }
    pieces.formUnion([.launch, .asyncBuilds])
    let parameter = MemberPlan.Parameter(
      label: "to", name: launch, type: layout.types.generated(layout.names[type: .launch]), specifiers: .inout)
    plan.start +=
      [.startLaunch(launch)]
      + split(concurrent, as: MemberPlan(name: "addSteps", isolation: .nonisolated, parameters: [parameter]))
    plan.start.append(.finishLaunch(launch, container.initEffects))
  }
}

// What only a mocking container and its children have.
extension ContainerPlanner {
  func planMocking(profile: Profile) {
    plan.mocks = .init(owner: graph[ContainerID.root].name, profile: profile)
    if container.parent == nil { plan.mocks?.members = mockMembers() }
    for accessor in graph.lineage(of: container.id).flatMap({ graph[$0].accessors }).map({ graph[$0] }) {
      guard let unavailability = accessor.outOfReach, layout.isForwarded(accessor) else { continue }
      let body = Body(for: graph.primary(of: accessor), in: container.id, layout: layout)
      var member = signature(of: accessor, body: body)
      member.condition = unavailability.condition
      member.unavailability = unavailability.reason
      member.location = nil
      member.isolation = container.isolation
      member.effects = []
      add(member)
      guard !graph.solver.isPossible(accessor.condition), accessor.reach != .noRule else { continue }
      var slot = layout.slot(of: accessor)
      slot.condition = unavailability.condition
      if slot.box == nil { add(slot, access: member.access ?? .internal) }
    }
  }

  private func mockMembers() -> [ContainerPlan.Mocks.Member] {
    var members: [ContainerPlan.Mocks.Member] = []
    for binding in graph.bindings {
      guard case .mock(let mock, let name) = binding.recipe else { continue }
      let type = layout.types.use(binding.type, for: binding)
      if let known = members.firstIndex(where: { $0.name == name && $0.type == type }) {
        members[known].condition = inside(members[known].condition || binding.condition)
        continue
      }
      let written = (try? mock.conformance.get().writtenTypes) ?? []
      members.append(
        .init(
          name: name, type: type,
          access: layout.exposure.access(
            of: [type] + mock.protocols.map(graph.types.nominal) + written, within: container.access),
          condition: inside(binding.condition), availability: binding.traits.availability))
    }
    return members.sorted { $0.name < $1.name }
  }
}

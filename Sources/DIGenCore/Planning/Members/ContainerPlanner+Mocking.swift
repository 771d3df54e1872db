// What only a mocking container and its children have.
extension ContainerPlanner {
  func planMocking(profile: Profile) {
    plan.mocks = .init(owner: graph[ContainerID.root].name, profile: profile)
    if container.parent == nil { plan.mocks?.members = mockMembers() }
  }

  private func mockMembers() -> [ContainerPlan.Mocks.Member] {
    var members: [ContainerPlan.Mocks.Member] = []
    for binding in graph.bindings {
      guard case .mock(let mock, let name) = binding.recipe else { continue }
      let type = mock.value == nil ? layout.types.use(binding.type, for: binding) : graph.types.nominal(mock.symbol)
      if let known = members.firstIndex(where: { $0.name == name && $0.type == type }) {
        members[known].condition = inside(members[known].condition || binding.condition)
        continue
      }
      members.append(
        .init(
          name: name, type: type,
          access: layout.exposure.access(
            of: [type] + mock.exposedTypes(in: graph.types), within: container.access),
          condition: inside(binding.condition), availability: binding.traits.availability))
    }
    return members.sorted { $0.name < $1.name }
  }
}

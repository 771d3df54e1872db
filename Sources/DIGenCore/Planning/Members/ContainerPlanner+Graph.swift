// What each slot is built from. `overriding` and the order of cleanups follow from it at run time.
extension ContainerPlanner {
  func noteNeeds(of binding: Binding, as label: String) {
    if binding.reachesContainer || reachesIntoContainer(binding) { needs.append((label, nil, binding.condition)) }
    // Under `#if`, several bindings may have one name, and so one label.
    let isOneOfSeveral = !binding.condition.isAlways && layout[binding]?.merged != nil
    for parameter in binding.links.parameters {
      for match in parameter.matches {
        // A line for a slot that isn't in use does no harm, so only what tells two wirings apart is tested.
        let condition =
          match.condition.isAlways
          ? .always
          : graph.solver.simplified(
            match.condition, given: isOneOfSeveral ? container.condition : binding.links.presence)
        for id in parameter.accessorsAsked(for: match) {
          guard let needed = self.label(of: graph[id]) else { continue }
          // A collection asks for an override even where the profile lacks the member.
          let isInEveryProfile = graph[id].isOptional && binding.isCollection
          needs.append((label, needed, isInEveryProfile ? graph.solver.inAnyProfile(condition) : condition))
          if !binding.isCollection { noteNeeds(behindNil: graph[id], of: label, where: condition) }
        }
      }
    }
  }

  /// Where an accessor that some profile lacks is overridden with `nil`, its users may still get its bindings.
  private func noteNeeds(behindNil accessor: Accessor, of label: String, where condition: Condition) {
    guard accessor.isOptional, accessor.container == container.id else { return }
    for variant in accessor.variants {
      let both = condition && variant.condition
      guard graph.solver.isPossible(both), let needed = layout[graph[variant.binding]]?.label else { continue }
      needs.append((label, needed, graph.solver.simplified(both)))
    }
  }

  /// A child may be asked for anything, but is certain to need these. That decides the order of two holders' cleanups.
  func noteNeeds(ofChild child: ContainerID, as label: String) {
    guard container.bindings.contains(where: { !graph[$0].definition.cleanups.isEmpty }) else { return }
    let family = graph.containers.filter { graph.lineage(of: $0.id).contains(child) }
    for binding in family.flatMap(\.bindings).map({ graph[$0] }) {
      for match in binding.links.parameters.flatMap(\.matches) {
        guard let id = match.accessor, graph[id].container == container.id else { continue }
        guard let needed = self.label(of: graph[id]) else { continue }
        needs.append((label, needed, .always))
      }
    }
  }

  /// Whether an expression of its own names `self`, or a member that is no need, and so may get anything.
  private func reachesIntoContainer(_ binding: Binding) -> Bool {
    guard binding.shared.value.hasExpressions else { return false }
    let runtimeNames = binding.links.runtimeParameters?.map(\.title) ?? []
    let names = binding.links.parameters.compactMap(\.writtenValue).flatMap(\.unscopedNames)
    let scopedNames = graph.containers.map { "with" + BindingNaming.derived(fromPath: [$0.declaredName]).capitalized }
    return names.contains { name in
      !runtimeNames.contains(name) && (layout.module.realMembers.contains(name) || scopedNames.contains(name))
    }
  }

  func planGraph() {
    var groups: [(condition: Condition, needs: [GraphLine])] = [(.always, [])]
    var positions: [Condition: Int] = [.always: 0]
    for (user, needed, condition) in needs {
      let position = positions[condition] ?? groups.count
      if position == groups.count {
        positions[condition] = position
        groups.append((condition, []))
      }
      if groups[position].needs.last?.user == user {
        groups[position].needs[groups[position].needs.count - 1].needed.append(needed)
      } else {
        groups[position].needs.append(GraphLine(user: user, needed: [needed]))
      }
    }
    let text = layout.claimLocal("needs")
    let additions = groups.dropFirst().flatMap {
      branching.guarded(by: $0.condition, in: container.condition, [.addNeeds(to: text, $0.needs)])
    }
    guard !additions.isEmpty else {
      plan.graph = [.giveWholeGraph(groups[0].needs)]
      return
    }
    let string = graph.types.nominal(graph.sources.external(named: "String"))
    let parameter = MemberPlan.Parameter(
      label: "to", name: text, type: graph.bindings.first.map { layout.types.use(string, for: $0) } ?? string,
      specifiers: .inout)
    plan.graph =
      [
        .startGraph(
          text, groups[0].needs,
          mayStayConstant: groups.dropFirst().allSatisfy { !graph.solver.inAnyProfile($0.condition).isAlways })
      ] + split(additions, as: MemberPlan(name: "addNeeds", isolation: .nonisolated, parameters: [parameter]))
      + [.give(.name(text))]
  }

  /// Nil for one that this container can't override, and doesn't build.
  private func label(of accessor: Accessor) -> String? {
    if accessor.isHidden {
      return accessor.container == container.id ? layout[graph.primary(of: accessor)]?.label : nil
    }
    return accessor.container == container.id || layout.isForwarded(accessor) ? layout.label(of: accessor) : nil
  }
}

/// Connects every parameter to what it gets.
struct Linker {
  let graph: DependencyGraph

  func link() {
    var accessors = AccessorBuilder(graph: graph)
    accessors.build()
    CollectionBuilder(graph: graph).build()
    DecoratorBuilder(graph: graph).build()
    let index = AccessorIndex(graph: graph)

    var unfinished: [(position: Int, matcher: ParameterMatcher)] = []
    for binding in graph.bindings {
      if binding.isCollection { continue }
      if binding.links.parameters.contains(where: \.hasExpression) {
        ExpressionLinker(binding: binding, index: index).link()
      }
      for position in binding.links.parameters.indices {
        var matcher = ParameterMatcher(binding.links.parameters[position], of: binding, index: index)
        matcher.matchDirectly()
        binding.links.parameters[position] = matcher.parameter
        if !matcher.isDone { unfinished.append((position, matcher)) }
      }
      for property in binding.definition.callee?.untypedProperties ?? []
      where !index.accessors(named: property.name, from: binding.container).isEmpty {
        graph.report(property.unknownTypeFault(at: property.header.location))
      }
    }
    RuntimeSignatures(graph: graph).build()

    var missing: [(position: Int, matcher: ParameterMatcher)] = []
    for (position, var matcher) in unfinished {
      matcher.parameter = matcher.binding.links.parameters[position]
      matcher.matchLast()
      matcher.binding.links.parameters[position] = matcher.parameter
      if !matcher.isDone { missing.append((position, matcher)) }
    }
    let advisor = MissingBindingAdvisor(index: index)
    let unmatched = Set(missing.filter { $0.matcher.parameter.matches.isEmpty }.map { $0.matcher.parameter.location })
    for (position, var matcher) in missing {
      // A closure that passes what its target lacks is right, and the target's missing `runtime:` is the one fault.
      let follows = matcher.parametersThatClosureWouldPass().contains {
        $0.binding !== matcher.binding && unmatched.contains($0.parameter.location)
      }
      reportMissing(&matcher, advisor: advisor, followsFromOtherFault: follows)
      matcher.binding.links.parameters[position] = matcher.parameter
    }
    SilentChoiceCheck(index: index).run()
    LeftOutCheck(index: index, explained: advisor.explainedInvisibles).run()
    IdleReplacementCheck(graph: graph).run()
  }

  /// An error now if some profile lacks it in every configuration; otherwise `#error` stops those that do.
  private func reportMissing(
    _ matcher: inout ParameterMatcher, advisor: MissingBindingAdvisor, followsFromOtherFault: Bool
  ) {
    let solver = graph.solver
    let context = matcher.binding.context(in: graph) && matcher.parameter.condition
    let present = solver.profiles(where: context)
    let lacking = present.filter {
      solver.holds(matcher.remaining.restricted(to: $0), given: context.restricted(to: $0))
    }
    var circumstance = ""
    if lacking.isEmpty {
      let configurations = solver.simplified(
        solver.inAnyProfile(matcher.remaining), given: solver.inAnyProfile(context))
      circumstance = " when \(configurations.text)"
    } else if lacking.count < present.count || matcher.binding.profiles != nil {
      circumstance =
        " in profile\(lacking.count > 1 ? "s" : "") " + lacking.map { "'.\($0.name)'" }.joined(separator: ", ")
    }
    let diagnostic = advisor.diagnostic(for: matcher, circumstance: circumstance)
    // With a misspelt `runtime:`, the parameter that was meant is not missing.
    let isMeantForRuntime = graph.gaps.runtimeParameters.contains(matcher.parameter.location)
    if !lacking.isEmpty, !followsFromOtherFault, !isMeantForRuntime, !graph.gaps.covers(matcher.parameter, in: graph) {
      graph.report(diagnostic)
    }
    matcher.take(.always, .fault(diagnostic), by: .none)
  }
}

extension DependencyGraph {
  func link(_ definitions: [Binding.Definition]) {
    for definition in definitions { add(definition) }
    Linker(graph: self).link()
  }

  /// What linking these would give, in a graph of its own. Its first bindings are the definitions, in their order.
  func trial(of definitions: [Binding.Definition]) -> DependencyGraph {
    let trial = DependencyGraph(beside: self, solver: solver)
    (trial.containers, trial.gaps, trial.real) = (containers.map { $0.emptyCopy() }, gaps, real)
    trial.link(definitions)
    return trial
  }
}

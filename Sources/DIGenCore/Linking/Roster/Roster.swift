/// The bindings of one tree of containers, before anything is connected.
struct Roster {
  var bindings: [Definition] = []
  /// Members of collections that the container's profiles lack. Their collections exist all the same.
  var absentMembers: [Definition] = []
  var omissions: [Omission]
  var faults: [Diagnostic] = []

  /// Every binding, in every profile: the containers' own, the annotated ones, and those that templates make.
  init(_ definitions: Definitions, for policy: some LinkingPolicy) {
    omissions = definitions.omissions
    var placement = Placement(containers: policy.containers, program: definitions.program)
    for container in policy.containers.all { bindings += placement.bindings(of: container) }
    if let root = policy.replacedRoot { bindings += placement.liveInputs(of: root) }
    bindings.reserveCapacity(bindings.count + definitions.bindings.count)
    for definition in definitions.bindings {
      if let placed = placement.place(definition) { bindings.append(placed) }
    }

    if !definitions.templates.all.isEmpty {
      let templates = definitions.templates.all.map { placement.place($0) }
      self = TemplateExpander.expand(self, with: templates, of: definitions, by: policy)
    }
    bindings = NameSettling(containers: policy.containers, program: definitions.program).settle(bindings)
    self = DecoratorTargets.attach(self, of: definitions, by: policy)
    let inputs = DependencyInputs.bindings(of: definitions, beside: bindings, placement: &placement)
    if !inputs.isEmpty { bindings += inputs }
  }
}

/// Links the module's own container: every binding is what its annotation says.
struct LivePolicy: LinkingPolicy {
  let definitions: Definitions

  var containers: ContainerTree { definitions.containers }
  var solver: ConditionSolver { definitions.solver }
  var listedItems: [Definitions.ListedItem] { [] }
  var replacedRoot: ContainerSpec? { nil }
  var optionalInReplaced: [WiredAccessor] { [] }
  var wantsWarnings: Bool { true }

  func positionsThatReplaceTemplates(in roster: Roster) -> Set<Int> { [] }

  func choose(from roster: Roster) -> Roster {
    var roster = roster
    if definitions.wantsRoot {
      let roots = BindingList(definitions.roots, program: definitions.program)
      roster.faults += roots.faults(ofOption: "roots", in: roster, of: definitions)
    } else {
      // Nothing is generated, so only the faults of the declarations themselves are of interest.
      roster.faults += roster.bindings.flatMap(\.warnings)
      roster.bindings = []
    }
    return roster
  }

  func canBeComposed(_ definition: Definition) -> Bool { true }

  func amend(_ roster: Roster, after wiring: Wiring) -> Roster? { TemplateProfiles.narrowing(roster, after: wiring) }

  func finish(_ wiring: Wiring, of roster: Roster) -> Wiring {
    var wiring = wiring
    if !definitions.wantsRoot { wiring.invisibles = [] }
    return wiring
  }
}

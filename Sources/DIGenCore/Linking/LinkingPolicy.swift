/// What differs between linking the module's own container and linking a mocking one. How a parameter is matched
/// doesn't.
protocol LinkingPolicy {
  var containers: ContainerTree { get }
  /// It knows the profiles that the container can have.
  var solver: ConditionSolver { get }
  /// The types that templates are to give even if no parameter needs them, beside those in `roots:`.
  var listedItems: [Definitions.ListedItem] { get }
  /// The root container that this one stands in for.
  var replacedRoot: ContainerSpec? { get }
  /// The accessors that some profile of that container lacks, and that a closure in `using:` takes as optionals.
  var optionalInReplaced: [WiredAccessor] { get }
  /// Whether to look for wiring that is allowed, but probably not meant.
  var wantsWarnings: Bool { get }

  /// The bindings that replace what a template makes of their type. Any other keeps the template from making it.
  func positionsThatReplaceTemplates(in roster: Roster) -> Set<Int>

  /// The bindings to connect.
  func choose(from roster: Roster) -> Roster

  /// Whether a binding that is offered as each part of a composition can be given as the whole.
  func canBeComposed(_ definition: Definition) -> Bool

  /// Another roster to connect instead, if one meets needs that this wiring leaves unmet.
  func amend(_ roster: Roster, after wiring: Wiring) -> Roster?

  /// Decides what stands behind each accessor in the end, and which faults count.
  func finish(_ wiring: Wiring, of roster: Roster) -> Wiring
}

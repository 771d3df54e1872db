/// What the generated code calls its own parts. Each gives way to a name of the user's.
struct HelperNames {
  /// The support code's types, which it writes with `Container` in front.
  enum SupportType: String, CaseIterable {
    case profile = "Profile"
    case overrides = "Overrides"
    case slot = "Slot"
    case place = "Place"
    case entry = "Entry"
    case instance = "Instance"
    case graph = "Graph"
    case storage = "Storage"
    case ledger = "Ledger"
    case cleanup = "Cleanup"
    case shutdown = "Shutdown"
    case trail = "Trail"
    case maker = "Maker"
    case outcome = "Outcome"
    case launch = "Launch"
    case weakTable = "WeakTable"
    case unsafeValues = "Unsafe"
    case mockProtocol = "Mocking"
    case mockState = "MockState"
    case assignments = "Assignments"
    case calls = "Calls"
    case callKey = "CallKey"
    case mockStore = "MockStore"
    case reporter = "Reporter"
    case missingStub = "MissingStub"
    case site = "Site"
    case spy = "Spy"
    case callLog = "CallLog"
    case cursors = "Cursors"
    case signal = "Signal"
    case replies = "Replies"
    case weakReferencing = "WeakReferencing"
    case fields = "Fields"
    case fieldType = "FieldType"
    case caller = "Caller"
    case keptSamples = "KeptSamples"
    case mockObserver = "MockObserver"
    case registrar = "Registrar"
    case changePublisher = "ChangePublisher"
  }

  /// A container's own members, and the two of its overrides.
  enum Member: String, CaseIterable {
    case input, parent, profile, storage, base, graph, start, startScope, handOver, isOuter
    case overriddenSlots = "_slots"
    case overriddenEntries = "_entries"
  }

  static let nestedTypes = ["Slots", "Overrides"]

  /// The toolchain's names that generated code writes bare, unless the user has declared them too.
  private static let toolchainNames = [
    "String", "Int", "Bool", "Void", "Never", "Array", "Sendable", "AnyObject", "ObjectIdentifier",
    "fatalError", "assertionFailure", "MainActor", "DispatchSemaphore",
  ]

  /// The modules whose names generated code writes in front of a type or a function.
  private static let toolchainModules = [
    "Swift", "Foundation", "Dispatch", "Combine", "SwiftUI", "Testing", "Observation",
  ]

  private let types: [SupportType: String]
  private let members: [Member: String]
  /// The toolchain's names that need their module's in front.
  let hidden: Set<String>
  /// The toolchain's modules that a type or a member of the user's hides, so that only `Module::Name` reaches them.
  let hiddenModules: Set<String>

  init(prefix: String, types: inout Namer, members: inout Namer, sources: SourceIndex) {
    self.types = Dictionary(uniqueKeysWithValues: SupportType.allCases.map { ($0, types.claim(prefix + $0.rawValue)) })
    self.members = Dictionary(uniqueKeysWithValues: Member.allCases.map { ($0, members.claim($0.rawValue)) })
    let taken = members.taken
    hidden = Set(
      Self.toolchainNames.filter { name in
        taken.contains(name) || sources.globals[name] != nil || !sources.modules(declaring: name).isEmpty
      })
    hiddenModules = Set(
      Self.toolchainModules.filter { name in
        taken.contains(name) || sources.modules.contains { $0.topLevel[name]?.access ?? .private >= $0.visibleAccess }
      })
  }

  var memberNames: [String] { Array(members.values) }

  subscript(type type: SupportType) -> String { types[type] ?? type.rawValue }

  subscript(member: Member) -> String { members[member] ?? member.rawValue }
}

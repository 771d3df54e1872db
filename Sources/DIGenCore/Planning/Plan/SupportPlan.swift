/// The support code that a module's containers use.
struct SupportPlan {
  /// What changes the text of some pieces, without being a piece itself.
  enum Option: String, CaseIterable {
    /// Something is built off the main actor.
    case lock = "Lock"
    /// Some instance outlasts `shutdown()`.
    case lastingInstances = "LastingInstances"
    /// Some instance can reach its container, and so ask it for something during a build.
    case generatedClosures = "GeneratedClosures"
    /// Something is built off the main actor, and some synchronous cleanup may need that actor.
    case mainActorCleanups = "MainActorCleanups"
    /// Some binding goes into SwiftUI's environment.
    case environment = "Environment"
    case typedOverrides = "TypedOverrides"
    /// Some mock tells its observers of changes.
    case observedMocks = "ObservedMocks"
    /// Some mock's property has a sample with an identity.
    case keptSamples = "KeptSamples"
  }

  var pieces: [SupportPiece] = []
  var options: Set<Option> = []

  var isPlain: Bool { pieces.first == .plainStorage }
}

/// A piece of support code. They come in this order.
enum SupportPiece: String, CaseIterable {
  /// All that a graph needs if its builds are synchronous, on the main actor, and leave nothing to clean up.
  case plainStorage = "PlainStorage"
  // Any other graph has these three in its place.
  case slots = "Slots"
  case ledger = "Ledger"
  case storage = "Storage"

  case eagerInstances = "EagerInstances"
  case asyncBuilds = "AsyncBuilds"
  case launch = "Launch"
  case cleanups = "Cleanups"
  case asyncCleanups = "AsyncCleanups"
  case undo = "Undo"
  case outcomes = "Outcomes"
  case handover = "Handover"
  case weakInstances = "WeakInstances"
  case asyncWeakInstances = "AsyncWeakInstances"

  // These work with either storage.
  case inheritedCollections = "InheritedCollections"
  case standIns = "StandIns"
  case uncertainAwait = "UncertainAwait"
  case unsafeValues = "UnsafeValues"

  // These are for mocks.
  case mocks = "Mocks"
  case freedArguments = "FreedArguments"
  case isolatedFields = "IsolatedFields"
  case isolatedCalls = "IsolatedCalls"
  case sampleIdentities = "SampleIdentities"
  case openResults = "OpenResults"
  case mockObservers = "MockObservers"
  case observation = "Observation"
  case changePublisher = "ChangePublisher"
  case swiftTestingReports = "SwiftTestingReports"
  case xcTestReports = "XCTestReports"
}

extension SupportPiece {
  /// Ordinary Swift, as it is for a public container that is named `Container`.
  var source: String {
    switch self {
    case .asyncBuilds: Self.asyncBuildsSource
    case .asyncCleanups: Self.asyncCleanupsSource
    case .asyncWeakInstances: Self.asyncWeakInstancesSource
    case .cleanups: Self.cleanupsSource
    case .eagerInstances: Self.eagerInstancesSource
    case .handover: Self.handoverSource
    case .inheritedCollections: Self.inheritedCollectionsSource
    case .launch: Self.launchSource
    case .mainActorAccess: Self.mainActorAccessSource
    case .mainActorStorage: Self.mainActorStorageSource
    case .mocks: Self.mocksSource
    case .outcomes: Self.outcomesSource
    case .slots: Self.slotsSource
    case .standIns: Self.standInsSource
    case .swiftTestingReports: Self.swiftTestingReportsSource
    case .threadSafeStorage: Self.threadSafeStorageSource
    case .uncertainAwait: Self.uncertainAwaitSource
    case .weakInstances: Self.weakInstancesSource
    case .xcTestReports: Self.xcTestReportsSource
    }
  }
}

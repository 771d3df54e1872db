extension SupportPiece {
  /// Swift, as it is for a public container that is named `Container`.
  ///
  /// An `#if` that names a piece or a `SupportPlan.Option`, as in `#if Cleanups`, marks a section. `SupportSections`
  /// keeps or drops each one, so that users never see that line.
  var source: String {
    switch self {
    case .asyncBuilds: Self.asyncBuildsSource
    case .asyncCleanups: Self.asyncCleanupsSource
    case .asyncWeakInstances: Self.asyncWeakInstancesSource
    case .changePublisher: Self.changePublisherSource
    case .cleanups: Self.cleanupsSource
    case .eagerInstances: Self.eagerInstancesSource
    case .freedArguments: Self.freedArgumentsSource
    case .handover: Self.handoverSource
    case .inheritedCollections: Self.inheritedCollectionsSource
    case .isolatedCalls: Self.isolatedCallsSource
    case .isolatedFields: Self.isolatedFieldsSource
    case .launch: Self.launchSource
    case .ledger: Self.ledgerSource
    case .mockObservers: Self.mockObserversSource
    case .mocks: Self.mocksSource
    case .observation: Self.observationSource
    case .openResults: Self.openResultsSource
    case .outcomes: Self.outcomesSource
    case .plainStorage: Self.plainStorageSource
    case .sampleIdentities: Self.keptSamplesSource
    case .slots: Self.slotsSource
    case .standIns: Self.standInsSource
    case .swiftTestingReports: Self.swiftTestingReportsSource
    case .storage: Self.storageSource
    case .uncertainAwait: Self.uncertainAwaitSource
    case .undo: Self.undoSource
    case .unsafeValues: Self.unsafeValuesSource
    case .weakInstances: Self.weakInstancesSource
    case .xcTestReports: Self.xcTestReportsSource
    }
  }

  /// What storage without a lock does when a slot is asked for during its own build. `name` must be the slot's.
  static let reentrySource = #"""
    let fault = "'\(name)' (\(Value.self)) was asked for while it was being built: a closure that needs it was called"
          #if swift(>=6)
            fatalError(fault + " by an initializer.")
          #else
            assertionFailure(fault + " by an initializer, or off the main thread.")
          #endif
    """#
}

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
    case .cleanups: Self.cleanupsSource
    case .eagerInstances: Self.eagerInstancesSource
    case .handover: Self.handoverSource
    case .inheritedCollections: Self.inheritedCollectionsSource
    case .launch: Self.launchSource
    case .ledger: Self.ledgerSource
    case .mocks: Self.mocksSource
    case .outcomes: Self.outcomesSource
    case .plainStorage: Self.plainStorageSource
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

/// The settings under which generated code must compile without a warning.
enum CompilerMode: String, CaseIterable, Sendable {
  case swift5 = "swift-5"
  case swift5MainActor = "swift-5-main-actor"
  case swift6MainActor = "swift-6-main-actor"
  case swift6Upcoming = "swift-6-upcoming"
  /// What a new project in Xcode 26 has.
  case xcode26 = "xcode-26"

  /// Plain Swift 6 is missing because every program is built and run in it.
  var flags: [String] {
    switch self {
    case .swift5: ["-swift-version", "5"]
    case .swift5MainActor: ["-swift-version", "5", "-default-isolation", "MainActor"]
    case .swift6MainActor: ["-swift-version", "6", "-default-isolation", "MainActor"]
    case .swift6Upcoming:
      ["ExistentialAny", "InternalImportsByDefault", "MemberImportVisibility"]
        .flatMap { ["-enable-upcoming-feature", $0] }
    case .xcode26:
      Self.swift5MainActor.flags
        + [
          "NonisolatedNonsendingByDefault", "InferIsolatedConformances", "DisableOutwardActorInference",
          "GlobalActorIsolatedTypesUsability", "InferSendableFromCaptures", "MemberImportVisibility",
        ].flatMap { ["-enable-upcoming-feature", $0] }
    }
  }
}

import Foundation

/// Tells whether code is on the main actor. On Linux that needn't be the main thread, and
/// `MainActor.preconditionIsolated` stops the program without a word.
enum MainQueue {
  private static let key = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  static var isCurrent: Bool { DispatchQueue.getSpecific(key: key) == true }
}

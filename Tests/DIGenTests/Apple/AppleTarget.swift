import Foundation

/// The oldest systems that generated code is for. A Mac has their SDKs; on Linux, `Scripts/check-apple` makes some.
enum AppleTarget: String, CaseIterable, Sendable {
  case macOS = "arm64-apple-macos12"
  case iOS = "arm64-apple-ios15"

  #if os(macOS)
    static let canBeCompiledFor = true
  #else
    static let canBeCompiledFor = madeSDKs != nil
  #endif

  /// For this Mac's processor and the oldest macOS.
  #if arch(arm64)
    static let hostFlags = ["-target", "arm64-apple-macos12"]
  #else
    static let hostFlags = ["-target", "x86_64-apple-macos12"]
  #endif

  private static let madeSDKs = ProcessInfo.processInfo.environment["DIGEN_APPLE_SDKS"]

  func flags() async throws -> [String] {
    if let folder = Self.madeSDKs {
      return try String(contentsOfFile: "\(folder)/\(rawValue).flags", encoding: .utf8).split(separator: "\n").map(
        String.init)
    }
    let question = ["xcrun", "--sdk", self == .macOS ? "macosx" : "iphoneos", "--show-sdk-path"]
    let sdk = try await Subprocess.require(question, in: TemporaryFolder()).output
    return ["-target", rawValue, "-sdk", sdk.trimmingCharacters(in: .newlines), "-Xcc", "-Wno-incompatible-sysroot"]
  }
}

/// A disk on which every file that describes a project holds the input, and every Swift file too.
private struct FuzzedDisk: ProjectDisk {
  let bytes: [UInt8]
  let hasList: Bool
  let workingFolder = "/work"

  func kind(of path: String) -> ProjectEntry.Kind? {
    if path.hasSuffix(".digen") { return hasList ? .file : nil }
    if path.hasSuffix(".xcproj") { return path.hasPrefix("J") ? .file : nil }
    // Without an end to the paths that exist, a project could refer to new ones for ever.
    guard path.utf8.count < 48, !path.hasSuffix("Package.swift") || path.utf8.count < 32 else { return nil }
    return path.hasSuffix(".swift") || path.hasSuffix(".xcconfig") ? .file : .folder
  }

  func contents(of path: String) -> [UInt8] { bytes }

  func entries(in folder: String) -> [ProjectEntry] {
    ["A.swift", "Package@swift-6.3.swift"].map { ProjectEntry(path: folder.appending(step: $0), kind: .file) }
  }

  func identity(of path: String) -> String { path.lastStep }
}

/// libFuzzer calls this with each input that it makes up. Any trap or long run is a finding.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  let disk = FuzzedDisk(bytes: bytes, hasList: count.isMultiple(of: 5))
  _ = SwiftWords.imports(in: bytes)
  for path in ["A.xcodeproj", "J.xcodeproj", "A.xcworkspace", "."] {
    do {
      let catalogue = try TargetCatalogue(reading: path, disk: disk)
      for target in catalogue.targets.prefix(4) { _ = try ModuleSearch(for: target, in: catalogue, disk: disk) }
    } catch {
      precondition(error.line.map { (1...count + 1).contains($0) } ?? true, "bad line")
    }
  }
  return 0
}

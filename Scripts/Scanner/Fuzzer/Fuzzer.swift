/// libFuzzer calls this with each input that it makes up. Any trap or long run is a finding.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  let annotated = SourceScanner.scan(bytes, path: "A.swift")
  let everything = SourceScanner.scan(bytes, path: "A.swift", depth: .everything)
  let tokens = SourceScanner.tokens(in: bytes, path: "A.swift")

  precondition(tokens.allSatisfy { $0.range.upperBound <= count }, "a token runs past the end")
  for file in [annotated, everything] {
    let isExplained = file.diagnostics.contains { $0.id == .syntax || $0.id == .limit }
    precondition(file.isIncomplete == isExplained, "an incomplete file must say why")
    let places = file.diagnostics.map(\.location) + file.types.map(\.header.location)
    precondition(places.allSatisfy { $0.line >= 1 && $0.column >= 1 && $0.line + $0.column <= count + 2 }, "bad place")
  }

  // A form feed starts the text of a dependency module.
  let texts = bytes.split(separator: 0x0C, maxSplits: 1, omittingEmptySubsequences: false)
  let files = zip(texts, ["A.swift", "B.swift"]).map { (bytes: Array($0), path: $1) }
  let modules = files.enumerated().map { position, file in
    ScannedModule(
      name: position == 0 ? nil : "B", role: position == 0 ? .main : .samePackage,
      files: [SourceScanner.scan(file.bytes, path: file.path)])
  }
  let generation = Generator.generate(modules, options: OutputOptions(showsSourceLocations: true, partCount: count % 3))
  precondition((generation.text == nil) == generation.diagnostics.contains(where: \.isError), "text or an error is due")
  report(on: modules, texts: files.map(\.bytes))
  if generation.text != nil {
    for extent in [Migration.Extent.comments, .code] { migrate(modules, files: files, extent: extent) }
  }
  return 0
}

private func migrate(_ modules: [ScannedModule], files: [(bytes: [UInt8], path: String)], extent: Migration.Extent) {
  let migration = Migration(modules, files: files.map { MigrationFile(bytes: $0.bytes, path: $0.path) }, extent: extent)
  _ = (migration.plan(isWritten: extent == .comments), migration.patch { $0 })
  let changed = Dictionary(uniqueKeysWithValues: migration.changedFiles.map { ($0.path, $0.bytes) })
  let migrated = zip(modules, files).map { module, file in
    ScannedModule(
      name: module.name, role: module.role,
      files: [SourceScanner.scan(changed[file.path] ?? file.bytes, path: file.path)])
  }
  precondition(!Generator.check(migrated).contains(where: \.isError), "a migration must leave no error")
}

private func report(on modules: [ScannedModule], texts: [[UInt8]]) {
  guard let report = try? GraphReport(modules) else { preconditionFailure("a report with no profile can't fail") }
  for format in GraphReport.Format.allCases { _ = try? report.text(as: format) { _ in texts[0] } }
  for type in modules[0].files[0].types.prefix(2) { _ = try? report.explanation(of: type.name) }
  _ = UnusedBindings.check(modules) { _ in texts.map(Mentions.init) }
}

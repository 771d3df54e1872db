import DIGenCore
import Testing

struct FixTests {
  @Test(arguments: try Fix.all())
  func followingTheAdviceWiresWhatWasMeant(_ fix: Fix) async throws {
    let faulty = fix.sources(when: .faulty)
    let arguments =
      ["check", "App"] + faulty.modules.map { "--module=\($0.name)=\($0.name)" }
      + (fix.id == "unused-binding" ? ["--unused"] : [])
    let report = try await SwiftProgram(files: faulty.files, modules: faulty.modules).folder.digen(arguments).errors
    let notes = report.split(separator: "\n").filter { $0.contains(": note: ") }
    #expect(report.contains("[\(fix.id)]") && notes.contains { $0.contains(fix.advice) }, "\(report)")

    var mended = fix.sources(when: .mended)
    try #require(!fix.checks.isEmpty)
    mended.files["main.swift", default: ""] += fix.checks
    let hostsViews = fix.checks.contains("ViewHost")
    if hostsViews, !StandIns.areUsable { return }
    let flags = hostsViews ? try await StandIns.flags(for: nil) : []
    try await SwiftProgram.generating(from: mended.files, modules: mended.modules).run(flags: flags)
  }

  @Test func everyDiagnosticHasOne() throws {
    #expect(Set(try Fix.all().map(\.id)) == Set(DiagnosticID.allCases.map(\.rawValue)))
  }
}

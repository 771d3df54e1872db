import Testing

@testable import DIGenCore

/// These run on a thread with a small stack, and would not end if the work were exponential.
@Suite struct ScaleTests {
  private func chain(length: Int, isClosed: Bool) -> String {
    (0..<length).map { number in
      let needed = number > 0 ? number - 1 : isClosed ? length - 1 : nil
      return "// @Injectable\nfinal class S\(number) { init(\(needed.map { "s: S\($0)) {}" } ?? ") async {}") }\n"
    }.joined()
  }

  @Test func aLongChainCarriesItsEffectToTheEnd() {
    let wiring = FileGraph(chain(length: 100_000, isClosed: false))
    #expect(wiring.faults == [])
    #expect(wiring.graph.accessors.last?.effects == .async)
  }

  @Test func aLongCycleIsOneErrorWithItsWholePath() {
    let wiring = FileGraph(chain(length: 10_000, isClosed: true))
    #expect(wiring.faults == [.cycle])
    #expect(wiring.graph.cycles.map(\.count) == [10_000])
  }

  @Test func aTangleHasCyclesThatShareNothingAndLeaveNone() {
    let count = 3000
    let successors = (0..<count).map { [($0 * 7 + 3) % count, ($0 * 11 + 5) % count, ($0 * $0 + 1) % count] }
    let cycles = CycleSearch.cycles(in: Digraph(successors: successors))
    let taken = Set(cycles.joined())
    #expect(taken.count == cycles.joined().count)
    #expect(cycles.allSatisfy { zip($0, $0.dropFirst() + $0.prefix(1)).allSatisfy { successors[$0].contains($1) } })
    let rest = Digraph(successors: successors.map { $0.filter { !taken.contains($0) } })
    #expect(!rest.components().contains(where: rest.isCyclic))
  }

  @Test func eachOfManyProfilesGetsItsOwnBinding() throws {
    let fakes = (0..<70).map { "// @Injectable(as: Log, profile: .p\($0))\nstruct L\($0): Log {}\n" }.joined()
    let root = "// @Container(profiles: [\((0..<70).map { "p\($0)" }.joined(separator: ", "))])\nenum Wiring {}\n"
    let source = root + "protocol Log {}\n// @Injectable(as: Log)\nstruct Live: Log {}\n" + fakes
    let text = try #require(Generator.generate(FileGraph.modules(source)).text)
    #expect(
      (0..<70).allSatisfy { text.contains("case .p\($0): return l\($0)\n") } && text.contains("default: return live\n"))
  }

  private func flagged(count: Int, consumer: (Int) -> String) -> String {
    let bindings = (0..<count).map {
      "struct T\($0): Tool {}\n#if F\($0)\n// @Provides(into: [Tool])\nfunc t\($0)() -> T\($0) {}\n#endif\n"
    }
    return "protocol Tool {}\n" + bindings.joined() + "// @Injectable\nstruct User {\n"
      + (0..<count).map(consumer).joined() + "}"
  }

  @Test(arguments: ["var t#: T#?", "let t#: T#"])
  func unrelatedConditionsAreEachWrittenOnce(property: String) throws {
    let source = flagged(count: 60) { property.replacing("#", with: "\($0)") + "\n" }
    let text = try #require(Generator.generate(FileGraph.modules(source)).text)
    #expect(text.ranges(of: "User(t0: ").count == 1)
  }

  @Test func aCallIsNotWrittenOutForEveryConfiguration() {
    let consumer = { (number: Int) in "var t\(number) = T\(number)()\n" }
    #expect(FileGraph(flagged(count: VariantLimit.maximumSplits, consumer: consumer)).faults == [])
    #expect(FileGraph(flagged(count: VariantLimit.maximumSplits + 1, consumer: consumer)).faults == [.limit])
  }

  @Test func aLongElseIfChainBindsOneType() throws {
    let branches = (0..<40).map {
      "#\($0 == 0 ? "if" : "elseif") F\($0)\n// @Injectable(as: Log)\nstruct L\($0): Log {}\n"
    }
    let source = "protocol Log {}\n" + branches.joined() + "#endif\n// @Injectable\nstruct User { let log: any Log }"
    let text = try #require(Generator.generate(FileGraph.modules(source)).text)
    #expect(text.ranges(of: "#error").count == 1)
  }

  @Test func genericTypealiasesCannotMultiplyPastTheLimit() {
    let aliases = (1...6).map { "typealias A\($0)<T> = A\($0 - 1)<A\($0 - 1)<A\($0 - 1)<A\($0 - 1)<T>>>>\n" }.joined()
    #expect(
      FileGraph("typealias A0<T> = [[T]]\n" + aliases + "// @Injectable\nstruct User { let a: A6<Int> }").faults == [
        .limit
      ])
  }

  @Test func aChainOfProtocolsHasALimit() {
    func faults(levels: Int) -> [DiagnosticID] {
      let heirs = (1...levels).map { "protocol P\($0): P\($0 - 1) {}\n" }.joined()
      return FileGraph("protocol P0 {}\n" + heirs + "// @Factory\nprotocol Last: P\(levels) {}").faults
    }
    #expect(faults(levels: InheritanceDepth.maximum - 1) == [])
    #expect(faults(levels: 20_000).first == .limit)
  }

  @Test func aTypealiasChainHasALimit() {
    let aliases = (1...300).map { "typealias A\($0) = [A\($0 - 1)]\n" }.joined()
    #expect(FileGraph(aliases + "// @Injectable\nstruct User { let a: A300 }").faults == [.limit])
  }
}

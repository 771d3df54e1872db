import Testing

@testable import DIGenCore

@Suite struct ScannerExpressionTests {
  private func syntax(of expression: String) throws -> ExpressionSyntax {
    let file = SourceScanner.scan("// @Injectable(using: [x: \(expression)])\nstruct A {}", path: "A.swift")
    guard case .pairs(let pairs)? = file.types.first?.header.annotations.first?.options.first?.value.form else {
      throw CancellationError()
    }
    return try #require(pairs.first?.value.syntax)
  }

  static let names: [(String, String)] = [
    ("a.b(c: d, e)", "a d e"), ("[a: b, c: d]", "a b c d"), ("a[b, default: c]", "a b c"), ("a?[b: c]", "a c"),
    ("f(a ? b : c)", "f a b c"), ("a ? [b: c] : [:]", "a b c"), ("f(a:b:)", "f"), ("a..<b", "a b"), ("a...b", "a b"),
    (#""\(a) \(b, c: "\(d)")""#, "a b d"), (#"\A.b.c"#, "A"), (#"a.map(\.b)"#, "a"), ("M::a(b)", "b"),
    ("a as? any P", "a P"), ("try await `in`(nil, true, self)", "in self"), ("f { a } g: { $0 }", "f a"),
    ("{ a, b in a + c }", "c"), ("{ (a: A, b) -> B in a + b }", "A B"), ("{ [a, b = c] in a + b }", "a c"),
    ("{ let a = a + 1, b = a; return b }", "a"), ("f({ a in a }, a)", "f a"),
    ("{ for a in a { f(a) }; g(a) }", "a f g a"),
    ("{ if let a, let b = c { a + b } else { b } }", "a c b"), ("{ func f(a b: A) { b }; f(a: b) }", "A b"),
    ("switch a { case let .b(c): c; case .d(let e): e; default: f }", "a f"),
  ]

  @Test(arguments: names) func onlyWordsThatAreLookedUpAreNames(expression: String, expected: String) throws {
    let syntax = try syntax(of: expression)
    #expect(syntax.names.map(\.text).joined(separator: " ") == expected)
    let bytes = Array(syntax.text.utf8)
    #expect(syntax.names.allSatisfy { String(decoding: bytes[$0.range], as: UTF8.self).contains($0.text) })
  }

  @Test func aMarkerCoversWhatIsToItsRight() throws {
    let syntax = try syntax(of: "f(a, try? b ?? c, await d) { try e }")
    #expect(syntax.effects == .async)
    #expect(syntax.names.map(\.coveredEffects) == [[], [], .throws, .throws, .async, .throws])
    #expect(syntax.names.filter(\.mayBeSkipped).map(\.text) == ["c"])
    #expect(syntax.names.filter(\.isInClosure).map(\.text) == ["e"])
  }

  @Test func everyNameOfADeclarationIsOutlined() {
    let source = """
      let a = 1, b: Pair<C, D> = make(e, f), (g, h) = (1, 2)
      enum E { case i(j: Int), k }
      struct S {
        static var l = 1, m = 2
        var unseen = 3
      }
      """
    #expect(SourceScanner.scan(source, path: "A.swift").outlines.map(\.name).joined() == "abghiklm")
  }
}

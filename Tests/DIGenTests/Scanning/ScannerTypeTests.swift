import Testing

@testable import DIGenCore

@Suite struct ScannerTypeTests {
  static let types: [(String, String)] = [
    ("A.B<C, [D]>.E", "A.B<C, [D]>.E"), ("A<B<C>>?", "A<B<C>>?"), ("A<B,>", "A<B>"), ("`Type`.`in`", "Type.in"),
    ("M::A.N::B", "M::A.B"), ("A??", "A??"), ("A!", "A!"), ("[A: [B]]", "[A: [B]]"), ("((A))", "A"), ("()", "()"),
    ("(a: A, _: B, C,)", "(a: A, B, C)"), ("any P", "any(P)"), ("any P?", "any(P)?"), ("(any P)?", "any(P)?"),
    ("any P & Q", "any(all(P, Q))"), ("some P<A>", "some(P<A>)"), ("any", "any"), ("any P.Type", "any(meta(P))"),
    ("(any P).Type", "meta(any(P))"), ("P.Protocol", "protocol(P)"), ("A?.Type", "meta(A?)"),
    ("() -> A?", "{() -> A?}"), ("(() -> A)?", "{() -> A}?"), ("(A) -> (B) -> C", "{(A) -> {(B) -> C}}"),
    ("(_ a: inout A, B...) async throws -> C", "{(inout A, B...) async throws -> C}"),
    ("() throws(E) -> sending A", "{() throws(E) -> sending A}"), ("() throws(Never) -> A", "{() -> A}"),
    ("@escaping @Sendable(A) -> B", "@escaping {@Sendable (A) -> B}"), ("@escaping(() -> A)", "@escaping {() -> A}"),
    ("@autoclosure () -> A", "@autoclosure {() -> A}"), ("@escaping Handler", "@escaping Handler"),
    ("@convention(c) () -> A", "{@convention(c) () -> A}"),
    ("@MainActor @isolated(any) () -> A", "{@MainActor @isolated(any) () -> A}"),
    ("nonisolated(nonsending) () async -> A", "{nonsending () async -> A}"),
    ("(@escaping () -> A) -> B", "{(@escaping {() -> A}) -> B}"), ("isolated (any Actor)?", "isolated any(Actor)?"),
    ("consuming sending A", "sending consuming A"), ("__shared A", "borrowing A"), ("A...", "A..."),
    ("repeat each T", "'repeat each T'"), ("(repeat [each T])", "'(repeat [each T])'"),
    ("any P & ~Copyable", "any(all(P, '~Copyable'))"), ("[3  of /* c */ A]", "[3 of A]"),
    ("InlineArray<-3, A>", "InlineArray<-3, A>"), ("A<0x1F, 0b11, 0o17, 1_000>", "A<31, 3, 15, 1000>"),
    ("A<9223372036854775808>", "A<'9223372036854775808'>"), ("[A].Index", "'[A].Index'"),
  ]

  @Test(arguments: types) func type(written: String, expected: String) {
    #expect(Outline("func f(a: \(written), b: B) {}").lines == ["func f(a: \(expected), b: B)"])
  }

  static let values: [(String, String)] = [
    ("nil", "nil"), ("-1_000", "integer -1_000"), ("0xE", "integer 0xE"), ("1e-3", "float 1e-3"),
    ("0x1.ap2", "float 0x1.ap2"), ("true", "boolean true"), (#""a, \"(b""#, #"string "a, \"(b""#), (#""\(a)""#, "…"),
    ("1.description", "…"), ("1 + 2", "…"), ("nil ?? a", "…"), ("A()", "new A"), ("A.init(b: 1)", "new A"),
    ("A.B<C, D>(e)", "new A.B<C, D>"), ("[A]()", "new [A]"), ("[A: B]()", "new [A: B]"), ("[A]", "…"), ("a()", "…"),
    ("A.make()", "…"), ("A().b", "…"), ("A() { 1 }", "…"), (".init()", "…"), ("try A()", "…"), ("a < b", "…"),
    ("a<b", "…"), ("a as Dictionary<A, B>", "…"), ("#make<A, B>()", "…"), ("{ a, b in a < b }", "…"),
    ("a ?\n  b :\n  c", "…"), ("A()\n  .b()", "…"), ("a\n  + b", "…"), ("a ≈\n  b", "…"), ("a!", "…"), ("1...", "…"),
    ("try?\n  a()", "…"), ("if a,\n  let b { 1 }\n  else { 2 }", "…"), ("a { 1 }\n  b: { 2 }", "…"),
  ]

  @Test(arguments: values) func value(written: String, expected: String) {
    let outline = Outline(
      "func f(a: A = \(written), b: B = c>d) {}\nlet x = \(written), y = c>d\nlet z = \(written)\nz.run()")
    #expect(
      outline.lines == [
        "func f(a: A = \(expected), b: B = …)", "let x = \(expected)", "let y = …", "let z = \(expected)",
      ])
  }
}

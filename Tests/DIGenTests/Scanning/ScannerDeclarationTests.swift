import Testing

@testable import DIGenCore

@Suite struct ScannerDeclarationTests {
  @Test func typesNest() {
    let outline = Outline(
      """
      @preconcurrency public import A.B; import struct Foundation.URL
      @available(iOS 15, /* c */
        *) @MainActor open class Outer<T: P & Q, each U, let n: Int>: Base<T>, @unchecked Sendable where T.A == [Int] {
        package actor Inner { indirect enum Leaf {} }
        typealias Pair<V> = (T, V)
        func f() { struct Local {} }
      }
      protocol Store<Item>: AnyObject { associatedtype Item: P = Int }
      private extension [Outer.Inner] where Element: P { struct `default` {} }
      """, depth: .annotated)
    #expect(
      outline.lines == [
        "@preconcurrency public import A.B", "import struct Foundation.URL",
        "@available(iOS 15, *) @MainActor public class Outer<T, U, n>: Base<T>, Sendable where",
        "package actor Outer.Inner", "enum Outer.Inner.Leaf", "alias Outer.Pair<V> = (T, V)",
        "protocol Store: AnyObject", "alias Store.Item", "private extension [Outer.Inner] where",
        "struct [Outer.Inner].default",
      ])
  }

  @Test func functionsAndInitializers() {
    let outline = Outline(
      """
      class A {
        public convenience init?<T>(_ a: T, for b: B, @ViewBuilder c: () -> C,) async throws(E) where T: P {}
        init!() throws(Never) {}
        class final func f(_: Int) rethrows -> some P { 1 }
        nonisolated static func ==<T>(a: A, b: T) -> Bool { true }
        func g<
          let n: Int
        >() {}
        subscript(i: Int) -> Int { 1 }
        isolated deinit {}
      }
      """)
    #expect(
      outline.lines == [
        "class A", "public convenience A.init?<>(_ a: T, for b: B, c: {() -> C}) async throws", "A.init?()",
        "static func A.f(_ _: Int) throws rethrows -> some(P)", "static nonisolated func A.==<>(a: A, b: T) -> Bool",
        "func A.g<>()",
      ])
  }

  @Test func properties() {
    let outline = Outline(
      """
      struct A {
        let a, b: Int, c = 1; public private(set) weak var d: D?
        let (e, (_, f)): (E, (Int, F))
        @Container.Value<G>(\\.g) var g
        var h = H() { didSet {} }
        var i: Int { willSet(new) {} didSet {} }
        var j: Int { get async throws { 1 } }
        var k: Int { didSet + 1 }
        var l: Int { @storageRestrictions(initializes: a) init { a = newValue } get { a } }
        lazy var m = { 1 }()
        nonisolated(unsafe) static var n: [Int]=[]
      }
      """)
    #expect(
      outline.lines == [
        "struct A", "let A.a: Int", "let A.b: Int", "let A.c = integer 1", "public weak var A.d: D?", "let A.e: E",
        "let A.f: F", "@Container.Value(\\.g) var A.g", "var A.h = new H", "var A.i: Int",
        "var A.j: Int { get } async throws", "var A.k: Int { get }", "var A.l: Int { init } { get }",
        "lazy var A.m = …", "static nonisolated var A.n: [Int] = …",
      ])
  }

  @Test func onlyWhatTheGraphNeedsIsRecorded() {
    let outline = Outline(
      """
      // @Injectable
      struct A {
        let stored: Int
        var computed: Int { 1 }
        static let constant = 1
        init() {}
        func method() {}
        struct Plain {
          let stored: Int
          init() {}
          // @Provides
          static var provided: Int { 1 }
        }
      }
      let global = 1
      """, depth: .annotated)
    #expect(
      outline.lines == [
        "//@Injectable struct A", "A.init()", "struct A.Plain",
        "//@Provides static var A.Plain.provided: Int { get }",
      ])
  }

  @Test func unannotatedMethodsAreOutlinedAndReadOnDemand() {
    let outline = Outline(
      """
      actor A {
        @discardableResult @MainActor private func close(a: Pair<B, C> = x, b: Int...) async throws -> Int { 1 }
        nonisolated func stop<T: P>() -> Swift.Void {}
        func later() -> () -> Void {}
        func needs(a: Int = 1, b: Pair<B, C>) {}
        static func reset() {}
      }
      """, depth: .annotated)
    let functions = outline.file.outlines.compactMap(\.function)
    #expect(outline.file.functions.isEmpty)
    #expect(outline.file.outlines.map(\.name) == ["close", "stop", "later", "needs", "reset"])
    #expect(outline.file.outlines.map(\.isStatic) == [false, false, false, false, true])
    #expect(functions.map(\.parameters.count) == [2, 0, 0, 2, 0])
    #expect(functions.first?.effects == [.async, .throws] && functions.first?.header.access == .private)
  }

  @Test func typesKnowOfCasesMacrosAndSingletons() {
    let types = Outline(
      """
      enum Cases { case a(Int), b }
      struct Macro { #members(1) }
      class Single { static let `shared` = Single() }
      class Plain {
        #warning("no macro")
        static var shared: Plain { Plain() }
      }
      """, depth: .annotated
    ).file.types
    #expect(types.filter(\.hasEnumCases).map(\.name) == ["Cases"])
    #expect(types.filter(\.hasMacroMembers).map(\.name) == ["Macro"])
    #expect(types.filter(\.hasSharedInstance).map(\.name) == ["Single"])
  }

  @Test func topLevelCodeIsPassedOver() {
    let outline = Outline(
      """
      #!/usr/bin/env swift -e "
      open(file)
      actor.run()
      package.targets += [1]
      guard
        let a = b,
        let c = d
      else { fatalError() }
      for case let e in f { struct Local {} }
      infix operator >>=
      lazy(value)
      func first() {}
      precedencegroup P { higherThan: Q }
      macro m() = #externalMacro(module: "M", type: "T")
      #Preview { A() }
      async let task = 1
      struct Last {}
      """)
    #expect(outline.lines == ["func first()", "struct Last"])
  }

  @Test func conditionsAreMirrored() {
    let outline = Outline(
      """
      #if canImport( A.B , _version:2.1 ) || !DEBUG &&
        swift(>= 5.9)
        import A
      #elseif (os(iOS))
        struct B {
          #if X
            init() {}
          #endif
        }
      #else
        struct C {}
      #endif
      #if true
        @MainActor
        // @Injectable
      #endif
      #if Y
        // @Provides
      #endif
      struct D {
        let a = A()
          #if Z
            .b()
          #endif
      }
      """)
    let first = "(canImport(A.B, _version: 2.1) || (!DEBUG && swift(>=5.9)))"
    #expect(
      outline.lines == [
        "if \(first): import A", "if (!\(first) && os(iOS)): struct B", "if (!\(first) && os(iOS) && X): B.init()",
        "if (!\(first) && !os(iOS)): struct C", "//@Injectable //@Provides if Y @MainActor struct D", "let D.a = …",
      ])
    #expect(outline.faults == [])
  }

  @Test func whatCanNeverBeCompiledIsLeftOut() {
    let outline = Outline(
      """
      #if false
        // @Injectable(broken
        struct A { init(a) }
        // @Injectible
        // @Provides
      #else
        func f() {
          #if !true
            // @Injectable
          #endif
        }
      #endif
      """)
    #expect(outline.lines == ["func f()"])
    #expect(outline.faults == [])
    #expect(!outline.file.hasAnnotations)
  }
}

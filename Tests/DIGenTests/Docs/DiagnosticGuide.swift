import DIGenCore

/// What the manual says of a diagnostic. It lives with the tests, so users don't compile it.
struct DiagnosticGuide {
  var summary: String
  var explanation: String
  /// A file that gets this diagnostic and no other.
  var example: String
  var command = "check"
  var fileName = "App.swift"
  /// The example is a module that the app depends on.
  var isInDependency = false
}

extension DiagnosticID {
  var guide: DiagnosticGuide {
    switch self {
    case .missingBinding:
      DiagnosticGuide(
        summary: "Nothing fits a parameter.",
        explanation: """
          None of the [matching rules](annotations.md#what-a-parameter-gets) applies. Common causes: a conforming type
          lacks `as:`, a plain value has another name, the caller should pass the value (`runtime:`), a closure's type
          lacks the effects of what it builds, or the binding exists in only some profiles.
          """,
        example: """
          protocol Mailer {}
          // @Injectable
          struct SMTPMailer: Mailer {}
          // @Injectable
          struct Signup { let mailer: any Mailer }
          """)
    case .ambiguousBinding:
      DiagnosticGuide(
        summary: "Several bindings fit a parameter.",
        explanation: "The parameter's type has several bindings, and its label and name don't pick exactly one.",
        example: """
          struct Queue {}
          // @Provides
          func uploads() -> Queue { Queue() }
          // @Provides
          func downloads() -> Queue { Queue() }
          // @Injectable
          struct Sync { let queue: Queue }
          """)
    case .duplicateBinding:
      DiagnosticGuide(
        summary: "A name or key is taken twice.",
        explanation: """
          Two bindings would have the same accessor in one profile and configuration. The ID also covers a repeated
          dictionary key, a second root container, and a name that the container needs for itself.
          """,
        example: """
          protocol Cache {}
          // @Injectable(as: Cache)
          struct DiskCache: Cache {}
          // @Injectable(as: Cache)
          struct MemoryCache: Cache {}
          """)
    case .cycle:
      DiagnosticGuide(
        summary: "A binding needs itself, directly or through others.",
        explanation: """
          The notes list each step. Remove one of them, or defer it with a
          [generated closure](annotations.md#generated-closures).
          """,
        example: """
          // @Injectable
          final class Client { init(auth: Auth) {} }
          // @Injectable
          final class Auth { init(client: Client) {} }
          """)
    case .scopeViolation:
      DiagnosticGuide(
        summary: "A binding needs one from a container that it can't see.",
        explanation:
          "A binding can use those of its own [container](lifecycle.md#child-containers) and its ancestors, and no others.",
        example: """
          struct User {}
          // @Container(named: SessionContainer, parent: Container)
          struct Session { let user: User }
          // @Injectable
          struct Avatar { let user: User }
          """)
    case .isolationViolation:
      DiagnosticGuide(
        summary: "Nonisolated code would need the main actor.",
        explanation: """
          A [nonisolated](lifecycle.md#isolation) binding needs a main-actor one, a synchronous `@Sendable` closure would reach
          one, or `isolation: .nonisolated` is on a main-actor declaration.
          """,
        example: """
          // @Injectable
          final class Banner {}
          // @Injectable(isolation: .nonisolated)
          struct Uploader { let banner: Banner }
          """)
    case .invalidOption:
      DiagnosticGuide(
        summary: "An option is unknown, malformed or contradictory.",
        explanation: """
          An [option](annotations.md#options) can't be parsed, doesn't go with another, or names a value, parameter,
          method, profile or container that doesn't exist.
          """,
        example: """
          // @Injectable(lifetime: .transent)
          struct Request {}
          """)
    case .misplacedAnnotation:
      DiagnosticGuide(
        summary: "An annotation isn't above something that it can bind.",
        explanation: "No declaration follows it, or one of the [wrong kind](annotations.md#where-they-go) does.",
        example: """
          // @Injectable
          func pageSize() -> Int { 20 }
          """)
    case .unsupportedDeclaration:
      DiagnosticGuide(
        summary: "DIGen can't tell how to call a declaration.",
        explanation: """
          [Limits](limits.md#declarations-that-are-refused) lists the cases. A `@Provides` function that makes the call
          itself gets round most of them.
          """,
        example: """
          // @Injectable
          struct Pool { init?(size: Int) { nil } }
          """)
    case .inaccessible:
      DiagnosticGuide(
        summary: "The container couldn't see a declaration.",
        explanation: """
          The container is in a file of its own, so it can't use anything `private` or `fileprivate`, nor what is
          internal to [another module](composing.md#modules).
          """,
        example: """
          // @Injectable
          final class Keychain { private init() {} }
          """)
    case .syntax:
      DiagnosticGuide(
        summary: "A file can't be read as Swift.",
        explanation: """
          DIGen runs before the compiler, so it reports broken code that could hide or change an annotated declaration,
          and text that isn't UTF-8. [The scanner](limits.md#what-digen-cant-see) leaves the rest to the compiler.
          """,
        example: """
          // @Injectable
          struct Draft {
          """)
    case .limit:
      DiagnosticGuide(
        summary: "The input is beyond a fixed limit.",
        explanation: "[Limits](limits.md#sizes) lists them.",
        example: """
          typealias Deep = Int??????????????????????????????????????????????????????????????????????????????????????????
          typealias Deeper = Deep??????????????????????????????????????????????????????????????????????????????????????????
          typealias Deepest = Deeper??????????????????????????????????????????????????????????????????????????????????????????
          // @Injectable
          struct Outline { let level: Deepest }
          """)
    case .nearMiss:
      DiagnosticGuide(
        summary: "A comment is almost an annotation.",
        explanation: """
          An annotation is misspelt, other words follow it, or an option has a comment line of its own beside it. That has no effect. DIGen notices the usual slips, and takes any other comment for prose. The warning is also for wiring that is allowed \
          but probably not meant, such as a mocking container's input that replaces a child's.
          """,
        example: """
          // @injectable
          struct Logger {}
          """)
    case .defaultKept:
      DiagnosticGuide(
        summary: "A parameter keeps its default although its type is bound.",
        explanation: """
          A default value beats a binding that matches by type alone, so an override of that binding wouldn't reach the
          parameter. Either form of `using:` ends the warning.
          """,
        example: """
          // @Injectable
          struct Logger {}
          // @Injectable
          struct Importer { var log = Logger() }
          """)
    case .secondInstance:
      DiagnosticGuide(
        summary: "A singleton would be built again.",
        explanation: """
          Code that uses `shared` and code that uses the container would have different instances.
          [Migrating](migrating.md) shows how they can share one.
          """,
        example: """
          // @Injectable
          @MainActor final class Analytics { static let shared = Analytics() }
          """)
    case .leftOut:
      DiagnosticGuide(
        summary: "A dependency's binding can't be seen, and the wiring differs because of that.",
        explanation: """
          A binding in [another module](composing.md#modules) isn't `public`, or its initializer isn't. It would have joined a
          collection, replaced a binding, been built eagerly, or fitted a parameter by name.
          """,
        example: """
          public protocol Middleware {}
          // @Injectable(into: [Middleware])
          public struct Authentication: Middleware {}
          """,
        command: "check --module Kit=../Kit", isInDependency: true)
    case .replacesNothing:
      DiagnosticGuide(
        summary: "A binding with a profile replaces nothing.",
        explanation: """
          A binding with `profile:` replaces the one that has its type and name. Nothing needs this one, and it comes close
          to a binding that stays in use, so the profile would run the live code.
          """,
        example: """
          protocol Payments {}
          // @Injectable(as: Payments)
          struct CardPayments: Payments {}
          // @Injectable(profile: .test)
          struct FakePayments: Payments {}
          """)
    case .topLevelVariable:
      DiagnosticGuide(
        summary: "A provider is a stored variable in `main.swift`.",
        explanation: """
          Other globals are made on first use. One in `main.swift` is made when its line runs, and reading it sooner
          crashes.
          """,
        example: """
          // @Provides
          let greeting = "Hello"
          """,
        fileName: "main.swift")
    case .frozenValue:
      DiagnosticGuide(
        summary: "A provider of the time or of an ID is shared.",
        explanation: """
          The container keeps the first value. Even a `() -> Date` closure would return that one. DIGen only notices a body that
          starts with `Date()`, `Date.now` or `UUID()`, in a provider that has none of `lifetime:`, `runtime:`, `eager:`,
          `decorates:` and `environment:`. A stored property gives the value that it holds, whatever its lifetime.
          """,
        example: """
          // @Provides
          func now() -> Date { Date() }
          """)
    case .notInEnvironment:
      DiagnosticGuide(
        summary: "A view reads a bound type that the container doesn't put into the environment.",
        explanation: """
          SwiftUI stops the app if nothing has supplied the object. You get this warning once any binding has
          [`environment:`](swiftui.md#put-objects-into-the-environment).
          """,
        example: """
          // @Injectable(environment: true)
          @Observable final class Library {}
          // @Injectable
          @Observable final class Router {}
          struct Shelf: View { @Environment(Router.self) var router }
          """)
    case .previewContent:
      DiagnosticGuide(
        summary: "An annotation in Preview Content would break the archive.",
        explanation: """
          Xcode leaves the folder `Preview Content` out of an archive, but doesn't tell DIGen. Any flag of your own does as
          well as `DEBUG`.
          """,
        example: """
          // @Injectable
          struct SampleLibrary {}
          """,
        fileName: "App/Preview Content/Samples.swift")
    case .unusedBinding:
      DiagnosticGuide(
        summary: "Nothing seems to use a binding.",
        explanation: """
          Only `digen check --unused` reports it: no other binding needs this one, and no scanned file mentions its
          accessor.
          """,
        example: """
          // @Injectable
          struct LegacyImporter {}
          """,
        command: "check --unused")
    }
  }
}

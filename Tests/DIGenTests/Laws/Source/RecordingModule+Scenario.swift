/// The part of the recording module that drives the containers and prints the trace.
extension RecordingModule {
  static let inquiry = #"""
    /// What the test asks for, as arguments of the form `key=a,b,c`.
    public enum Inquiry {
      public static let seed = Int(list("seed")[0])!
      static let labelPrefix = "seed\(seed)-"

      private static let lists = Dictionary(
        uniqueKeysWithValues: CommandLine.arguments.dropFirst().map { argument in
          let words = argument.split { $0 == "=" || $0 == "," }.map(String.init)
          return (words[0], Array(words.dropFirst()))
        })

      static func list(_ key: String) -> [String] { lists[key] ?? [] }
    }

    @MainActor public protocol Subject: AnyObject {
      func ask(_ question: Question) async throws
      func openChild(isOverridden: Bool) async throws -> (any Subject)?
      func overridingCopy() async throws -> any Subject
      func shutdown() async throws
    }

    /// Picks one row of a table. The other rows get nil, so their accessors aren't called.
    @MainActor public final class Question {
      let label: String
      var value: Any?
      var type = ""

      init(_ label: String) { self.label = label }

      public subscript(label: String) -> Question? { label == self.label ? self : nil }

      /// The second parameter keeps Swift from opening an existential, so `Value` is the accessor's own type.
      public func answer<Value>(_ value: Value, _: [Value] = []) {
        self.value = value
        type = "\(Value.self)"
      }
    }

    @MainActor public enum Scenario {
      public typealias Opening = @MainActor (_ profile: Int, _ isOverridden: Bool) async throws -> any Subject

      public static func run(_ open: @escaping Opening) async throws {
        Task.detached {
          try await Task.sleep(for: .seconds(60))
          fatalError("the scenario hangs")
        }
        for (profile, name) in ["live", "preview", "test"].enumerated() where Inquiry.list("profiles").contains(name) {
          for (position, plan) in Inquiry.list("plans").enumerated() {
            let isBackwards = (Inquiry.seed + profile + position).isMultiple(of: 2)
            print("== \(name), \(plan), \(isBackwards ? "backwards" : "forwards")")
            try await Round(plan: plan, isBackwards: isBackwards).play { try await open(profile, $0) }
          }
        }
      }
    }
    """#

  static let round = #"""
    /// Opens the containers, asks every question, and shuts them down. A line that starts with `!` is a fault.
    @MainActor final class Round {
      private let plan: String
      private let isBackwards: Bool
      private let describer = Describer()
      /// The containers that are asked, by level.
      private var asked: [any Subject] = []
      private var opened: [any Subject] = []
      /// The container that `overriding` was called on.
      private var original: (any Subject)?
      private var reportedEntries = 0
      private var heldAnswers: [Question] = []

      /// The level at which the overrides are made with `overriding`.
      private var copiedLevel: Int? { ["overridingRoot": 0, "overridingChild": 1][plan] }
      private var appliesOverrides: Bool { plan != "plain" && Inquiry.list("overrides") == ["applied"] }

      init(plan: String, isBackwards: Bool) {
        self.plan = plan
        self.isBackwards = isBackwards
      }

      func play(_ openRoot: @MainActor (Bool) async throws -> any Subject) async throws {
        Journal.entries.withLock { $0 = [] }
        Passed.pass.withLock { $0 = 0 }
        var next: (any Subject)? = try await openRoot(appliesOverrides && copiedLevel != 0)
        while let container = next {
          try await add(container)
          next = try await asked.last?.openChild(isOverridden: appliesOverrides && copiedLevel != asked.count)
        }
        try await askEverything()
        Passed.pass.withLock { $0 = 1 }
        if !isBackwards { try await askEverything() }
        try await checkSharing()
        for container in opened.reversed() {
          try await container.shutdown()
          report("shutdown")
        }
        checkCleanups()
      }

      private func add(_ container: any Subject) async throws {
        opened.append(container)
        if appliesOverrides, copiedLevel == asked.count {
          // One round fills the original first, so that an instance which is wrongly shared shows.
          for label in Inquiry.list("level\(asked.count)") where !isBackwards {
            _ = try await ask(label, of: container)
          }
          original = container
          opened.append(try await container.overridingCopy())
        }
        asked.append(opened[opened.count - 1])
        report("open")
      }

      private func ask(_ label: String, of container: any Subject) async throws -> Question {
        let question = Question(label)
        try await container.ask(question)
        precondition(!question.type.isEmpty, "the table has no row for \(label)")
        heldAnswers.append(question)
        return question
      }

      private func askEverything() async throws {
        var steps = asked.indices.flatMap { level in Inquiry.list("level\(level)").map { (level, $0) } }
        if isBackwards { steps.reverse() }
        for (level, label) in steps {
          let question = try await ask(label, of: asked[level])
          let type = Inquiry.list("untyped").contains(label) ? "" : ": " + question.type
          report("level \(level), \(label)\(type) = \(try await describer.describe(question.value))")
        }
      }

      /// Prints a step with its events, sorted since eager builds are concurrent. With `overriding`, the original
      /// container builds things of its own, so only the values are compared.
      private func report(_ step: String) {
        let entries = Journal.all
        let events = entries[reportedEntries...].map { "\($0.event) \($0.record.label)" }.sorted()
        reportedEntries = entries.count
        if copiedLevel == nil {
          print(step, events)
        } else if step.hasPrefix("level") {
          print(step)
        }
      }

      private func checkSharing() async throws {
        guard let original, let level = copiedLevel else { return }
        for label in Inquiry.list("level\(level)") where Inquiry.list("shared").contains(label) {
          guard let copied = try await ask(label, of: asked[level]).value as? any Traced else { continue }
          if try await reachesCopysFake(copied.record, level: level) { continue }
          let own = try await ask(label, of: original).value as? any Traced
          if own?.record !== copied.record { print("! \(label) depends on no override, but isn't shared") }
        }
      }

      private func checkCleanups() {
        let entries = Journal.all
        for built in entries where built.event == "built" && Inquiry.list("cleaned").contains(built.record.label) {
          let count = entries.count { $0.event == "cleaned up" && $0.record === built.record }
          if count != 1 { print("! \(built.record.label) is cleaned up \(count) times") }
        }
      }

      private func reachesCopysFake(_ record: Record, level: Int) async throws -> Bool {
        let description = try await Describer().describe(record: record)
        return Inquiry.list("overriddenAtLevel\(level)").contains { description.contains($0 + "-fake") }
      }
    }
    """#
}

"""A random program's files, and what every such program has: the trace, and some untidiness."""

from dataclasses import dataclass, field

SWIFT_5 = ["-swift-version", "5"]
SWIFT_6 = ["-swift-version", "6"]
MAIN_ACTOR = SWIFT_6 + ["-default-isolation", "MainActor"]

# A container frees its instances in no fixed order, so what is freed is printed after each step, sorted.
TRACE = """import Foundation

nonisolated public final class Tag: Sendable {
  public let name: String
  public init(_ type: String, _ parts: [String]) { name = Trace.shared.built(type, parts) }
  deinit { Trace.shared.freed(name) }
}

nonisolated public protocol Part { var tag: Tag { get } }

nonisolated public final class Trace: @unchecked Sendable {
  public static let shared = Trace()
  private let lock = NSLock()
  private var counts: [String: Int] = [:]
  private var freedNames: [String] = []
  public var flag = true

  func built(_ type: String, _ parts: [String]) -> String {
    lock.lock()
    defer { lock.unlock() }
    counts[type, default: 0] += 1
    let name = "\\(type)#\\(counts[type, default: 0])"
    print("built", name, parts, Thread.isMainThread ? "" : "off the main thread")
    return name
  }

  func freed(_ name: String) {
    lock.lock()
    defer { lock.unlock() }
    freedNames.append(name)
  }

  public func endStep() {
    lock.lock()
    defer { lock.unlock() }
    print("freed", freedNames.sorted())
    freedNames = []
  }
}

nonisolated public func name(of part: (any Part)?) -> String { part?.tag.name ?? "nil" }

@MainActor public func step(_ title: String, _ body: @MainActor () throws -> Void) {
  print("--", title)
  do { try body() } catch { print("threw") }
  Trace.shared.endStep()
}

/// Runs the body on another thread, and waits for it.
nonisolated public func elsewhere(_ body: @escaping @Sendable () -> Void) {
  // The thread lets go of the body before it signals, or what that holds would be freed at any time.
  nonisolated final class Job: @unchecked Sendable { var body: (() -> Void)? }
  let job = Job()
  job.body = body
  let done = DispatchSemaphore(value: 0)
  Thread.detachNewThread {
    job.body?()
    job.body = nil
    done.signal()
  }
  done.wait()
}
"""

# Each takes a name that a patch would like to use.
NAMESAKES = [
    "enum Services { static let host = \"example.org\" }",
    "struct ServicesBridge {}",
    "func provideAlpha() -> Int { 1 }",
    "func services() -> [String] { [] }",
    "struct Registry { func register(_ type: Any.Type, forCell: String) {}; func reset() {} }",
    "// container.register(Alpha.self) { _ in Alpha() }",
    "let manual = \"container.resetObjectScope(.container)\"",
]


@dataclass
class Program:
    random: object
    flags: list
    app: dict = field(default_factory=dict)
    library: dict = field(default_factory=dict)

    def write(self, folder):
        (self.library or self.app)["Trace.swift"] = TRACE
        self.app["Other.swift"] = "\n".join(self.random.sample(NAMESAKES, self.random.randrange(3))) + "\n"
        for module, files in [("App", self.app), ("Lib", self.library)]:
            for name, text in sorted(files.items()):
                (folder / module).mkdir(parents=True, exist_ok=True)
                (folder / module / name).write_bytes(self.as_saved(text).encode())

    def as_saved(self, text):
        unit = self.random.choice(["  ", "    ", "\t"])
        lines = [unit * ((len(line) - len(line.lstrip(" "))) // 2) + line.lstrip(" ") for line in text.split("\n")]
        text = self.random.choice(["\n", "\n", "\n", "\r\n"]).join(lines)
        return text.rstrip() if self.random.random() < 0.2 else text


def indented(text):
    return "\n".join("  " + line if line else "" for line in text.split("\n"))


def block(opening, lines):
    """`opening`, which ends in a brace or a closure's `in`, with the lines inside it."""
    return "\n".join([opening, *map(indented, lines), "}"])


def main_file(imports, setup, steps):
    """Each step is a title and its statements. `held` keeps instances alive from one step to the next."""
    lines = [f"import {module}" for module in imports] + ["var held: [any Part] = []", *setup]
    calls = [block(f'step("{title}") {{', statements) for title, statements in steps]
    lines.append(block("MainActor.assumeIsolated {", calls))
    return "\n".join(lines) + "\n"

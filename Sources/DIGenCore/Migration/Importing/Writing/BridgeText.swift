import DIGenCore

/// Writes a host's declaration, and the class through which the old container asks it. A library fills in its own parts.
/// The texts here are indented by two spaces.
struct BridgeText {
  static let forward = "forward"
  static let forwardOnce = "forwardOnce"
  /// Every bridge has this function, by which a second run knows it.
  static let runner = "runOnCallersThread"

  var host: Host
  var members = ""
  /// The members of the host's inputs. Nil if it has none.
  var inputs: String?
  /// The arguments that make the inputs from `$0`, and the value that `$0` is.
  var inputArguments = ""
  var inputValue = "()"
  /// The first parameter of `forward`, and what that does with it.
  var asker: String?
  var prelude: [String] = []
  /// The name of that parameter, if the host is made from it.
  var containerParameter: String?
  /// The old container could be asked from several threads at once.
  var isThreadSafe = false
  /// What the library's members take from Foundation, as it follows `import`.
  var furtherImports: [String] = []
  /// An expression for the profile.
  var profile: String?

  var declarations: [String] {
    let imports = (["class Foundation.NSLock"] + furtherImports).flatMap {
      host.missingImport(of: "Foundation", only: $0)
    }
    return imports + [container] + (isThreadSafe ? [lock] : []) + [bridge]
  }

  private var container: String {
    let options = ["named: " + host.name] + (host.parent.map { ["parent: " + $0, "isolation: .mainActor"] } ?? [])
    let comment = "// @Container(\(options.joined(separator: ", ")))\n"
    guard let inputs else { return comment + "enum \(host.inputsType) {}" }
    return comment + "nonisolated struct \(host.inputsType) {\n\(Self.indented(inputs))\n}"
  }

  private var lock: String {
    """
    // DIGen's container locks its storage if it has a nonisolated binding, and the old one may be asked from any thread.
    // @Injectable(\((["isolation: .nonisolated"] + host.options).joined(separator: ", ")))
    nonisolated struct \(host.name)Lock: Sendable {}
    """
  }

  private var bridge: String {
    let storage =
      ["private let lock = NSLock()", "private var made: \(host.name)?"]
      + (host.rebuilds ? ["private var asked: Swift.Set<Swift.String> = []"] : [])
    let parts = [members, storage.joined(separator: "\n"), access] + forwards + [creation, Self.running]
    return """
      /// Lets the old container ask DIGen's. Delete it with the last registration that does.
      nonisolated final class \(host.bridgeType): @unchecked Sendable {
      \(Self.indented(parts.filter { !$0.isEmpty }.joined(separator: "\n\n")))
      }
      """
  }

  private var ownParameter: String { containerParameter == nil ? "" : asker ?? "" }
  private var ownArgument: String { containerParameter ?? "" }

  private var access: String {
    """
    func services(\(ownParameter)) -> \(host.name) {
      lock.lock()
      defer { lock.unlock() }
      let services = made ?? makeServices(\(ownArgument))
      made = services
      return services
    }
    """
  }

  private var forwards: [String] {
    let services = "services(\(ownArgument))"
    let getter = "_ get: @MainActor (\(host.name)) throws -> Value"
    let plain = function("\(Self.forward)<Value>", [getter], ["return try Self.\(Self.runner)(\(services), get)"])
    let passing = function(
      "\(Self.forward)<Input, Value>",
      ["with input: Input", "_ get: @MainActor (\(host.name), Input) throws -> Value"],
      ["return try Self.\(Self.runner)((\(services), input)) { try get($0.0, $0.1) }"])
    guard host.rebuilds else { return [plain, passing] }
    let once = function(
      "\(Self.forwardOnce)<Value>", ["_ name: Swift.String", getter],
      [
        "lock.lock()", "let isFirst = asked.insert(name).inserted", "lock.unlock()",
        "return try Self.\(Self.runner)(isFirst ? \(services) : makeServices(\(ownArgument)), get)",
      ])
    return [
      plain, passing,
      "/// The old container only asks again if it has dropped its instance, as it may in a test. It then gets a new one.\n"
        + once,
    ]
  }

  private func function(_ name: String, _ parameters: [String], _ statements: [String]) -> String {
    let all = (asker.map { [$0] } ?? []) + parameters
    return
      "func \(name)(\(all.joined(separator: ", "))) rethrows -> Value {\n\(Self.indented((prelude + statements).joined(separator: "\n")))\n}"
  }

  private var creation: String {
    let input = inputs == nil ? [] : ["\(host.inputsType)(\(inputArguments))"]
    let options = profile.map { ["profile: " + $0] } ?? []
    let call =
      host.parent.map { "\($0)(\(options.joined())).make\(host.name)(\(input.joined()))" }
      ?? "\(host.name)(\((input + options).joined(separator: ", ")))"
    return """
      private func makeServices(\(ownParameter)) -> \(host.name) {
        Self.\(Self.runner)(\(inputValue)) { \(inputs == nil ? "_ in " : "")\(call) }
      }
      """
  }

  private static let running = """
    /// DIGen's container is on the main actor, but the old one built on whichever thread asked, and still does.
    private static func \(runner)<Input, Value>(_ input: Input, _ body: @MainActor (Input) throws -> Value) rethrows -> Value {
      try withoutActuallyEscaping(body) { try unsafeBitCast($0, to: ((Input) throws -> Value).self)(input) }
    }
    """

  private static func indented(_ text: String) -> String {
    text.split(separator: "\n", omittingEmptySubsequences: false).map { $0.isEmpty ? "" : "  " + $0 }.joined(
      separator: "\n")
  }
}

extension Host {
  /// Adds declarations that are indented by two spaces to its file, in that file's indentation.
  func appending(_ declarations: [String]) -> [TextEdit] {
    declarations.map { declaration in
      let lines = declaration.split(separator: "\n", omittingEmptySubsequences: false).map { line in
        let depth = line.prefix { $0 == " " }.count / 2
        return String(repeating: file.list.indentationUnit, count: depth) + line.dropFirst(2 * depth) + "\n"
      }
      return file.source.appending(lines.joined())
    }
  }
}

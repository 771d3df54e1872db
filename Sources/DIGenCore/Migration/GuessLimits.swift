import DIGenCore

/// What an app's old containers rule out of the guesses about its singletons and services.
struct GuessLimits {
  /// An app that has a container has said which of its types are services.
  let allowsServices: Bool
  /// By their qualified names, since each graph has symbols of its own.
  private let containers: Set<String>
  /// The words of the files in which a library that can't be read may register something.
  private let unreadWords: Set<String>

  init(_ wiring: OldWiring) {
    let codebase = wiring.codebase
    let unread = wiring.unread.flatMap(\.files)
    allowsServices = wiring.registrations.isEmpty && unread.isEmpty
    let types = Set(codebase.files.flatMap(\.declarations).compactMap(\.owner))
    let containerTypes = types.filter { type in wiring.libraries.contains { $0.isContainer(type) } }
    // A container is often known by a protocol of its own.
    let protocols = containerTypes.flatMap(codebase.family).filter { $0.kind == .declared(.protocol) }
    let libraryTypes = wiring.registrations.isEmpty ? [] : ["Assembler", "Container", "Resolver"]
    containers = Set((containerTypes + protocols).map(\.qualifiedName) + libraryTypes)
    unreadWords = unread.reduce(into: []) { $0.formUnion($1.list.words) }
  }

  func allows(_ type: Symbol) -> Bool {
    let isBridge = type.name.hasSuffix(Host.bridgeSuffix) && type.attributes.isEmpty && type.isMarkedNonisolated
    return !isBridge && !containers.contains(type.qualifiedName) && !unreadWords.contains(type.name)
  }
}

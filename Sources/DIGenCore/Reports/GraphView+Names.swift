import DIGenCore

extension GraphView {
  /// Those with that name, accessor, provider or type.
  func bindings(called name: String) throws(GraphReport.Unknown) -> [Binding] {
    let wanted = Self.normalized(name)
    // A parameter may spell a type with a typealias that its binding doesn't use.
    var types: Set<TypeID> = []
    for type in Set(graph.bindings.flatMap { $0.links.parameters.map(\.type) })
    where Self.normalized(graph.describe(type)) == wanted {
      types.insert(graph.types.canonical(type))
    }
    let found = graph.bindings.filter { binding in
      binding.offers.contains { types.contains(graph.types.canonical($0.type)) }
        || names(of: binding).contains { Self.normalized($0) == wanted }
    }
    let shown = found.filter { profile == nil || includes($0.links.presence) }.sorted { $0.isInUse && !$1.isInUse }
    if !shown.isEmpty { return shown }
    if let profile, !found.isEmpty { throw .nameInProfile(name, profile: profile.name) }
    throw .name(name, nearest: nearestNames(to: wanted))
  }

  private func names(of binding: Binding) -> Set<String> {
    var names: Set = [binding.title]
    for accessor in accessors(of: binding) {
      names.formUnion([accessor.name.text, accessor.memberName, accessor.name.alternative ?? accessor.name.text])
    }
    for type in Set([binding.type] + binding.offers.map(\.type)) {
      names.insert(graph.describe(type))
      if graph.types.canonical(type) != type { names.insert(graph.describe(graph.types.canonical(type))) }
      if let module = graph.types.symbol(of: type)?.module.flatMap({ graph.sources.modules[$0].name }) {
        names.insert(module + "." + graph.describe(type))
      }
    }
    return names
  }

  /// Misspellings first, then the shortest names that hold it. One spelling stands for each binding.
  private func nearestNames(to word: String) -> [String] {
    let lowered = Array(word.lowercased().utf8)
    var ranked: [(rank: Int, name: String)] = []
    for binding in bindings {
      let names = names(of: binding)
      if let name = Spelling.nearest(to: word, among: names).first {
        ranked.append((Spelling.distance(lowered, Array(name.lowercased().utf8)), name))
        continue
      }
      let holders = names.filter { name in
        let bytes = Array(name.lowercased().utf8)
        return bytes.indices.contains { bytes[$0...].starts(with: lowered) }
      }
      ranked += holders.map { (lowered.count + $0.utf8.count, $0) }.sorted { $0 < $1 }.prefix(1)
    }
    var seen: Set<String> = []
    return Array(ranked.sorted { $0 < $1 }.map(\.name).filter { seen.insert($0).inserted }.prefix(5))
  }

  /// Without `any`, spaces, backticks, or the argument labels after a method's name.
  private static func normalized(_ name: String) -> String {
    if Identifier.isOrdinary(name) { return name }
    var (text, word) = ("", "")
    for character in name where character != "`" {
      if character == "(", !word.isEmpty, name.hasSuffix(":)") || name.hasSuffix("()") { break }
      if character.isLetter || character.isNumber || character == "_" {
        word.append(character)
        continue
      }
      text += character != " " ? word + String(character) : word == "any" ? "" : word
      word = ""
    }
    return text + word
  }
}

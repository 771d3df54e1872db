import DIGenCore

extension FactoryLibrary {
  /// Factory calls a container's `autoRegister()` before its first request, if the container is `AutoRegistering`.
  struct AutoRegistration {
    let containers: Containers

    private var codebase: Codebase { containers.codebase }

    /// Whether the statement that starts there runs exactly once, and before anything is resolved.
    func runsFirst(_ start: Place) -> Bool {
      let list = start.list
      guard let function = start.declaration, isCalledOnlyByFactory(function), let body = function.brace,
        list.opener(around: start.index) == body, list.startsStatement(start.index),
        start.conditions == function.place.conditions, (function.firstExit ?? start.index) >= start.index
      else { return false }
      return list.statements(in: body + 1..<start.index).allSatisfy { onlyConfigures($0, in: list) }
    }

    /// It changes the manager or a factory, and runs none of the app's code.
    func onlyConfigures(_ statement: Range<Int>, in list: TokenList) -> Bool {
      let start = list.word(statement.lowerBound) == "self" ? statement.lowerBound + 2 : statement.lowerBound
      let subject = list.word(start)
      guard subject == "manager" || !containers.factories(named: subject).isEmpty, !list.opensCall(start + 1) else {
        return false
      }
      let outsideClosures = statement.filter { $0 > start && list.braces(around: $0, within: statement).isEmpty }
      return !outsideClosures.contains { mayRunCode(at: $0, in: list) }
    }

    /// The token resolves the factory, or names something of the app's, as in `register(factory: pick())`.
    private func mayRunCode(at index: Int, in list: TokenList) -> Bool {
      if list.opensCall(index) { return list.kind(index - 1) != .word }
      if list.isRoot(index) { return !["true", "false", "nil", "Scope"].contains(list.word(index)) }
      return Mentions.resolvers.contains(list.member(at: index))
    }

    private func isCalledOnlyByFactory(_ function: Declaration) -> Bool {
      guard function.name == "autoRegister", function.function?.parameters.isEmpty == true, function.isInstanceMember,
        !function.place.isInTest, let owner = function.owner, codebase.mentions(of: function.name).isEmpty
      else { return false }
      return codebase.mentions(of: "AutoRegistering").contains { conformance in
        let isInSameBuilds = !conformance.isInTest && function.place.conditions.starts(with: conformance.conditions)
        let isFactorys = codebase.symbol(at: conformance).kind == .external
        return isFactorys && isInSameBuilds && conformance.owner.map(codebase.family(of: owner).contains) == true
      }
    }
  }
}

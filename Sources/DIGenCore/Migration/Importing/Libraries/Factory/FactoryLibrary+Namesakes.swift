import DIGenCore

extension FactoryLibrary {
  /// Factory files an instance and a replacement under a type and a key, which is the property's name unless one is
  /// written. So two factories with one key may be one.
  struct Namesakes {
    private let containers: Containers
    private let registrationsByName: [String?: [Registration]]
    /// The `key:` labels, by their string. One that isn't a literal is under nil.
    private var writtenKeys: [String?: Place] = [:]

    private var codebase: Codebase { containers.codebase }

    init(_ registrations: [Registration], containers: Containers) {
      self.containers = containers
      registrationsByName = Dictionary(grouping: registrations, by: \.key.name)
      for label in codebase.mentions(of: "key") where label.list.isLabel(label.index) {
        guard let paren = label.list.opener(around: label.index), makesFactory(label.moved(to: paren - 1)) else {
          continue
        }
        let argument = label.list.arguments(of: paren).first { $0.label == "key" }
        writtenKeys[argument.flatMap { label.list.string(in: $0.range) }] = label
      }
    }

    func obstacle(to own: Registration) -> Reason? {
      if let label = writtenKeys[nil] {
        return Reason("it may have the key that DIGen can't read at", at: label.location, fix: "write a string there")
      }
      guard let place = writtenKeys[own.key.name] ?? unreadNamesake(of: own) ?? twinInAnotherContainer(of: own)?.place
      else { return nil }
      let cause = "it may share its instance with its namesake at"
      return Reason(cause, at: place.location, fix: "rename one, or have it resolve the other")
    }

    /// All containers share two of the caches. The twin's own scope doesn't count, since any code may change that.
    private func twinInAnotherContainer(of own: Registration) -> Registration? {
      guard ["singleton", "graph"].contains(where: { own.groups.contains(.scope($0, of: nil)) }) else { return nil }
      let types = codebase.program.types
      return registrationsByName[own.key.name]?.first {
        $0.key != own.key && $0.type.map(types.canonical) == own.type.map(types.canonical)
      }
    }

    /// A property of its name that makes a factory, but isn't declared as one of a container's.
    private func unreadNamesake(of own: Registration) -> Place? {
      let name = own.key.name ?? ""
      let read = containers.factories(named: name).map(\.declaration)
      return codebase.declarations(named: name).first { property in
        guard property.property != nil, !read.contains(property) else { return false }
        let list = property.file.list
        return property.range.contains { brace in
          guard brace != property.brace, list.opensClosure(brace) else { return false }
          let callee = list.kind(brace - 1) == .rightParen ? list.partner(brace - 1) - 1 : brace - 1
          return makesFactory(property.place.moved(to: callee))
        }
      }?.place
    }

    /// What ends at `callee` is a container or a factory's type, if it is called.
    private func makesFactory(_ callee: Place) -> Bool {
      let list = callee.list
      guard callee.file.imports(anyOf: FactoryLibrary.modules) else { return false }
      let name = list.name(endingAt: callee.index)
      let typeNames = ["Factory", "ParameterFactory"].flatMap(codebase.names(ofType:))
      if typeNames.contains(list.word(name)) { return true }
      if !containers.types(ofExpressionEndingAt: callee).isEmpty { return true }
      if callee.word == "init", let first = list.call(named: callee.index).arguments.first, first.label == nil {
        return !containers.types(ofExpressionEndingAt: callee.moved(to: first.range.upperBound - 1)).isEmpty
      }
      let isHelper = ["makes", "unique", "cached", "shared", "singleton", "graph"].contains(callee.word)
      return isHelper && !containers.types(ofReceiverAt: callee).isEmpty
    }
  }
}

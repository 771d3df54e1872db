#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  // What the calls of a manifest's own functions say about the targets that those declare.
  extension Manifest {
    /// The strings that the function around `declaration` is given for this parameter. Nil unless each is written out.
    func arguments(for parameter: String, around declaration: Declaration) -> [String]? {
      guard let nameIndex = nameOfFunction(around: declaration.opener) else { return nil }
      let parameters = split(inside: nameIndex + 1).map { Array(words[$0].prefix { $0 != .mark(":") }) }
      guard let position = parameters.firstIndex(where: { $0.last == .name(parameter) }) else { return nil }
      guard case .name(let label)? = parameters[position].first else { return nil }
      // A local of the same name may have any value.
      let isShadowed = (nameIndex..<declaration.opener).contains {
        [.name("let"), .name("var")].contains(words[$0]) && words[$0 + 1] == .name(parameter)
      }
      if isShadowed { return nil }
      let unlabelledBefore = parameters[..<position].count { $0.first == .name("_") }

      var values: [String] = []
      for use in words.indices.dropLast() where words[use] == words[nameIndex] && use != nameIndex {
        // Any other use, as in `names.map(feature)`, may pass anything.
        guard words[use + 1] == .mark("(") else { return nil }
        let unlabelled = split(inside: use + 1).filter { words[$0].dropFirst().first != .mark(":") }
        let argument = label == "_" ? unlabelled.dropFirst(unlabelledBefore).first : arguments(at: use + 1)[label]
        guard let value = argument.flatMap({ pattern($0).text }) else { return nil }
        values.append(value)
      }
      return values.isEmpty ? nil : values
    }

    /// Whether the manifest has a function of its own that this call may mean, in the place of SwiftPM's.
    func mayCallOverload(_ declaration: Declaration) -> Bool {
      let callee = words[declaration.opener - 1]
      let labels = arguments(at: declaration.opener).keys.map(SwiftWords.Word.name)
      return words.indices.dropFirst(2).contains { name in
        guard words[name] == callee, words[name - 2..<name] == [.name("static"), .name("func")] else { return false }
        let own = split(inside: name + 1).map { words[$0.lowerBound] }
        return labels.allSatisfy(own.contains) && nameOfFunction(around: declaration.opener) != name
      }
    }

    /// The index of the name of the innermost function whose body has this word.
    private func nameOfFunction(around index: Int) -> Int? {
      (1..<index).last { name in
        guard words[name - 1] == .name("func"), let parametersEnd = closers[name + 1] else { return false }
        guard let body = words[parametersEnd...].firstIndex(of: .mark("{")), let end = closers[body] else {
          return false
        }
        return (body..<end).contains(index)
      }
    }
  }
#endif

/// Why an older system may be unable to describe a type at run time, as it must for a generic argument or a cast.
enum RuntimeNeed {
  /// It holds a type such as `any Store<Book>`, and no closure.
  case parameterizedExistential
  /// It holds a closure, and typed throws, `sending`, `@isolated(any)` or another form that is written out.
  case recentClosure
  /// It holds a plain `async` closure, which the compiler's settings may make `nonisolated(nonsending)`.
  case asyncClosure

  /// Nil for a type that every supported system can describe.
  init?(of type: TypeID, in types: TypeTable) {
    if types.contains(type, where: { $0.isParameterizedExistential || $0.function?.isRecent == true }) {
      let hasClosure = types.contains(type) { $0.function != nil }
      self = hasClosure ? .recentClosure : .parameterizedExistential
    } else if types.contains(type, where: { $0.function?.isPlainAsync == true }) {
      self = .asyncClosure
    } else {
      return nil
    }
  }

  /// The systems that can describe the type. Nil where that depends on the compiler and its settings.
  var availability: Availability? {
    switch self {
    case .parameterizedExistential: Self.available(on: "macOS 13, iOS 16, tvOS 16, watchOS 9")
    case .recentClosure: Self.available(on: "macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2")
    case .asyncClosure: nil
    }
  }

  private static func available(on systems: String) -> Availability {
    Availability([Attribute(name: "available", arguments: systems + ", *")])
  }
}

extension SwiftType {
  fileprivate var function: Function? { if case .function(let function) = self { function } else { nil } }

  fileprivate var isParameterizedExistential: Bool {
    guard case .nominal(let symbol, _, let arguments) = self, !arguments.isEmpty else { return false }
    let isToolchainProtocol = symbol.kind == .external && KnownTypes.protocols.contains(symbol.name)
    return symbol.kind == .declared(.protocol) || symbol.isWrittenWithAny || isToolchainProtocol
  }
}

extension SwiftType.Function {
  fileprivate var isRecent: Bool {
    let sends = hasSendingResult || parameters.contains { $0.specifiers.contains(.sending) }
    return sends || thrownType != nil || isNonsending || attributes.contains("isolated(any)")
  }

  fileprivate var isPlainAsync: Bool { effects.contains(.async) && !isMainActor && !attributes.contains("concurrent") }
}

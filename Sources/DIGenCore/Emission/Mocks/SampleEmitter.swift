/// Prints the extension that makes a sample of one of the user's types.
struct SampleEmitter {
  let plan: SamplePlan
  let code: CodeEmitter

  private var maker: SampleMaker { plan.maker }
  private var reporterType: String { code.plan.names[type: .reporter] }

  func emit(into printer: inout Printer) {
    code.isUnsafe = plan.isUnsafe
    defer { code.isUnsafe = false }
    printer.blankLine()
    printer.only(if: plan.condition) { printer in
      printer.block(code.opening(ofExtension: maker.target)) { printer in
        if let listing = plan.listing {
          emitListed(access: listing.access, location: listing.location, into: &printer)
        } else {
          emitHidden(into: &printer)
        }
      }
    }
  }

  /// The first function is for any thread, and the second has the type's own isolation.
  private func emitHidden(into printer: inout Printer) {
    let signature = "(_ reporter: \(reporterType)) -> Self {"
    printer.block("nonisolated fileprivate static func _sample" + signature) {
      $0.line(code.whole("\(code.plan.names[type: .caller]).call(_makeSample, with: reporter)"))
    }
    printer.blankLine()
    let values = maker.arguments.map { argument in
      let value = code.text(argument.sample, reporter: "reporter")
      return maker.isOverloaded && maker.target.call != .byReference
        ? "(\(value)) as \(code.text(argument.type))" : value
    }
    printer.block("\(code.isolation(ofInitializer: maker.target))private static func _makeSample" + signature) {
      emitCall(with: values, into: &$0)
    }
  }

  private func emitListed(access: AccessLevel, location: SourceLocation, into printer: inout Printer) {
    var namer = Namer(taken: [])
    let arguments = maker.caseName == nil ? maker.arguments : []
    let names = arguments.map { namer.claim($0.name == "_" || $0.name == "self" ? $0.label ?? "value" : $0.name) }
    let reporter = code.reporter(at: location)
    var parameters: [String] = []
    var passed: [String] = []
    for (argument, name) in zip(arguments, names) {
      var value = code.text(argument.sample, reporter: reporter)
      if argument.mayBeIsolated, code.plan.types.table.function(argument.type) == nil {
        // In Swift 5 mode, a default argument can't use an isolated conformance.
        var optional = argument
        optional.type = code.plan.types.table.intern(.optional(argument.type))
        parameters.append(parameter(optional, named: name) + " = nil")
        passed.append("\(Identifier.escaped(name)) ?? \(value)")
        continue
      }
      if argument.sample.namesSupportCode {
        // A default argument can only name what is as visible as its function.
        let property = Identifier.escaped("_sampleOf" + Identifier.capitalized(name))
        printer.line(
          "nonisolated \(access.prefix)static var \(property): \(code.text(argument.type)) { \(code.whole(value)) }")
        value = "Self." + property
      }
      parameters.append(parameter(argument, named: name) + " = " + value)
      passed.append(Identifier.escaped(name))
    }
    printer.lines("\n/// A value for tests and previews, which is the same in every run.")
    let start = "\(code.isolation(ofInitializer: maker.target))\(access.prefix)static func sample("
    let values =
      maker.caseName == nil
      ? passed : maker.arguments.map { code.text($0.sample, reporter: reporter) }
    printer.block(start + parameters.joined(separator: ", ") + ") -> Self {") { emitCall(with: values, into: &$0) }
  }

  private func parameter(_ argument: SampleMaker.Argument, named name: String) -> String {
    let label = argument.label ?? name
    let names = label == name ? Identifier.escaped(name) : "\(Identifier.escaped(label)) \(Identifier.escaped(name))"
    let isClosure = code.plan.types.table.function(argument.type) != nil
    return names + ": " + code.types.parameter(argument.type, isClosure ? .escaping : [])
  }

  private func emitCall(with values: [String], into printer: inout Printer) {
    let callee = maker.caseName.map { "Self." + Identifier.escaped($0) } ?? "Self"
    if maker.caseName != nil, values.isEmpty { return printer.line(callee) }
    if maker.target.call == .byReference {
      let typed = zip(maker.arguments, values).map { "(\($1)) as \(code.text($0.type))" }
      return code.emitCallByReference(labels: maker.arguments.map(\.label), values: typed, into: &printer)
    }
    let arguments = zip(maker.arguments, values).map { ($0.label.map { Identifier.label($0) + ": " } ?? "") + $1 }
    let call = code.whole("\(callee)(\(arguments.joined(separator: ", ")))")
    if printer.fits(call.utf8.count) { return printer.line(call) }
    let brackets = code.unsafeBrackets
    printer.block(brackets.opening + callee + "(", closing: ")" + brackets.closing) { printer in
      for argument in arguments { printer.line(argument + ",") }
    }
  }
}

extension CodeEmitter {
  func opening(ofExtension target: ExtendedType) -> String {
    let attributes = target.availability.attributes.map { $0 + " " }.joined()
    let name = types.constraint(plan.types.table.nominal(target.symbol))
    let constraints = SignatureEmitter(code: self, owner: .none, access: .internal).whereClause(target.constraints)
    return "\(attributes)\(target.symbol.isMarkedNonisolated ? "nonisolated " : "")extension \(name)\(constraints) {"
  }

  func emitCallByReference(labels: [String?], values: [String], into printer: inout Printer) {
    let names = labels.map { ($0.map(Identifier.label) ?? "_") + ":" }.joined()
    let initializer = "Self.init" + (names.isEmpty ? "" : "(\(names))")
    let opening = "return \(unsafeBrackets.opening)\(plan.names[type: .caller]).call(\(initializer), with: ("
    printer.block(opening, closing: "))" + unsafeBrackets.closing) { printer in
      for (position, value) in values.enumerated() { printer.line(value + (position == values.count - 1 ? "" : ",")) }
    }
  }

  /// As it stands in front of a function that calls the initializer.
  func isolation(ofInitializer target: ExtendedType) -> String {
    switch target.call {
    case .direct: ""
    case .onMainActor: prefix(.mainActor)
    // With Xcode 26's settings, Swift 5 warns of a reference to a main-actor initializer from an isolated function.
    case .byReference: "nonisolated "
    }
  }
}

extension Sample {
  fileprivate var namesSupportCode: Bool {
    needsReporter || contains(.error) || contains(.anyView)
  }
}

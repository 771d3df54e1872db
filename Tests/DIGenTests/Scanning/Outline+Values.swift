@testable import DIGenCore

// Unlike Swift's own spelling, this one shows how everything is grouped.
extension Outline {
  static func text(of type: TypeSyntax) -> String {
    switch type {
    case .named(let path): String(path.map(text).joined().dropLast())
    case .existential(let type): "any(\(text(of: type)))"
    case .opaque(let type): "some(\(text(of: type)))"
    case .optional(let type): text(of: type) + "?"
    case .implicitlyUnwrapped(let type): text(of: type) + "!"
    case .array(let element): "[\(text(of: element))]"
    case .inlineArray(let count, let element): "[\(text(of: count)) of \(text(of: element))]"
    case .dictionary(let key, let value): "[\(text(of: key)): \(text(of: value))]"
    case .tuple(let elements):
      "(" + elements.map { ($0.label.map { $0 + ": " } ?? "") + text(of: $0.type) }.joined(separator: ", ") + ")"
    case .function(let function): text(of: function)
    case .composition(let members): "all(\(list(members)))"
    case .metatype(let type, let ofProtocol): (ofProtocol ? "protocol" : "meta") + "(\(text(of: type)))"
    case .integer(let value): String(value)
    case .verbatim(let text): "'\(text)'"
    }
  }

  /// With the separator that would follow it.
  private static func text(of component: TypeSyntax.Component) -> String {
    let arguments = component.arguments.isEmpty ? "" : "<\(list(component.arguments))>"
    return component.name + arguments + (component.isModuleSelector ? "::" : ".")
  }

  private static func list(_ types: [TypeSyntax]) -> String { types.map(text).joined(separator: ", ") }

  private static func text(of function: TypeSyntax.Function) -> String {
    let prefix = function.attributes.map { "@\($0) " }.joined() + (function.isNonsending ? "nonsending " : "")
    let effects = function.effects.specifiers + (function.thrownType.map { "(\(text(of: $0)))" } ?? "")
    let result = (function.hasSendingResult ? "sending " : "") + text(of: function.result)
    return "{\(prefix)(\(function.parameters.map(text).joined(separator: ", ")))\(effects) -> \(result)}"
  }

  static func text(of parameter: TypeSyntax.Parameter) -> String {
    let names: [(ParameterSpecifiers, String)] = [
      (.escaping, "@escaping "), (.autoclosure, "@autoclosure "), (.inout, "inout "), (.sending, "sending "),
      (.isolated, "isolated "), (.borrowing, "borrowing "), (.consuming, "consuming "),
    ]
    return names.filter { parameter.specifiers.contains($0.0) }.map(\.1).joined() + text(of: parameter.type)
      + (parameter.specifiers.contains(.variadic) ? "..." : "")
  }

  static func text(of value: InitialValue?) -> String {
    switch value {
    case .none: ""
    case .nil: " = nil"
    case .literal(let kind, let text): " = \(kind) \(text)"
    case .construction(let type, _, _): " = new \(text(of: type))"
    case .other: " = …"
    }
  }

  static func text(of value: OptionValue) -> String {
    switch value.form {
    case .type(let type): text(of: type)
    case .member(let name): "." + name
    case .string(let text): "\"\(text)\""
    case .number(let text): "number " + text
    case .list(let values): "list(\(values.map(text).joined(separator: ", ")))"
    case .keyPath(let names): "\\." + names.joined(separator: ".")
    case .expression: "{\(value.syntax?.text ?? "")}"
    case .pairs(let pairs):
      "pairs(" + pairs.map { "\(text(of: $0.key)): \(text(of: $0.value))" }.joined(separator: ", ") + ")"
    }
  }

  static func text(of condition: Condition) -> String {
    switch condition {
    case .atom(.flag(let name)): name
    case .atom(.test(let function, let argument)): "\(function)(\(argument))"
    case .not(let inner): "!" + text(of: inner)
    case .all(let terms): "(" + terms.map(text).joined(separator: " && ") + ")"
    case .any(let terms): "(" + terms.map(text).joined(separator: " || ") + ")"
    default: "\(condition)"
    }
  }
}

extension Program {
  /// Capitalized attributes that add no initializer and wrap no property.
  private static let harmlessAttributes: Set<Substring> = [
    "MainActor", "Observable", "ObservationIgnored", "ObservationTracked", "IBDesignable", "IBOutlet", "IBInspectable",
    "NSCopying", "ViewBuilder",
  ]

  /// The first attribute that is a macro, a property wrapper or a result builder.
  package func customAttribute(of header: DeclarationHeader, in scope: Scope) -> String? {
    header.attributes.map(\.name).first { name in
      let last = name.split(separator: ".").last ?? ""
      return last.first?.isUppercase == true && !Self.harmlessAttributes.contains(last)
        && globalActor(among: [name], in: scope) == nil
    }
  }
}

extension PropertyDeclaration {
  var isPrivate: Bool { header.access ?? .internal < .internal }
}

import SwiftParser
import SwiftSyntax

/// Compares the scanner's reading of one file with SwiftParser's.
struct Comparison {
  let reference: Reference
  private(set) var disagreements: [String] = []

  /// Nil if SwiftParser finds errors in the file.
  init?(_ bytes: [UInt8], path: String) {
    // SwiftParser counts a byte-order mark in the first line's columns.
    let bytes = Self.withoutAnnotations(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(bytes.dropFirst(3)) : bytes)
    let tree = bytes.withUnsafeBufferPointer { SwiftParser.Parser.parse(source: $0) }
    guard !tree.hasError else { return nil }
    reference = Reference(tree, path: path)
    compare(SourceScanner.scan(bytes, path: path, depth: .everything), with: reference.file, as: "as it is") { _ in }
    compareAnnotated(bytes)
    compareLiterals(bytes, in: tree)
    compareOutlines(SourceScanner.scan(bytes, path: path))
  }

  /// Every named function and initializer is outlined, and reads later as it would have read at once.
  private mutating func compareOutlines(_ scanned: ScannedFile) {
    let nowhere = SourceLocation(path: "", line: 0, column: 0)
    var outlined = ScannedFile(path: scanned.path)
    outlined.functions = scanned.outlines.filter { $0.kind == .function || $0.kind == .initializer }.compactMap(
      \.function)
    var expected = ScannedFile(path: scanned.path)
    expected.functions = reference.file.functions.filter { function in
      guard case .function(let name) = function.kind else { return true }
      return name.first.map { $0.isLetter || $0 == "_" } == true || scanned.outlines.contains { $0.name == name }
    }
    for index in outlined.functions.indices { outlined.functions[index].moveParameters(to: nowhere) }
    for index in expected.functions.indices { expected.functions[index].moveParameters(to: nowhere) }
    compare(outlined, with: expected, as: "outlined") { header in (header.location, header.firstLine) = (nowhere, 0) }
  }

  /// Turns each `// @` into `// -`, since the reference knows nothing of the annotations that a file already has.
  private static func withoutAnnotations(_ bytes: [UInt8]) -> [UInt8] {
    var bytes = bytes
    for index in bytes.indices where bytes[index] == .at {
      let before = bytes[..<index].reversed().drop(while: \.isBlank)
      if before.starts(with: "//".utf8) { bytes[index] = .minus }
    }
    return bytes
  }

  /// Puts `@Injectable` on every type and initializer, and scans as the generator does.
  private mutating func compareAnnotated(_ bytes: [UInt8]) {
    var annotated: [UInt8] = []
    var copied = 0
    for offset in reference.annotatable {
      annotated += bytes[copied..<offset] + "\n// @Injectable\n".utf8
      copied = offset
    }
    annotated += bytes[copied...]

    let nowhere = SourceLocation(path: "", line: 0, column: 0)
    let marker = [Annotation(kind: .injectable, location: nowhere)]
    var expected = reference.file
    expected.functions.removeAll { if case .function = $0.kind { true } else { false } }
    expected.properties.removeAll {
      $0.parent == nil || $0.header.modifiers.contains(.static) || !($0.isStored || $0.hasInitAccessor)
    }
    for index in expected.types.indices { expected.types[index].header.annotations = marker }
    for index in expected.functions.indices { expected.functions[index].header.annotations = marker }
    expected.dropUnusedProperties()
    var scanned = SourceScanner.scan(annotated, path: reference.file.path)
    for index in scanned.functions.indices { scanned.functions[index].moveParameters(to: nowhere) }
    for index in expected.functions.indices { expected.functions[index].moveParameters(to: nowhere) }
    compare(scanned, with: expected, as: "annotated") { header in
      (header.location, header.firstLine) = (nowhere, 0)
      header.annotations = header.annotations.map { Annotation(kind: $0.kind, location: nowhere) }
    }
  }

  private mutating func compareLiterals(_ bytes: [UInt8], in tree: SourceFileSyntax) {
    let finder = LiteralFinder(viewMode: .sourceAccurate)
    finder.walk(tree)
    let tokens = SourceScanner.tokens(in: bytes, path: reference.file.path)
    let found = tokens.filter { $0.kind == .string || $0.kind == .regex }.map(\.range)
    guard let range = Set(found).symmetricDifference(finder.ranges).min(by: { $0.lowerBound < $1.lowerBound }) else {
      return
    }
    let line = reference.converter.location(for: AbsolutePosition(utf8Offset: range.lowerBound)).line
    let reader = found.contains(range) ? "the scanner" : "SwiftParser"
    disagreements.append("\(reference.file.path):\(line): only \(reader) sees a literal here")
  }

  private mutating func compare(
    _ scanned: ScannedFile, with expected: ScannedFile, as mode: String, normalize: (inout DeclarationHeader) -> Void
  ) {
    let scanned = scanned.comparable
    func firstDifference<Item: Equatable>(
      _ list: KeyPath<ScannedFile, [Item]>, _ header: WritableKeyPath<Item, DeclarationHeader>
    ) -> String? {
      for index in 0..<max(scanned[keyPath: list].count, expected[keyPath: list].count) {
        let pair = [scanned, expected].map { $0[keyPath: list].dropFirst(index).first }
        let normal = pair.map { item -> Item? in
          guard var item else { return nil }
          normalize(&item[keyPath: header])
          return item
        }
        guard normal[0] != normal[1], let place = (pair[1] ?? pair[0])?[keyPath: header].location else { continue }
        return "\(place): differs (\(mode))\n" + Self.difference(between: normal[0], and: normal[1])
      }
      return nil
    }
    disagreements += scanned.diagnostics.map { "\($0.location): \($0.message) (\(mode))" }
    disagreements += [
      firstDifference(\.imports, \.header), firstDifference(\.types, \.header), firstDifference(\.aliases, \.header),
      firstDifference(\.functions, \.header), firstDifference(\.properties, \.header),
    ].compactMap { $0 }
  }

  /// Both descriptions, from a little before the place where they part.
  private static func difference<Item>(between scanned: Item?, and expected: Item?) -> String {
    let texts = [scanned, expected].map { $0.map { "\($0)" } ?? "nothing" }
    let shared = max(0, zip(texts[0], texts[1]).prefix { $0 == $1 }.count - 80)
    return zip(["scanner:    ", "SwiftParser:"], texts).map { "  \($0) \($1.dropFirst(shared).prefix(240))" }
      .joined(separator: "\n")
  }
}

extension FunctionDeclaration {
  fileprivate mutating func moveParameters(to location: SourceLocation) {
    for index in parameters.indices { parameters[index].location = location }
  }
}

extension ScannedFile {
  /// Without what the reference doesn't work out. Constraints and protocols' bodies are for the mocks' tests.
  fileprivate var comparable: ScannedFile {
    var file = self
    for index in properties.indices { file.properties[index].initialValue?.keepOnlyTextAndNames() }
    for index in types.indices {
      file.types[index].generics = GenericClause()
      file.types[index].protocolBody = nil
    }
    for index in functions.indices {
      file.functions[index].generics = GenericClause()
      file.functions[index].hasSendingResult = false
      for position in functions[index].parameters.indices {
        file.functions[index].parameters[position].defaultValue?.keepOnlyTextAndNames()
      }
    }
    return file
  }
}

extension InitialValue {
  fileprivate mutating func keepOnlyTextAndNames() {
    let syntax = portableSyntax.map { syntax in
      ExpressionSyntax(text: syntax.text, names: syntax.names.map { .init(text: $0.text, range: 0..<0) })
    }
    switch self {
    case .nil, .literal: break
    case .construction(let type, let argument, _): self = .construction(type, firstArgument: argument, syntax)
    case .other: self = .other(syntax)
    }
  }
}

extension SwiftSyntax.TypeSyntax {
  /// Nil unless all of `text` is one type.
  static func parsing(_ text: String) -> Self? {
    var parser = SwiftParser.Parser(text)
    let type = Self.parse(from: &parser)
    return type.hasError ? nil : type
  }
}

/// The changes to the files that the registrations' present forms come to.
struct ImportEdits {
  private struct Edit {
    var bytes: Range<Int>
    var text: String
    var registration: Registration?
  }

  private let importer: Importer
  private let survey: Survey
  private let forwarding: Forwarding
  private var edits: [Int: [Edit]] = [:]
  /// The changed files, by path.
  private(set) var files: [String: MigrationFile] = [:]
  /// The lines of each file that a registration's annotation or provider has there.
  private(set) var spans: [String: [(lines: ClosedRange<Int>, registration: Registration)]] = [:]

  init(importer: Importer, survey: Survey, inputNames: [ObjectIdentifier?: String]) {
    self.importer = importer
    self.survey = survey
    forwarding = Forwarding(importer: importer, inputNames: inputNames)
    let carried = importer.registrations.filter { !$0.isLeft && !$0.isInput }
    for registration in importer.registrations { add(registration) }
    if !importer.isCommentsOnly, let first = carried.first { addSupport(for: carried, startingIn: first) }
    for (file, edits) in edits { apply(edits, to: survey.files[file]) }
  }

  func registration(at location: SourceLocation) -> Registration? {
    spans[location.path]?.first { $0.lines.contains(location.line) }?.registration
  }

  private mutating func add(_ registration: Registration) {
    switch registration.form {
    case .annotation(let construction) where registration.isAnnotatedAlready:
      // An edit that changes nothing still says which line is the registration's.
      let line = construction.header.annotations[0].location.line
      let offset = survey.files[construction.file].placeForComment(above: line).offset
      edits[construction.file, default: []].append(Edit(bytes: offset..<offset, text: "", registration: registration))
    case .annotation(let construction):
      let (offset, margin) = survey.files[construction.file].placeForComment(above: construction.header.firstLine)
      let comment = BindingWriter(importer: importer).annotation(for: registration, on: construction)
      edits[construction.file, default: []].append(
        Edit(bytes: offset..<offset, text: margin + comment + "\n", registration: registration))
    case .provider, .left(_, isBridged: true):
      append(ProviderWriter(registration, importer: importer).text, to: registration.file, for: registration)
    default: break
    }
    guard !importer.isCommentsOnly, !registration.isLeft, let replaced = registration.replaced else { return }
    edits[registration.file, default: []].append(
      Edit(bytes: registration.list.byteRange(replaced), text: forwarding.replacement(for: registration)))
  }

  private mutating func addSupport(for carried: [Registration], startingIn first: Registration) {
    let unit = first.list.indentationUnit
    let owners = importer.wiring.handWritten.filter { owner in
      importer.registrations.contains { $0.owner === owner && $0.isBound && !$0.isInput }
    }
    let swinject = carried.first { if case .swinject = $0.style { true } else { false } }
    let factory = carried.first { if case .factory = $0.style { true } else { false } }
    let home = (swinject ?? factory ?? first).file
    if !owners.contains(where: \.isRoot), !importer.isRootDeclared {
      append(forwarding.declaration(of: nil, unit: unit), to: home)
    }
    if let swinject { append(forwarding.swinjectSupport(unit: unit), to: swinject.file) }
    if let factory { append(forwarding.factorySupport(unit: unit), to: factory.file) }
    if swinject != nil || factory != nil { append(forwarding.helpers(of: importer.rootName, unit: unit), to: home) }
    for owner in owners {
      let (list, file) = (owner.list, owner.scope.file)
      let offset = list.byteRange(owner.brace..<owner.brace + 1).upperBound
      let gap = list.bytes[offset...].prefix { $0.isBlank || $0.isLineBreak }
      let isSetApart = gap.count { $0 == survey.files[file].lineEnding.last } > 1
      let margin = list.startsLine(owner.brace + 1) ? list.indentation(of: owner.brace + 1) : unit
      edits[file, default: []].append(
        Edit(
          bytes: offset..<offset,
          text: "\n" + margin + forwarding.property(of: owner, unit: unit) + (isSetApart ? "" : "\n")))
      append(forwarding.declaration(of: owner, unit: unit), to: file)
      append(forwarding.helpers(of: owner.generatedName, unit: unit), to: file)
    }
    append(forwarding.threadHelper(unit: unit), to: home)
  }

  private mutating func append(_ text: String, to file: Int, for registration: Registration? = nil) {
    let bytes = survey.files[file].bytes
    let isFirst = !edits[file, default: []].contains { $0.bytes.lowerBound == bytes.count && $0.bytes.isEmpty }
    edits[file, default: []].append(
      Edit(bytes: bytes.count..<bytes.count, text: isFirst && bytes.last?.isLineBreak == false ? "\n\n" : "\n"))
    edits[file, default: []].append(Edit(bytes: bytes.count..<bytes.count, text: text, registration: registration))
  }

  private mutating func apply(_ edits: [Edit], to file: MigrationFile) {
    let ending = file.lineEnding
    var (result, copied, line) = ([UInt8](), 0, 1)
    var shifts = file.isChanged ? [MigrationFile.Shift(line: 1, distance: 0)] : []
    func add(_ bytes: some Collection<UInt8>) {
      line += bytes.count { $0 == ending.last }
      result += bytes
    }
    for edit in edits.sorted(by: { $0.bytes.lowerBound < $1.bytes.lowerBound }) where edit.bytes.lowerBound >= copied {
      add(file.bytes[copied..<edit.bytes.lowerBound])
      let first = line
      add(edit.text.utf8.flatMap { $0 == .lineFeed ? ending : [$0] })
      if let registration = edit.registration {
        spans[file.path, default: []].append((first...max(first, line - 1), registration))
      }
      let distance = (shifts.last?.distance ?? 0) + line - first - file.bytes[edit.bytes].count { $0 == ending.last }
      if !edit.text.isEmpty { shifts.append(.init(line: line, distance: distance)) }
      copied = edit.bytes.upperBound
    }
    files[file.path] = MigrationFile(
      bytes: result + file.bytes[copied...], path: file.path, shifts: shifts, findsMentions: false)
  }
}

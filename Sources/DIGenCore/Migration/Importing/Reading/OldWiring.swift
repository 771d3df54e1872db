import DIGenCore

/// All that an app's old containers state. A registration is known by its position here.
struct OldWiring {
  /// The libraries that are known, but can't be read, by their modules.
  private static let unreadLibraries = [
    "Resolver": "Resolver", "NeedleFoundation": "Needle", "Dependencies": "swift-dependencies", "Cleanse": "Cleanse",
    "Dip": "Dip", "SafeDI": "SafeDI", "Knit": "Knit", "DITranquillity": "DITranquillity",
  ]

  /// The modules of the libraries that can be read.
  static let libraryModules = Set(SwinjectLibrary.modules + FactoryLibrary.modules)

  let codebase: Codebase
  let libraries: [any OldLibrary]
  /// Those of the app.
  private(set) var registrations: [Registration] = []
  /// Those of tests and other targets.
  private(set) var foreignRegistrations: [Registration] = []
  /// For each registration, its library's position.
  private(set) var libraryPositions: [Int] = []
  /// For each library.
  private(set) var findings: [[Finding]] = []
  private var positionsByKey: [Registration.Key: [Int]] = [:]

  init(_ codebase: Codebase) {
    self.codebase = codebase
    let known: [(any OldLibrary)?] = [SwinjectLibrary(codebase), FactoryLibrary(codebase)]
    let read = known.compactMap { $0 }
    let handWritten = HandWrittenContainer.all(in: codebase).filter { own in !read.contains { $0.isContainer(own.type) }
    }
    libraries = read + handWritten
    for (position, library) in libraries.enumerated() { add(library.reading, of: position) }
  }

  func library(of registration: Int) -> any OldLibrary { libraries[libraryPositions[registration]] }

  /// With those of other profiles.
  func registrations(for key: Registration.Key?) -> [Int] { key.flatMap { positionsByKey[$0] } ?? [] }

  /// Those of the app.
  var sites: [CallSite] {
    libraries.flatMap(\.reading.sites).filter { $0.place.file.module != nil && !$0.place.isInTest }
  }

  /// Each library that the app imports and that can't be read, with the files that do.
  var unread: [(library: String, files: [CodeFile])] {
    Self.unreadLibraries.sorted { $0.value < $1.value }.compactMap { module, library in
      guard codebase.program.sources.moduleByName[module] == nil else { return nil }
      let files = codebase.files.filter { $0.module != nil && !$0.isTest && $0.imports(anyOf: [module]) }
      return files.isEmpty ? nil : (library, files)
    }
  }

  private mutating func add(_ reading: Reading, of library: Int) {
    var found = reading.findings
    for registration in reading.registrations {
      let place = registration.place
      guard place.file.module != nil, !place.isInTest else {
        found.append(Finding(.replacement, of: .key(registration.key), at: place, "it is registered again at"))
        foreignRegistrations.append(registration)
        continue
      }
      positionsByKey[registration.key, default: []].append(registrations.count)
      registrations.append(registration)
      libraryPositions.append(library)
    }
    findings.append(found)
  }
}

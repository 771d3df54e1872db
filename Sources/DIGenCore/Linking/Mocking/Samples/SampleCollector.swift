/// Gathers the samples that a module's mocks and `samples:` lists reach, and the further mocks that those are.
struct SampleCollector {
  private(set) var samples = Samples()
  private(set) var mocks: [Mock] = []
  private(set) var faults: [Diagnostic] = []

  private let program: Program
  private let finder: SampleFinder
  private var reached: Set<ObjectIdentifier> = []

  static func collect(for mocks: [Mock], of definitions: Definitions, catalogue: MockCatalogue) -> SampleCollector {
    var collector = SampleCollector(
      program: definitions.program, finder: SampleFinder(definitions, catalogue: catalogue))
    for mock in mocks { collector.reach(mock) }
    for request in definitions.mocking {
      for item in request.samples { collector.list(item, where: request.containers.root.condition) }
    }
    // The list grows, since a sample may be another mock.
    var position = 0
    while position < collector.mocks.count {
      collector.addResults(of: collector.mocks[position])
      position += 1
    }
    collector.mocks.sort { $0.name < $1.name }
    return collector
  }

  private mutating func addResults(of mock: Mock) {
    guard case .success(let conformance) = mock.conformance else { return }
    for requirement in conformance.requirements where !requirement.throwsWithoutStub {
      guard let result = requirement.result, let sample = try? finder.sample(of: result, writtenIn: requirement.file)
      else {
        continue
      }
      if case .empty = sample { continue }
      samples.results[mock.name, default: [:]][result] = sample
      reach(sample)
    }
  }

  private mutating func list(_ item: Definitions.ListedItem, where condition: Condition) {
    let location = item.place.location
    do {
      let maker = try finder.maker(of: item.type)
      if hasOwnSample(maker) { return faults.append(.sampleIsTaken(in: maker.target.symbol, at: location)) }
      if let known = samples.listed.firstIndex(where: { $0.maker === maker }) {
        samples.listed[known].condition = samples.listed[known].condition || condition
        return
      }
      samples.listed.append(.init(maker: maker, condition: condition, location: location))
      for argument in maker.arguments { reach(argument.sample) }
    } catch {
      faults.append(.noSample(of: program.describe(item.type), because: error.reason, at: location))
    }
  }

  private func hasOwnSample(_ maker: SampleMaker) -> Bool {
    program.sources.outlines(named: "sample", of: maker.target.symbol).contains { outline, _ in
      outline.isStatic && (outline.kind == .function || maker.caseName != nil || maker.arguments.isEmpty)
    }
  }

  private mutating func reach(_ mock: Mock) {
    if reached.insert(ObjectIdentifier(mock)).inserted { mocks.append(mock) }
  }

  private mutating func reach(_ sample: Sample) {
    for part in sample.withAllParts {
      if case .mock(let mock, _) = part { reach(mock) }
      guard case .made(let maker) = part, reached.insert(ObjectIdentifier(maker)).inserted else { continue }
      samples.makers.append(maker)
      for argument in maker.arguments { reach(argument.sample) }
    }
  }
}

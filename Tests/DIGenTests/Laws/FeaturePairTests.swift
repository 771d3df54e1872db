import Testing

/// The laws can only find a fault between two features that meet in some program.
struct FeaturePairTests {
  /// No pair is impossible: features that can't be on one binding, such as `weak` and `eager`, meet across an edge.
  @Test func everyPairMeetsInTheFirst500Seeds() {
    let met = Set((1...500).flatMap { LawAuthor.program(seed: $0).featurePairs })
    for pair in LawProgram.pairs(among: LawProgram.Feature.allCases) where !met.contains(pair) {
      Issue.record("\(pair.first) never meets \(pair.second)")
    }
  }
}

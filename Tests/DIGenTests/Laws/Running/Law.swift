/// Names two programs that must behave alike.
protocol Law: Sendable {
  /// What `Scripts/check-laws` calls it.
  var name: String { get }

  /// The first of the two programs. For most laws it is the seed's own, so that they share its build.
  func original(from program: LawProgram) -> LawProgram

  func rewrite(_ original: LawProgram) -> LawProgram

  /// What both programs are asked. This is where a law narrows the comparison.
  func inquiry(original: LawProgram, rewritten: LawProgram) -> LawInquiry

  /// A faulty variant of the original, which the tool must refuse both before and after the rewrite.
  func mistake(in original: LawProgram) -> LawProgram?
}

extension Law {
  func original(from program: LawProgram) -> LawProgram { program }

  func inquiry(original: LawProgram, rewritten: LawProgram) -> LawInquiry { LawInquiry(rewritten) }

  func mistake(in original: LawProgram) -> LawProgram? { nil }
}

/// The kinds of thing that can go wrong. The raw values are a promise to users' tools.
package enum DiagnosticID: String, CaseIterable, Sendable {
  case missingBinding = "missing-binding"
  case ambiguousBinding = "ambiguous-binding"
  case duplicateBinding = "duplicate-binding"
  case cycle
  case scopeViolation = "scope-violation"
  case isolationViolation = "isolation-violation"
  case invalidOption = "invalid-option"
  case misplacedAnnotation = "misplaced-annotation"
  case unsupportedDeclaration = "unsupported-declaration"
  case inaccessible
  case syntax
  case limit
  case nearMiss = "near-miss"
  case defaultKept = "default-kept"
  case secondInstance = "second-instance"
  case leftOut = "left-out"
  case replacesNothing = "replaces-nothing"
  case topLevelVariable = "top-level-variable"
  case frozenValue = "frozen-value"
  case notInEnvironment = "not-in-environment"
  case previewContent = "preview-content"
  case unusedBinding = "unused-binding"

  package var severity: Severity {
    switch self {
    case .nearMiss, .defaultKept, .secondInstance, .leftOut, .replacesNothing, .topLevelVariable, .frozenValue,
      .notInEnvironment,
      .previewContent, .unusedBinding:
      .warning
    default: .error
    }
  }
}

package enum Severity: String, Sendable {
  case error, warning
}

import DIGenCommandLine
import DIGenReports

extension Help {
  static let annotationsTopic = "annotations"

  static var annotations: String {
    """
    An annotation is a comment above a declaration, with its options in parentheses:

      // @Injectable(as: Store, lifetime: .transient)
      final class DiskStore: Store { … }

    Annotations:
    \(table(AnnotationHelp.annotations))

    Options of @Injectable, @Provides and @Factory:
    \(table(AnnotationHelp.bindingOptions))

    Options of @Container:
    \(table(AnnotationHelp.containerOptions))

    What you call:
    \(table(AnnotationHelp.accessors))

    """
  }
}

// Why the container can't see a declaration.
extension InvisibleBinding.Obstacle {
  static func notPublic(_ subject: String, module: String) -> Self {
    Self(cause: "\(subject) isn't public in module '\(module)'", advice: "make \(subject) public")
  }

  static func initializerNotPublic(_ subject: String, of title: String, isTypeVisible: Bool, module: String) -> Self {
    var obstacle = notPublic(subject, module: module)
    obstacle.advice = "give '\(title)' a public 'init'"
    if !isTypeVisible {
      obstacle.advice =
        "make '\(title)' public with a public 'init', or hide it behind a public '// @Provides' function"
    }
    return obstacle
  }

  static func spi(module: String) -> Self {
    Self(cause: "it is '@_spi' in module '\(module)'", advice: "import '\(module)' with the same '@_spi'")
  }

  static func invisibleContainer(_ type: String, module: String) -> Self {
    Self(
      cause: "'\(type)', which declares its container, isn't public in module '\(module)'",
      advice: "make '\(type)' public")
  }

  static func absentParent(_ parent: String, root: String) -> Self {
    Self(
      cause: "the parent of its container is '\(parent)', which this module doesn't have",
      advice: "write 'parent: \(root)' on its container")
  }
}

extension Diagnostic {
  static func privateDeclaration(
    _ subject: String, access: AccessLevel, hasSharedInstance: Bool, at location: SourceLocation
  ) -> Diagnostic {
    var fix = "remove '\(access.keyword)', or write an internal '// @Provides' function that uses it"
    if hasSharedInstance {
      fix =
        "to use the existing instance, remove this annotation and write '// @Provides' above 'shared', with the same options but 'using:'"
    }
    return Diagnostic(
      .inaccessible, "\(subject) is \(access.keyword), and the container is in another file", at: location, fix: fix)
  }

  static func privateType(_ symbol: Symbol, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .inaccessible, "'\(symbol.qualifiedName)' is private, and the container is in another file", at: location,
      fix: "make it internal")
  }

  static func foreignSetting(_ test: String, of title: String, module: String, at location: SourceLocation)
    -> Diagnostic
  {
    Diagnostic(
      .nearMiss,
      "'\(title)' depends on '#if \(test)' in module '\(module)', but the container decides that by the app's settings",
      at: location, fix: "bind it with a '// @Provides' function outside the '#if', or test 'compiler(…)' instead")
  }

  static func foreignFlag(_ flag: String, of title: String, module: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration,
      "'\(title)' depends on '#if \(flag)' in module '\(module)', but the container is compiled with the app's flags",
      at: location, fix: "bind it with a '// @Provides' function outside the '#if', and put the '#if' in its body")
  }
}

#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// A target of an Xcode project or of a local package.
  struct LocalTarget {
    enum Kind {
      case app, executable, library
      /// Tests, extensions and bundles.
      case other
    }

    struct Dependency {
      var name: String
      /// The name of the `.xcodeproj` that has it, if that is known.
      var project: String?
    }

    /// Its Swift files, and what couldn't be worked out about them.
    struct Listing {
      var files: [String] = []
      var warnings: [ProjectFault] = []
    }

    var name: String
    var moduleName: String
    var kind: Kind
    /// The `.xcodeproj`, or the package's folder.
    var home: String
    /// Targets with the same one see each other's `package` declarations.
    var packageName: String?
    /// For a package's target: the library products that list it.
    var containingProducts: [String] = []
    /// The targets that it depends on, and its SDK. They tell apart two targets that make the same module.
    var dependencies: [Dependency] = []
    var sdk: String?
    /// The packages' products that it links.
    var productNames: [String] = []
    /// For each product of a remote package that it may use, that package's identity.
    var remoteProducts: [String: String] = [:]
    /// Why its module's name, or that of one that it imports, is only a guess.
    var doubt: ProjectFault?
    /// Only called for a target that turns out to be needed.
    var list: () throws(ProjectFault) -> Listing

    func depends(on other: LocalTarget) -> Bool {
      dependencies.contains { $0.name == other.name && $0.project ?? other.home.lastStep == other.home.lastStep }
    }
  }
#endif

#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// The objects of one project, and the groups that they stand in.
  final class ProjectFile {
    typealias Object = PropertyList.Table

    /// The `.xcodeproj`.
    let path: String
    let root: Object
    /// What `SRCROOT` is.
    let sourceRoot: String
    /// Its `project.xcproj` or its `project.pbxproj`.
    let text: ProjectText
    private(set) var warnings: [ProjectFault] = []
    private let objects: [String: PropertyList]
    private var parents: [String: String] = [:]
    /// The files and groups that the navigator shows.
    private(set) var members: [String] = []

    init(path: String, disk: any ProjectDisk) throws(ProjectFault) {
      self.path = path
      let (json, classic) = (path.appending(step: "project.xcproj"), path.appending(step: "project.pbxproj"))
      let isJSON = disk.kind(of: json) == .file
      let text = try disk.text(of: isJSON ? json : classic)
      let document = try (isJSON ? PropertyList(json: text) : PropertyList(pbxproj: text)).table
      var rootID = document?.string("rootObject")
      if isJSON {
        guard let document, document.entries["files"] != nil else {
          throw text.fault("this file has no 'files'; restore it", at: nil)
        }
        let project = JSONProject(document)
        (objects, rootID) = (project.objects, JSONProject.rootID)
        warnings = project.warnings.map { text.fault($0, at: nil) }
        if disk.kind(of: classic) == .file {
          warnings.append(text.fault("this is read, and not the 'project.pbxproj' beside it; remove one", at: nil))
        }
      } else {
        objects = document?.table("objects")?.entries ?? [:]
      }
      guard let rootID, let root = objects[rootID]?.table, root.string("isa") == "PBXProject" else {
        throw text.fault("this file's 'rootObject' isn't a project; restore the file", at: document?.offset)
      }
      self.text = text
      self.root = root
      sourceRoot = path.parentFolder.appending(step: root.string("projectDirPath") ?? "")
      try readGroups()
    }

    subscript(id: String?) -> Object? { id.flatMap { objects[$0]?.table } }

    /// Like Xcode, it passes over an ID that names nothing.
    func objects(_ key: String, of owner: Object) -> [Object] { owner.strings(key).compactMap { self[$0] } }

    func fault(_ message: String, at object: Object) -> ProjectFault { text.fault(message, at: object.offset) }

    /// The path of a file or group, in which build variables may still stand.
    func writtenPath(of id: String) -> (base: String?, steps: [String]) {
      var steps: [String] = []
      var current: String? = id
      while let object = self[current] {
        if let step = object.string("path") { steps.append(step) }
        switch object.string("sourceTree") ?? "<group>" {
        case "<group>", "": current = current.flatMap { parents[$0] }
        case "<absolute>", "SOURCE_ROOT": current = nil
        case let variable: return (variable, steps.reversed())
        }
      }
      return (nil, steps.reversed())
    }

    private func readGroups() throws(ProjectFault) {
      var finished: Set<String> = []
      if let main = root.string("mainGroup") { try readGroups(below: main, finished: &finished) }
      members = finished.sorted()
      let strays = objects.filter { $0.value.table?.entries["children"] != nil && !finished.contains($0.key) }
      for id in strays.keys.sorted() { try readGroups(below: id, finished: &finished) }
    }

    /// A member of two groups belongs to the first.
    private func readGroups(below top: String, finished: inout Set<String>) throws(ProjectFault) {
      var open: Set = [top]
      var trail = [(id: top, children: (self[top]?.strings("children") ?? [])[...])]
      while let group = trail.last?.id {
        guard let child = trail[trail.count - 1].children.popFirst() else {
          finished.insert(group)
          open.remove(group)
          trail.removeLast()
          continue
        }
        guard let object = self[child], !finished.contains(child) else { continue }
        guard open.insert(child).inserted else {
          let name = object.string("name") ?? object.string("path") ?? child
          throw fault(
            "the group '\(name)' contains itself; remove \(child) from the 'children' here", at: self[group] ?? object)
        }
        parents[child] = group
        trail.append((child, object.strings("children")[...]))
      }
    }
  }
#endif

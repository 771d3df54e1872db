#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// The objects of one `project.pbxproj`, and the groups that they stand in.
  final class ProjectFile {
    typealias Object = PropertyList.Table

    /// The `.xcodeproj`.
    let path: String
    let root: Object
    /// What `SRCROOT` is.
    let sourceRoot: String
    private let text: ProjectText
    private let objects: [String: PropertyList]
    private var parents: [String: String] = [:]
    /// The files and groups that the navigator shows.
    private(set) var members: [String] = []

    init(path: String, disk: any ProjectDisk) throws(ProjectFault) {
      self.path = path
      text = try disk.text(of: path.appending(step: "project.pbxproj"))
      let document = try PropertyList(text).table
      objects = document?.table("objects")?.entries ?? [:]
      guard let id = document?.string("rootObject"), let root = objects[id]?.table, root.string("isa") == "PBXProject"
      else { throw text.fault("this file's 'rootObject' isn't a project; restore the file", at: document?.offset ?? 0) }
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

import Combine
import Foundation
import Observation
@_spi(Reflection) import Swift

/// One view's identity: its state, its environment and its children. Only a node that was invalidated, and what is
/// below it, is evaluated again, so a change that nothing observes leaves the screen stale, as it would in an app.
@MainActor final class Node {
  private struct Identity: Hashable {
    var key: AnyHashable
    var type: ObjectIdentifier
  }

  static var isUpdating = false
  static var changesDuringUpdates = 0
  static var updatesPropertiesOffMainThread = false

  private(set) var view: any View
  private(set) var environment = EnvironmentValues()
  private(set) var children: [Node] = []
  private var childrenByIdentity: [Identity: Node] = [:]
  private var objects: [(object: AnyObject, subscription: AnyCancellable)] = []
  private var nextObject = 0
  private var bodySubscriptions: [AnyCancellable] = []
  private var isInvalid = true

  init(_ view: any View) { self.view = view }

  var descendants: [Node] { [self] + children.flatMap(\.descendants) }

  func update() {
    if isInvalid {
      isInvalid = false
      withObservationTracking {
        adopt(currentChildren())
      } onChange: { [weak self] in
        MainActor.assumeIsolated { self?.invalidate() }
      }
    }
    for child in children { child.update() }
  }

  /// Installs and updates the dynamic properties of a view or a modifier, and then calls `body`.
  func evaluate<Subject>(_ subject: Subject, body: (Subject) -> any View) -> any View {
    var subject = subject
    nextObject = 0
    bodySubscriptions = []
    installFields(of: &subject)
    return body(subject)
  }

  /// The object in the next place of this identity's state, which is made only if that place is empty.
  func observe<Object: ObservableObject>(keeping make: @autoclosure () -> Object) -> Object {
    defer { nextObject += 1 }
    if nextObject < objects.count, let object = objects[nextObject].object as? Object { return object }
    let object = make()
    objects.append((object, object.objectWillChange.sink { [weak self] _ in self?.invalidate() }))
    return object
  }

  func observeUntilNextBody(_ object: some ObservableObject) {
    bodySubscriptions.append(object.objectWillChange.sink { [weak self] _ in self?.invalidate() })
  }

  private func invalidate() {
    if Self.isUpdating { Self.changesDuringUpdates += 1 }
    isInvalid = true
  }

  private func currentChildren() -> [Child] {
    if let primitive = view as? any PrimitiveView { return primitive.children }
    if let modified = view as? any ModifiedView { return [Child(modified.body(in: self))] }
    func body(of view: some View) -> any View { evaluate(view) { $0.body } }
    return [Child(body(of: view))]
  }

  private func adopt(_ current: [Child]) {
    let previous = childrenByIdentity
    childrenByIdentity = [:]
    children = current.enumerated().map { position, child in
      let identity = Identity(key: child.id ?? AnyHashable(position), type: ObjectIdentifier(type(of: child.view)))
      let node = previous[identity] ?? Node(child.view)
      (node.view, node.environment, node.isInvalid) = (child.view, environment, true)
      child.changeEnvironment(&node.environment)
      childrenByIdentity[identity] = node
      return node
    }
  }

  private func installFields<Subject>(of subject: inout Subject) {
    withUnsafeMutablePointer(to: &subject) { base in
      _ = _forEachField(of: Subject.self) { _, offset, type, _ in
        if let type = type as? any DynamicProperty.Type { install(type, at: UnsafeMutableRawPointer(base) + offset) }
        return true
      }
    }
  }

  private func install<Property: DynamicProperty>(_: Property.Type, at address: UnsafeMutableRawPointer) {
    let property = address.assumingMemoryBound(to: Property.self)
    if var builtIn = property.pointee as? any InstalledProperty {
      builtIn.install(in: self)
      property.pointee = builtIn as! Property
    } else {
      installFields(of: &property.pointee)
    }
    guard Self.updatesPropertiesOffMainThread else { return property.pointee.update() }
    let finished = DispatchSemaphore(value: 0)
    nonisolated(unsafe) let update = { property.pointee.update() }
    Thread.detachNewThread {
      update()
      finished.signal()
    }
    finished.wait()
  }
}

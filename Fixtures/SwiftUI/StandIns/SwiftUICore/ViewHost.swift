/// A view that the host can act on by its title.
@MainActor package protocol Control {
  func activate(typing text: String)
}

/// Shows a view to a test. Apple's module has nothing like it.
@MainActor public final class ViewHost {
  private let root: Node

  /// How often state has changed while any host was updating its views, which SwiftUI forbids.
  public static var changesDuringUpdates: Int { Node.changesDuringUpdates }

  /// SwiftUI sometimes calls a dynamic property's `update()` on another thread. With this, the host always does.
  public static func updatePropertiesOffMainThread() { Node.updatesPropertiesOffMainThread = true }

  public init(_ view: some View) {
    root = Node(view)
    update()
  }

  /// Every `Text` on the screen, in order, after any pending update.
  public var texts: [String] {
    update()
    return Self.texts(below: root)
  }

  /// Presses the first button or link, or types into the first field, that shows `title`.
  public func use(_ title: String, typing text: String = "") {
    update()
    let node = root.descendants.first { $0.view is any Control && Self.texts(below: $0).contains(title) }
    guard let control = node?.view as? any Control else { fatalError("No control shows '\(title)' in \(texts)") }
    control.activate(typing: text)
    update()
  }

  private func update() {
    Node.isUpdating = true
    root.update()
    Node.isUpdating = false
  }

  private static func texts(below node: Node) -> [String] {
    // A cast alone would also find the text in its parent, if that is an optional view.
    node.descendants.filter { type(of: $0.view) == Text.self }.compactMap { ($0.view as? Text)?.text }
  }
}

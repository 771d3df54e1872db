@available(iOS 13.0, macOS 10.15, *)
@MainActor @preconcurrency public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifier_Content<Self>
  @ViewBuilder func body(content: Content) -> Body
}

@available(iOS 13.0, macOS 10.15, *)
public struct _ViewModifier_Content<Modifier: ViewModifier>: View, PrimitiveView {
  public typealias Body = Never
  package let children: [Child]
}

@available(iOS 13.0, macOS 10.15, *)
public struct ModifiedContent<Content, Modifier> {
  var content: Content
  var modifier: Modifier
}

extension ModifiedContent: View, ModifiedView where Content: View, Modifier: ViewModifier {
  public typealias Body = Never

  func body(in node: Node) -> any View {
    node.evaluate(modifier) { $0.body(content: _ViewModifier_Content(children: [Child(content)])) }
  }
}

@MainActor protocol ModifiedView {
  func body(in node: Node) -> any View
}

/// Shows fixed children.
package struct Branch: View, PrimitiveView {
  package typealias Body = Never
  nonisolated(unsafe) package let children: [Child]

  nonisolated package init(_ children: [Child]) { self.children = children }
}

@available(iOS 13.0, macOS 10.15, *)
extension View {
  nonisolated public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }

  nonisolated public func id<ID: Hashable>(_ id: ID) -> some View { Branch([Child(self, id: id)]) }

  nonisolated public func font(_ font: Font?) -> some View { self }
  nonisolated public func foregroundColor(_ color: Color?) -> some View { self }
  nonisolated public func padding() -> some View { self }
}

@available(iOS 13.0, macOS 10.15, *)
public struct Font: Sendable {
  public static let title = Font()
}

@available(iOS 13.0, macOS 10.15, *)
public struct Color: Sendable {
  public static let red = Color()
  public static let secondary = Color()
}

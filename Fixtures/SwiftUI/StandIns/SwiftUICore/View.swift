// A stand-in for the module that SwiftUI re-exports. It is separate, as Apple's is, so that `SwiftUI.View` has to be
// found through the re-export.

@available(iOS 13.0, macOS 10.15, *)
@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder var body: Body { get }
}

/// A view with no body, whose children the host asks for.
@MainActor package protocol PrimitiveView {
  var children: [Child] { get }
}

package struct Child {
  /// With its position and its view's type, the child's identity.
  var id: AnyHashable?
  var view: any View
  var changeEnvironment: (inout EnvironmentValues) -> Void = { _ in }

  package init(_ view: any View, id: AnyHashable? = nil) { (self.view, self.id) = (view, id) }
}

extension Never: View {
  public var body: Never { fatalError() }
}

extension View where Body == Never {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

@available(iOS 13.0, macOS 10.15, *)
public struct EmptyView: View, PrimitiveView {
  public typealias Body = Never
  nonisolated public init() {}
  package var children: [Child] { [] }
}

@available(iOS 13.0, macOS 10.15, *)
public struct AnyView: View, PrimitiveView {
  public typealias Body = Never
  nonisolated(unsafe) package let children: [Child]

  nonisolated public init<V: View>(_ view: V) { children = [Child(view)] }
}

@available(iOS 13.0, macOS 10.15, *)
public struct TupleView<T>: View, PrimitiveView {
  public typealias Body = Never
  nonisolated(unsafe) let value: T
  nonisolated init(_ value: T) { self.value = value }
  package var children: [Child] {
    Mirror(reflecting: value).children.compactMap { $0.value as? any View }.map { Child($0) }
  }
}

@available(iOS 13.0, macOS 10.15, *)
public struct _ConditionalContent<TrueContent, FalseContent> {
  let branch: Child
}

extension _ConditionalContent: View, PrimitiveView where TrueContent: View, FalseContent: View {
  public typealias Body = Never
  package var children: [Child] { [branch] }
}

extension Optional: View, PrimitiveView where Wrapped: View {
  public typealias Body = Never
  package var children: [Child] { map { [Child($0)] } ?? [] }
}

@available(iOS 13.0, macOS 10.15, *)
@resultBuilder public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  @_disfavoredOverload
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    TupleView((repeat each content))
  }

  public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
    _ConditionalContent(branch: Child(first, id: true))
  }

  public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
    _ConditionalContent(branch: Child(second, id: false))
  }
}

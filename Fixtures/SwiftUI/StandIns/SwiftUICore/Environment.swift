public import Combine
public import Observation

@available(iOS 13.0, macOS 10.15, *)
public protocol EnvironmentKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

@available(iOS 13.0, macOS 10.15, *)
public struct EnvironmentValues {
  private struct Entry<Value> { let value: Value }
  private var entries: [ObjectIdentifier: Any] = [:]

  public init() {}

  public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
    get { (entries[ObjectIdentifier(key)] as? Entry<K.Value>)?.value ?? K.defaultValue }
    set { entries[ObjectIdentifier(key)] = Entry(value: newValue) }
  }
}

@available(iOS 13.0, macOS 10.15, *)
@propertyWrapper public struct Environment<Value>: DynamicProperty, InstalledProperty {
  private let read: (EnvironmentValues) -> Value
  private var value: Value?

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { read = { $0[keyPath: keyPath] } }

  @available(iOS 17.0, macOS 14.0, *)
  public init(_ objectType: Value.Type) where Value: AnyObject, Value: Observable {
    read = { values in
      guard let object = values[ObservableKey<Value>.self] else {
        fatalError("No Observable object of type \(Value.self) found")
      }
      return object
    }
  }

  @available(iOS 17.0, macOS 14.0, *)
  public init<T>(_ objectType: T.Type) where Value == T?, T: AnyObject, T: Observable {
    read = { $0[ObservableKey<T>.self] }
  }

  public var wrappedValue: Value { installed(value) }

  /// The value is read now, whether or not the body will use it.
  mutating func install(in node: Node) { value = read(node.environment) }
}

// An object is found under the static type that it was supplied as, and only by the wrapper that goes with its modifier.
enum ObservableKey<Object>: EnvironmentKey { static var defaultValue: Object? { nil } }
enum ObservableObjectKey<Object>: EnvironmentKey { static var defaultValue: Object? { nil } }

@available(iOS 13.0, macOS 10.15, *)
@MainActor @preconcurrency @propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject>: DynamicProperty, InstalledProperty {
  private var object: ObjectType?

  public init() {}

  public var wrappedValue: ObjectType {
    guard let object else { fatalError("No ObservableObject of type \(ObjectType.self) found") }
    return object
  }
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(root: wrappedValue) }

  mutating func install(in node: Node) {
    object = node.environment[ObservableObjectKey<ObjectType>.self]
    if let object { node.observeUntilNextBody(object) }
  }
}

@available(iOS 13.0, macOS 10.15, *)
extension View {
  nonisolated public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some View {
    changingEnvironment { $0[keyPath: keyPath] = value }
  }

  nonisolated public func environmentObject<T: ObservableObject>(_ object: T) -> some View {
    changingEnvironment { $0[ObservableObjectKey<T>.self] = object }
  }

  @available(iOS 17.0, macOS 14.0, *)
  nonisolated public func environment<T: AnyObject & Observable>(_ object: T?) -> some View {
    changingEnvironment { $0[ObservableKey<T>.self] = object }
  }

  nonisolated private func changingEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> Branch {
    var child = Child(self)
    child.changeEnvironment = change
    return Branch([child])
  }
}

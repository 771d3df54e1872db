/// `Value`, `Observed`, `Owned` and `Republished`, nested in one container.
struct PropertyWrapperEmitter {
  var environment: EnvironmentEmitter

  private var type: String { environment.plan.typeName }
  private var access: String { environment.access }
  private var container: String { "@SwiftUI.Environment(\\.\(environment.stored)) private var container" }
  private var fallback: String { "\(environment.key).fallback" }
  private var storage: String {
    "@SwiftUI.StateObject private var storage = \(environment.observation.viewStorage)<Wrapped>()"
  }

  func emit(into printer: inout Printer) {
    printer.blankLine()
    printer.block("extension \(type) {") { printer in
      for wrapper in [value, observed, owned, republished] {
        printer.blankLine()
        printer.lines(wrapper)
      }
    }
  }

  private var value: String {
    """
    /// Reads a binding of the view's `\(type)`, or any key path below one.
    @MainActor @propertyWrapper \(access)struct Value<Wrapped>: SwiftUI.DynamicProperty {
      \(container)
      private let keyPath: Swift.KeyPath<\(type), Wrapped>

      \(access)init(_ keyPath: Swift.KeyPath<\(type), Wrapped>) { self.keyPath = keyPath }
      \(access)var wrappedValue: Wrapped { (container ?? \(fallback))[keyPath: keyPath] }
    }
    """
  }

  /// It subscribes in `update()`, not on each read, lest a closure from an earlier body bring back an earlier object.
  /// But SwiftUI may call `update()` off the main thread, where the object can't be asked for.
  /// It asks `RunLoop` for the main thread, since an import of `Thread` would hide the one that a chat library has.
  private var observed: String {
    """
    /// Reads a binding of the view's `\(type)`, and updates the view when that `ObservableObject` changes.
    @MainActor @propertyWrapper \(access)struct Observed<Wrapped>: SwiftUI.DynamicProperty {
      private let value: Value<Wrapped>
      \(storage)
      private nonisolated(unsafe) var wasUpdatedOffMainThread = false

      \(access)init(_ keyPath: Swift.KeyPath<\(type), Wrapped>) { value = Value(keyPath) }
      \(access)var wrappedValue: Wrapped {
        let object = value.wrappedValue
        if wasUpdatedOffMainThread { storage.alsoObserve(object) }
        return object
      }
      \(access)var projectedValue: Bindings { Bindings(object: wrappedValue) }

      \(access)nonisolated mutating func update() {
        wasUpdatedOffMainThread = Foundation.RunLoop.current !== Foundation.RunLoop.main
        if !wasUpdatedOffMainThread { MainActor.assumeIsolated { [self] in storage.observe(wrappedValue) } }
      }

      /// What `$` gives: a binding to each of the object's settable properties.
      @MainActor @dynamicMemberLookup \(access)struct Bindings {
        fileprivate let object: Wrapped
        \(access)subscript<Member>(dynamicMember path: Swift.ReferenceWritableKeyPath<Wrapped, Member>) -> SwiftUI.Binding<Member> {
          SwiftUI.Binding(get: { object[keyPath: path] }, set: { object[keyPath: path] = $0 })
        }
      }
    }
    """
  }

  private var owned: String {
    """
    /// A model that the view owns: built on first use, once for the view's identity, and observed.
    @MainActor @propertyWrapper \(access)struct Owned<Wrapped>: SwiftUI.DynamicProperty {
      \(container)
      \(storage)
      private let make: @MainActor (\(type)?) -> Wrapped

      /// Builds the model from the view's `\(type)`.
      \(access)init(_ make: @escaping @MainActor (\(type)) -> Wrapped) { self.make = { make($0 ?? \(fallback)) } }

      /// Takes a ready model, such as a preview's mock, and needs no container.
      \(access)init(wrappedValue: @autoclosure @escaping () -> Wrapped) { make = { _ in wrappedValue() } }

      \(access)var wrappedValue: Wrapped {
        if let model = storage.value { return model }
        let model = make(container)
        storage.value = model
        storage.observe(model)
        return model
      }
      \(access)var projectedValue: Observed<Wrapped>.Bindings { .init(object: wrappedValue) }
    }
    """
  }

  /// A wrapper first meets its owner in the enclosing-instance subscript, so forwarding can start no sooner.
  /// This one takes the module's default isolation: the compiler refuses a `nonisolated` wrapper on a `var`.
  private var republished: String {
    """
    /// In an `ObservableObject`, publishes the changes of the wrapped object as its own, once the property is read.
    @propertyWrapper \(access)struct Republished<Wrapped> {
      private var value: Wrapped
      private let relay = \(environment.observation.relay)()
      \(access)init(wrappedValue: Wrapped) { value = wrappedValue }

      \(access)static subscript<Owner: Combine.ObservableObject>(
        _enclosingInstance owner: Owner, wrapped _: Swift.ReferenceWritableKeyPath<Owner, Wrapped>,
        storage storage: Swift.ReferenceWritableKeyPath<Owner, Self>
      ) -> Wrapped where Owner.ObjectWillChangePublisher == Combine.ObservableObjectPublisher {
        get {
          let wrapper = owner[keyPath: storage]
          wrapper.relay.forward(wrapper.value, to: owner.objectWillChange)
          return wrapper.value
        }
        set {
          owner.objectWillChange.send()
          owner[keyPath: storage].value = newValue
          owner[keyPath: storage].relay.forward(newValue, to: owner.objectWillChange)
        }
      }

      @available(*, unavailable, message: "Republished wraps only the properties of an ObservableObject")
      \(access)var wrappedValue: Wrapped {
        get { value }
        set { value = newValue }
      }
    }
    """
  }
}

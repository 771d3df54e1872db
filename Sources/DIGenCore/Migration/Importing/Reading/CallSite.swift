/// A place outside the wiring that asks the old container for something.
struct CallSite {
  enum Kind {
    /// It asks each time that it runs, and always gets an instance.
    case call
    /// It gets nil if nothing is registered.
    case optionalCall
    /// A property wrapper that asks when its owner is made.
    case property
    /// A property wrapper that asks when it is first read, and keeps what it gets.
    case lazyProperty
    case weakProperty
    /// A property wrapper that asks each time that it is read.
    case computedProperty
    /// A property wrapper that asks once for a view's identity.
    case viewState
    /// It may ask a child container, which has other registrations and other instances.
    case throughChild
    /// Its container may be freed as soon as the request has started.
    case onTemporary
    /// It may be the first request, on which its container runs code of its own.
    case startingSetup
    /// It does something besides asking, or asks later.
    case indirect
  }

  /// Nil if only the compiler knows what it asks for.
  var key: Registration.Key?
  var place: Place
  var kind = Kind.call
  /// The app resets its container or makes another, so a binding that is handed on may come from the wrong one.
  var containerMayChange = false
}

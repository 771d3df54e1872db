/// How long the container keeps an instance.
package enum Lifetime {
  case shared, transient
  /// One instance, for as long as something else holds it.
  case weak
  /// The same for each set of runtime arguments.
  case weakPerArguments

  package var isWeak: Bool { self == .weak || self == .weakPerArguments }

  var form: MemberForm { self == .shared || self == .weak ? .property : .method }

  /// As `lifetime:` spells it.
  package var word: String {
    switch self {
    case .shared: "shared"
    case .transient: "transient"
    case .weak, .weakPerArguments: "weak"
    }
  }
}

/// What kind of member of the container gives an instance.
package enum MemberForm {
  case property, method
}

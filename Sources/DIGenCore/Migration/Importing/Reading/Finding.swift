import DIGenCore

/// Something that the project does to registrations from outside them, or a mention that isn't understood.
struct Finding {
  /// The registrations that it may affect.
  enum Subject: Hashable {
    /// All that the library has.
    case everything
    case registration(Place)
    case key(Registration.Key)
    /// Those of a type, under any name.
    case type(String)
    /// Those whose type no scanned file declares, which unscanned code can therefore name.
    case unscannedTypes
    /// Those of one container type.
    case container(String)
    /// Those in a scope. Nil stands for any container, or any type.
    case scope(String, of: String?)
    /// Those that have the container's default scope.
    case defaultScope(of: String)
  }

  enum Effect {
    /// It may do anything.
    case unknown
    /// It puts something else in the registration's place.
    case replacement
    /// The old container drops its instance, which matters only if it keeps one.
    case reset
    /// The old container has to see every request, so others must go on asking it.
    case interception
    /// DIGen's container would ask another old container than the one that was asked, which a test notices too.
    case misdirection
  }

  var subject: Subject
  var effect: Effect
  var place: Place
  /// The plan writes the place after it.
  var cause: String
  var fix: String?

  init(_ effect: Effect, of subject: Subject, at place: Place, _ cause: String, fix: String? = nil) {
    self.subject = subject
    self.effect = effect
    self.place = place
    self.cause = cause
    self.fix = fix
  }

  var reason: Reason { Reason(cause, at: place.location, fix: fix) }
}

/// All that one library's containers state.
struct Reading {
  var registrations: [Registration] = []
  var findings: [Finding] = []
  var sites: [CallSite] = []
  /// Where the app drops DIGen's container together with the old one's instances.
  var followedResets: [Place] = []
}

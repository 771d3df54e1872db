import DIGenCore

/// A file whose brackets don't match, so that only its words are known.
struct UnreadFile {
  let path: String
  /// Those in its comments and strings too, since a broken literal hides where those end.
  private let words: Set<String>

  init(_ file: EditedFile) {
    path = file.path
    let text = String(decoding: file.contents.bytes, as: UTF8.self)
    words = Set(text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init))
  }

  /// It names the registration or its container, or has a word with which any container is changed.
  func mayAffect(_ registration: Registration) -> Bool {
    let own = [registration.key.container, registration.key.name, registration.place.owner?.name].compactMap { $0 }
    let general = ["Container", "Assembler", "Scope", "register", "autoregister", "reset", "resetObjectScope"]
    return !words.isDisjoint(with: own + general)
  }
}

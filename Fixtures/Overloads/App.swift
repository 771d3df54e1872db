import Cloud
import Local
import Search
import struct Local.Archive

func decoy() -> Never { fatalError("a decoy ran") }

// @Injectable
final class Clock: Sendable {}

// @Injectable
struct Calendar: Sendable { init() async {} }

final class Timer {
  let seconds: Int
  init() { decoy() }
  // @Injectable
  init(seconds: Int = 30) { self.seconds = seconds }
}

struct Alarm {
  let clock: Clock?
  init(clock: Clock) { decoy() }
  // @Injectable
  init(clock: Clock?) { self.clock = clock }
}

// @Injectable
struct Snooze {
  let clock: Clock
  var minutes = 9
}
extension Snooze { init(clock: Clock) { decoy() } }

// @Provides
func weekday(calendar: Calendar) -> Int { 2 }
func weekday(calendar: Calendar) async -> Int { decoy() }

protocol Sound {}
struct Bell: Sound {}
enum Sounds {
  static func chime() -> Bell { decoy() }
  // @Provides
  static func chime() -> any Sound { Bell() }
}

// Module Search has a type and a provider of these names, and a type of its own name.
struct Index { init() { decoy() } }
func language() -> String { decoy() }

// Cloud has an Archive too.
// @Provides
func archive() -> Archive { Archive() }

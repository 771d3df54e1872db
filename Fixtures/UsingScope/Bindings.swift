// Each binding that an expression names is like a parameter of a provider.

// @Provides
func clock() -> () -> Int { { 1 } }

// @Provides
func host() -> String { "live" }

// @Provides(named: host, profile: .test)
func testHost() -> String { "test" }

// @Injectable(using: [time: clock(), ports: ["other": 1, host: 2], first: [host: 3][host, default: 0]])
struct Routes {
  let time: Int, ports: [String: Int], first: Int
}

struct Settings {
  let mirror: String? = nil
  let fallback = "local"
}

// @Provides
func settings() async throws -> Settings { Settings() }

// @Injectable(using: [
//   address: settings.mirror ?? settings.fallback, isLocal: host.isEmpty || settings.mirror == nil,
//   kind: if host == "live" { 1 } else { 2 }])
struct Endpoint {
  let address: String, isLocal: Bool, kind: Int
}

func fetchMotto() async -> String { "hello" }

// @Injectable(using: [motto: await fetchMotto()])
struct Banner {
  let motto: String
  init(motto: @autoclosure () -> String) { self.motto = motto() }
}

// @Injectable(lifetime: .transient)
final class Session {}

// @Injectable(using: [isOne: session === session])
struct Twins {
  let isOne: Bool
}

#if LARGE
  // @Provides
  func volume() -> Int64 { 11 }
#else
  // @Provides
  func volume() -> Int8 { 1 }
#endif

// @Injectable(using: [level: Int(volume) + 1])
struct Speaker {
  let level: Int
}

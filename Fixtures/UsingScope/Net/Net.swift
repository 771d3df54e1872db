public func defaultTimeout() -> Int { 3 }
public let defaultPort = 443

public struct Header: Sendable {
  public let name = "net"
  public init() {}
}

// The app has a namesake of everything that is named here.
// @Injectable(using: [timeout: defaultTimeout() + Net.defaultPort, header: Header()[keyPath: \Header.name]])
public struct Client {
  public let timeout: Int
  public let header: String

  public init(timeout: Int, header: String) {
    self.timeout = timeout
    self.header = header
  }
}

// @Injectable(runtime: [port, retries])
public struct Socket {
  public static let usualRetries = 2
  public let port: Int
  public let retries: Int

  public init(port: Int = defaultPort, retries: Int = usualRetries) {
    self.port = port
    self.retries = retries
  }
}

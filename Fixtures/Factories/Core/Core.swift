// @Container
public struct Config: Sendable {
  public let databaseURL: String, limit: Int, unused: Bool
  public init(databaseURL: String) { (self.databaseURL, limit, unused) = (databaseURL, 50, true) }
}

// @Injectable
public struct Pool: Sendable {
  public let url: String, limit: Int
  public init(databaseURL: String, limit: Int = 5) { (url, self.limit) = (databaseURL, limit) }
}

// @Injectable
public struct Migrate { public init(pool: Pool) {} }

// @Injectable(eager: true)
public struct Mailer { public init(smtpHost: String) { fatalError("no root reaches this") } }

// @Injectable(lifetime: .sometimes)
public struct Faulty { public init() {} }

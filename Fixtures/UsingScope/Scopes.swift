// What a name means where the annotation is, if it is no binding.
import Net

func defaultTimeout() -> Int { 99 }
let defaultPort = 99

struct Header {
  let name = "app"
}

func makeTicket() -> Int { 7 }
let width = 80

enum Screens {
  static let margin = 8

  // @Injectable(using: [
  //   inset: margin + padding, sizes: [1].map { $0 + padding } + [1].map { padding in padding },
  //   style: Style.wide, level: secret + 0])
  struct Page {
    enum Style { case narrow, wide }
    static let padding = 2
    private static let secret = 1

    let inset: Int, sizes: [Int], style: Style, level: Int
  }
}

let secret = 5

// The container has a `makeTicket()` of its own.
// @Injectable(lifetime: .transient, using: [number: makeTicket(), label: "\(host):\(self.host)"])
struct Ticket {
  let number: Int
  let label: String
}

struct Cart {
  let owner: String
}

// @Provides(lifetime: .transient)
func makeCart(host: String) -> Cart { Cart(owner: host) }

// Without `host:`, this can only be the container's accessor.
// @Injectable(using: [owner: makeCart().owner])
struct Checkout {
  let owner: String
}

// `width` is the global, and `rows`, which means nothing here, is the caller's argument.
// @Injectable(runtime: [width, rows], using: [cells: width * rows])
struct Grid {
  let width: Int, rows: Int, cells: Int
}

protocol Model {}
struct User {}

// @Injectable(using: [table: prefix + String(describing: Model.self), rows: [Model]()])
struct Repository<Model> {
  static var prefix: String { "\(Model.self)/" }
  let table: String
  let rows: [Model]
}

// @Injectable
struct Accounts {
  let users: Repository<User>
  let errors: Repository<any Error>
}

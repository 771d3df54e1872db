// A noncopyable argument must be handed on as it came, on every path to the initializer.
struct Token: ~Copyable {
  let number: Int
}

// @Injectable(runtime: [token])
final class Upload {
  let number: Int
  init(token: consuming Token) { number = token.number }
}

// @Injectable(runtime: [token])
struct Receipt {
  let number: Int
  init(token: borrowing Token) { number = token.number }
}

// @Injectable(runtime: [token])
struct UploadScreen {
  let upload: Upload
}

// @Injectable
struct Outbox {
  let send: (consuming Token) -> Upload
  let confirm: (borrowing Token) -> Receipt
}

// @Factory
@MainActor protocol Uploads {
  func makeUpload(token: consuming Token) -> Upload
  func makeReceipt(token: borrowing Token) -> Receipt
}

// @Container(named: Session, parent: Container)
enum SessionWiring {}

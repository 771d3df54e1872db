/// The record of one call that may build instances: of an accessor, of a generated closure, or one that opens a scope.
final class Request: @unchecked Sendable, CustomStringConvertible {
  /// This is how an initializer learns which container was asked. The generated API has no way to tell it.
  @TaskLocal static var current: Request?

  let scope: Scope
  /// Nil for an opening.
  let binding: HistoryGraph.Binding?
  /// Whether an initializer or a cleanup made it.
  let isNested: Bool
  var span: Span
  var answer: Instance?
  var error: (any Error)?
  var wasCancelled = false

  private init(scope: Scope, binding: HistoryGraph.Binding?, isNested: Bool, began: Moment) {
    self.scope = scope
    self.binding = binding
    self.isNested = isNested
    span = Span(began: began)
  }

  var description: String { "the request at \(span.began)" }

  static func begin(_ line: String, in scope: Scope, for id: Int? = nil, isNested: Bool = false) -> Request {
    let trace = scope.trace
    return trace.note(line) { now in
      let request = Request(scope: scope, binding: id.map { trace.graph.bindings[$0] }, isNested: isNested, began: now)
      trace.requests.append(request)
      return request
    }
  }

  @discardableResult
  func perform(_ call: () async throws -> any Service) async -> (any Service)? {
    do {
      let service = try await Self.$current.withValue(self, operation: call)
      end(answer: service.part.instance)
      return service
    } catch {
      end(error: error)
      return nil
    }
  }

  func performNow(_ call: () throws -> any Service) {
    do {
      end(answer: try Self.$current.withValue(self, operation: call).part.instance)
    } catch {
      end(error: error)
    }
  }

  func end(answer: Instance? = nil, error: (any Error)? = nil) {
    let outcome = error.map { "throws \($0)" } ?? "gives \(answer?.description ?? scope.name)"
    scope.trace.note("\(self) \(outcome)") { now in
      span.ended = now
      self.answer = answer
      self.error = error
      wasCancelled = Task.isCancelled
    }
  }
}

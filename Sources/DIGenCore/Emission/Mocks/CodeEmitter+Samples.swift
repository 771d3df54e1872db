extension CodeEmitter {
  func text(_ empty: EmptyValue) -> String {
    switch empty {
    case .nil: "nil"
    case .array: "[]"
    case .dictionary: "[:]"
    case .string: "\"\""
    case .zero: "0"
    case .false: "false"
    case .duration: ".zero"
    case .plainInstance: ".init()"
    case .stream(let type): (type.map(text) ?? ".init") + " { $0.finish() }"
    case .anyPublisher(let type): ".init(\(text(type))())"
    case .instance(let type): text(type) + "()"
    case .tuple(let values): "(" + values.map(text).joined(separator: ", ") + ")"
    }
  }

  /// The sample, where its type is known from the context. `reporter` is an expression for where a new mock reports.
  func text(_ sample: Sample, reporter: String) -> String {
    let inner = { self.text($0, reporter: reporter) }
    switch sample {
    case .empty(let empty): return text(empty)
    case .fixed(let fixed): return text(fixed)
    case .literal(let text): return text
    case .enumCase(let name): return "." + Identifier.escaped(name)
    case .success(let value): return ".success(\(inner(value)))"
    case .failure(let error): return ".failure(\(inner(error)))"
    case .tuple(let elements): return "(" + elements.map(inner).joined(separator: ", ") + ")"
    case .closure(let count, let result):
      let parameters = count == 0 ? "" : repeatElement("_", count: count).joined(separator: ", ") + " in "
      return "{ \(parameters)\(inner(result)) }"
    case .task(let value): return ".init(operation: { \(inner(value)) })"
    case .subject(let value): return ".init(\(value.map(inner) ?? ""))"
    case .just(let value): return ".init(\(inner(value)))"
    case .future(let value): return ".init({ $0(.success(\(inner(value)))) })"
    case .mock(_, let type): return "\(reporter).adopt(\(types.constraint(type))({ _ in }, line: #line))"
    case .made: return "._sample(\(reporter))"
    }
  }

  private func text(_ fixed: FixedSample) -> String {
    let url = #".init(fileURLWithPath: "/sample", isDirectory: false)"#
    let date = ".init(timeIntervalSince1970: 0)"
    return switch fixed {
    case .url: url
    case .urlRequest: ".init(url: \(url))"
    case .uuid: ".init(uuid: (\(repeatElement("0", count: 16).joined(separator: ", "))))"
    case .date: date
    case .dateInterval: ".init(start: \(date), duration: 0)"
    case .locale: #".init(identifier: "en_US_POSIX")"#
    case .timeZone: ".init(secondsFromGMT: 0) ?? .current"
    case .character: #"" ""#
    case .nsAttributedString: #".init(string: "")"#
    case .progress: ".init(totalUnitCount: 0)"
    case .nsNumber, .anyHashable, .locationAccuracy, .locationDistance: "0"
    case .point, .size, .rectangle: ".zero"
    case .any: "()"
    case .error: plan.names[type: .missingStub] + #"(description: "A sample error.")"#
    case .nsError: #".init(domain: "Sample", code: 0)"#
    case .applicationState: ".active"
    case .biometryType: ".none"
    case .locationAuthorization, .notificationAuthorization, .cameraAuthorization, .photoAuthorization: ".notDetermined"
    case .accuracyAuthorization: ".fullAccuracy"
    case .coordinate: ".init(latitude: 0, longitude: 0)"
    case .color: ".clear"
    case .image: #".init(systemName: "circle")"#
    case .font: ".body"
    case .text: #".init(verbatim: "")"#
    case .anyShape: ".init(\(qualified("Rectangle", by: "SwiftUI"))())"
    case .anyView:
      // A view's initializer may be on the main actor.
      "\(plan.names[type: .caller]).call({ @\(standard("MainActor")) _ in .init(\(qualified("EmptyView", by: "SwiftUI"))()) }, with: ())"
    case .anyCancellable: ".init({})"
    case .urlComponents, .dateComponents, .attributedString, .indexPath, .nsRange, .uiImage, .nsImage: ".init()"
    }
  }
}

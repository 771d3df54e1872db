// Where a mock reports a call that has no stub.
extension CodeEmitter {
  /// The parameters by which an initializer learns its caller's line.
  var siteParameters: String {
    "fileID: \(standard("String")) = #fileID, filePath: \(qualified("StaticString")) = #filePath, line: \(qualified("UInt")) = #line"
  }

  var callersSite: String { ".init(fileID, filePath, line)" }

  /// The reporter of a mock that belongs to no container.
  func reporter(at location: SourceLocation?) -> String {
    let reporter = plan.names[type: .reporter] + (plan.mocking?.failsTests == true ? ".test" : ".preview")
    guard let location else { return reporter }
    // Without its folders, since the output may be committed.
    let name = Identifier.stringLiteral("./" + location.fileName)
    return "\(reporter).at(.init(\(name), \(name), \(location.line)))"
  }
}

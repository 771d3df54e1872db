import Testing

@testable import DIGenCore

@Suite struct NamingTests {
  @Test(arguments: [
    ("HTTPClient", "httpClient"), ("URL", "url"), ("URLs", "urls"), ("IDsByName", "idsByName"),
    ("S3Client", "s3Client"),
    ("HTTP2Client", "http2Client"), ("UISession", "uiSession"), ("UserServiceProtocol", "userService"),
    ("Émetteur", "émetteur"),
  ])
  func aTypeGivesItsName(type: String, name: String) {
    #expect(FileGraph("// @Injectable\nstruct \(type) {}").members == [name])
  }

  @Test(arguments: [
    ("makeURLSession", "urlSession"), ("createCache", "cache"), ("provideAPIKey", "apiKey"), ("maker", "maker"),
    ("created", "created"), ("make", "thing"), ("shared", "thing"), ("makeDefault", "thing"), ("live", "thing"),
  ])
  func aProviderGivesItsName(provider: String, name: String) {
    #expect(FileGraph("struct Thing {}\n// @Provides\nfunc \(provider)() -> Thing {}").members == [name])
  }

  @Test func transientsNestedTypesAndCollections() {
    let wiring = FileGraph(
      """
      protocol HandlerProtocol {}
      enum Settings {
        // @Injectable(into: [[HandlerProtocol], [Int: HandlerProtocol]], key: 1)
        struct ViewModel: HandlerProtocol {}
      }
      // @Injectable(lifetime: .transient)
      struct HTTPClient {}
      """)
    #expect(wiring.members == ["settingsViewModel", "makeHTTPClient", "allHandler", "handlerByKey"])
  }

  @Test(arguments: ["named: makeRow", "named: row"])
  func aPropertyCannotTakeAMethodsName(option: String) {
    let source = "// @Injectable(lifetime: .transient)\nstruct Row {}\n// @Injectable(\(option))\nstruct Other {}"
    #expect(FileGraph(source).faults == [.duplicateBinding])
  }
}

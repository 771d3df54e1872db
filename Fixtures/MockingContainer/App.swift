@testable import Core

struct FixedConfig: Config { let host = "given" }

// @Container(named: Mocked, mocks: .test, real: [Cart])
struct Given { let fixed: any Config }

// @Injectable(as: Reader, profile: .preview)
struct SampleReader: Reader { func read() -> Int { 42 } }

#if !NO_PREVIEWS
  // @Container(named: Previews, mocks: .preview, real: [cart])
  enum PreviewWiring {}
#endif

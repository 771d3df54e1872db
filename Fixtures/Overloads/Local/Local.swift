public struct Archive { public let isLocal = true; public init() {} }

public struct Archive { public let isLocal = false; public init() {} }

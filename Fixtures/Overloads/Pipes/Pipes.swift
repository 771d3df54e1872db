public struct Channel { public let width = 1; public init() {} }

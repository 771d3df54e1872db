public struct Channel { public let width = 2; public init() {} }

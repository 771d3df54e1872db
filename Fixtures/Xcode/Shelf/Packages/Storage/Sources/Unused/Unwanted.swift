// Nothing imports this module.

// @Injectable
public struct Unwanted { public init(count: Int) {} }

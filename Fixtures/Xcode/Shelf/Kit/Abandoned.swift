// The project lists only Library.swift.

// @Injectable
public struct Abandoned { public init(missing: Missing) {} }

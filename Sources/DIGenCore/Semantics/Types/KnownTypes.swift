/// What DIGen knows of the toolchain's types without scanning them.
enum KnownTypes {
  static let integers: Set<String> = [
    "Int", "Int8", "Int16", "Int32", "Int64", "Int128", "UInt", "UInt8", "UInt16", "UInt32", "UInt64", "UInt128",
  ]
  static let fractions: Set<String> = ["Double", "Float", "Float16", "Float80", "CGFloat", "Decimal"]

  /// Types that say nothing of what a value is for, and so are matched by name alone.
  static let plain = integers.union(fractions).union([
    "String", "Substring", "Character", "Bool", "URL", "Date", "Data", "UUID", "Duration",
  ])

  /// Generic types that are plain if their arguments are.
  static let plainContainers: Set<String> = ["Set", "Range", "ClosedRange", "ContiguousArray", "ArraySlice"]

  static let generics = plainContainers.union([
    "Array", "Dictionary", "Optional", "Result", "Task", "Mutex", "Atomic", "AsyncStream", "InlineArray",
  ])

  static let nonescapable: Set<String> = [
    "Span", "RawSpan", "MutableSpan", "MutableRawSpan", "OutputSpan", "OutputRawSpan", "UTF8Span",
  ]

  static let noncopyable: Set<String> = [
    "Mutex", "Atomic", "AtomicLazyReference", "ExecutorJob", "MutableSpan", "MutableRawSpan", "OutputSpan",
    "OutputRawSpan",
  ]

  /// The toolchain's global functions that a module may well overload.
  static let functions: Set<String> = [
    "min", "max", "abs", "zip", "stride", "sequence", "repeatElement", "type", "log", "pow", "exp", "sqrt", "round",
    "floor", "ceil", "sin", "cos", "tan", "time", "clock",
  ]

  static let aliases = [
    "TimeInterval": "Double", "CFTimeInterval": "Double", "Float64": "Double", "Float32": "Float", "CDouble": "Double",
    "CFloat": "Float", "CInt": "Int32", "CUnsignedInt": "UInt32", "NSInteger": "Int",
  ]

  static let protocols: Set<String> = [
    "Error", "Sendable", "Equatable", "Hashable", "Comparable", "Identifiable", "Codable", "Encodable", "Decodable",
    "CustomStringConvertible", "CustomDebugStringConvertible", "Sequence", "Collection", "AsyncSequence", "Clock",
    "RandomNumberGenerator", "TextOutputStream", "Actor", "Encoder", "Decoder", "LocalizedError", "ObservableObject",
    "Observable",
  ]

  static let foundation: Set<String> = [
    "URL", "Date", "Data", "UUID", "Decimal", "TimeInterval", "CGFloat", "Calendar", "Locale", "TimeZone", "Bundle",
    "FileManager", "FileHandle", "UserDefaults", "NotificationCenter", "Notification", "ProcessInfo", "JSONEncoder",
    "JSONDecoder", "DateFormatter", "NumberFormatter", "ISO8601DateFormatter", "OperationQueue", "RunLoop", "Timer",
    "LocalizedError", "NSObject", "NSLock", "URLSession", "URLCache",
  ]

  static let concurrency: Set<String> = [
    "Task", "Actor", "Clock", "ContinuousClock", "SuspendingClock", "AsyncSequence", "AsyncStream",
    "AsyncThrowingStream",
  ]

  private static let otherStandard: Set<String> = [
    "Any", "AnyObject", "AnyClass", "AnyHashable", "Never", "Void", "Result", "KeyPath", "WritableKeyPath",
    "ObjectIdentifier", "StaticString", "SystemRandomNumberGenerator", "Float32", "Float64", "CInt", "CDouble",
    "CFloat", "CUnsignedInt", "InlineArray",
  ]

  /// The protocols that give a conforming type each of these names.
  static let associatedTypes: [String: Set<String>] = [
    "ID": ["Identifiable"], "RawValue": ["RawRepresentable", "OptionSet"],
    "Element": ["Sequence", "Collection", "RandomAccessCollection", "AsyncSequence", "IteratorProtocol"],
  ]

  /// The first label of each initializer that may give `nil`.
  static let failableInitializers: [String: Set<String>] = [
    "URL": ["string"], "URLComponents": ["string", "url"], "UUID": ["uuidString"], "Data": ["base64Encoded"],
    "Decimal": ["string"], "TimeZone": ["identifier", "abbreviation", "secondsFromGMT"], "UserDefaults": ["suiteName"],
    "Bundle": ["identifier", "path", "url"], "String": ["data", "bytes"], "UIImage": ["named", "systemName", "data"],
    "NSImage": ["named", "data"], "UIColor": ["named"], "NSColor": ["named"], "UIFont": ["name"], "NSFont": ["name"],
  ]

  /// The types whose use `-strict-memory-safety` wants to see marked `unsafe`.
  static let unsafeTypes: Set<String> = [
    "OpaquePointer", "UnsafePointer", "UnsafeMutablePointer", "UnsafeRawPointer", "UnsafeMutableRawPointer",
    "UnsafeBufferPointer", "UnsafeMutableBufferPointer", "UnsafeRawBufferPointer", "UnsafeMutableRawBufferPointer",
    "Unmanaged", "UnsafeContinuation", "CVaListPointer", "AutoreleasingUnsafeMutablePointer",
  ]

  /// No module would declare a type of its own under this name, so it needs no import.
  static func isBuiltIn(_ name: String) -> Bool {
    guard plain.contains(name) else { return builtIn.contains(name) }
    return name != "Duration" && !foundation.contains(name)
  }

  private static let builtIn: Set<String> = [
    "Any", "AnyObject", "AnyClass", "AnyHashable", "Never", "Void", "Set", "Error", "Sendable", "Equatable", "Hashable",
  ]

  /// Whether the type has no nested type that a signature would name.
  static func hasNoNestedTypes(_ name: String) -> Bool {
    protocols.contains(name) || plain.contains(name)
      || ["NSObject", "NSObjectProtocol", "AnyObject", "View", "CaseIterable"].contains(name)
  }

  /// Whether the type is in sight without an import.
  static func isStandard(_ name: String) -> Bool {
    if foundation.contains(name) || name.hasPrefix("Observable") { return false }
    return plain.contains(name) || plainContainers.contains(name) || protocols.contains(name)
      || concurrency.contains(name) || otherStandard.contains(name)
  }

  /// The modules whose types have samples. Another's `Date` or `Task` is another type.
  static let sampleModules: Set<String> = [
    "Swift", "_Concurrency", "Foundation", "CoreGraphics", "Combine", "UIKit", "AppKit", "SwiftUI",
  ]

  /// Modules whose names may qualify a type in a file that doesn't import them.
  static let implicitModules: Set<String> = ["Swift", "_Concurrency", "Foundation", "Dispatch"]
}

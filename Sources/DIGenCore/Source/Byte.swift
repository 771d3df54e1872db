// Transparent, because a debug build would otherwise make a call for each use, and most users run a debug build.
extension UInt8 {
  @_transparent static var tab: UInt8 { 0x09 }
  @_transparent package static var lineFeed: UInt8 { 0x0A }
  @_transparent package static var carriageReturn: UInt8 { 0x0D }
  @_transparent package static var space: UInt8 { 0x20 }
  @_transparent static var quote: UInt8 { 0x22 }
  @_transparent static var pound: UInt8 { 0x23 }
  @_transparent static var leftParen: UInt8 { 0x28 }
  @_transparent static var rightParen: UInt8 { 0x29 }
  @_transparent static var star: UInt8 { 0x2A }
  @_transparent static var plus: UInt8 { 0x2B }
  @_transparent static var comma: UInt8 { 0x2C }
  @_transparent static var minus: UInt8 { 0x2D }
  @_transparent static var dot: UInt8 { 0x2E }
  @_transparent static var slash: UInt8 { 0x2F }
  @_transparent static var colon: UInt8 { 0x3A }
  @_transparent static var equals: UInt8 { 0x3D }
  @_transparent static var greater: UInt8 { 0x3E }
  @_transparent static var at: UInt8 { 0x40 }
  @_transparent static var leftBracket: UInt8 { 0x5B }
  @_transparent static var backslash: UInt8 { 0x5C }
  @_transparent static var rightBracket: UInt8 { 0x5D }
  @_transparent static var backtick: UInt8 { 0x60 }
  @_transparent static var leftBrace: UInt8 { 0x7B }
  @_transparent static var rightBrace: UInt8 { 0x7D }

  @_transparent package var isDigit: Bool { self &- 0x30 < 10 }
  @_transparent package var isCapital: Bool { self &- 0x41 < 26 }
  @_transparent package var isBlank: Bool { self == .space || self == .tab }
  @_transparent package var isLineBreak: Bool { self == .lineFeed || self == .carriageReturn }
  @_transparent var endsLine: Bool { isLineBreak || self == 0 }

  /// `Int(self)`, without the generic calls that a debug build makes for it.
  @_transparent var tableIndex: Int { Int(bitPattern: _lowWord) }
}

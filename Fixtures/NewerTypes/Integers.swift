// @Injectable
@available(macOS 26, iOS 26, *)
final class Ring<let capacity: Int, Element> {
  var size: Int { capacity }
}

@available(macOS 26, iOS 26, *)
typealias Samples<let count: Int> = Ring<count, Float>

// @Injectable
@available(macOS 26, iOS 26, *)
typealias History = Ring<1_000, String>

@available(macOS 26, iOS 26, *)
struct Offset<let amount: Int> { let value: Int }

// @Provides
@available(macOS 26, iOS 26, *)
func offset<let amount: Int>() -> Offset<amount> { Offset(value: amount) }

// @Injectable(using: [half: Double(size / 2), ring: Ring<size, Int>()])
@available(macOS 26, iOS 26, *)
struct Buffer<let size: Int> {
  let half: Double
  let ring: Ring<size, Int>
}

// @Provides
@available(macOS 26, iOS 26, *)
func weights() -> [2 of [3 of Float]] { [[1, 2, 3], [4, 5, 6]] }

// @Injectable
@available(macOS 26, iOS 26, *)
struct Audio {
  let small: Ring<4, Float>
  let large: Ring<16, Float>
  let sameAsLarge: Samples<0x10>
  let history: Ring<1000, String>
  let buffer: Buffer<5>
  let back: Offset<-2>
  let ahead: Offset<2>
  let weights: InlineArray<2, InlineArray<3, Float>>
}

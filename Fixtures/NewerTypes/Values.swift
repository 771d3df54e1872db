import Foundation

enum Endpoints {
  // @Provides
  static let search = URL(
    string: "https://example.com/a/value/means/the/same/at/any/length/so/this/initializer/is/still/the/failable/one"
      + "/and/the/property/is/still/optional/although/the/value/is/far/longer/than/most/values/in/most/programs")
}

// @Injectable(runtime: [steps])
struct Recipe {
  let search: URL?
  var steps: [String] = [
    "Weigh the flour and the water", "Mix them until no dry spot is left", "Leave the dough for an hour",
    "Fold it four times, half an hour apart", "Shape it, and leave it overnight", "Bake it for \(30 + 15) minutes",
  ]
}

import Foundation
import Testing

/// The Swift blocks above "UIKit" in `docs/swiftui.md` make one app and one feature module.
struct SwiftUIRecipeTests {
  private static let everyRecipe = """
    import SwiftUI

    @available(iOS 17, macOS 14, *)
    struct EveryRecipe: PreviewProvider {
      static var previews: some View {
        LibraryPreviews.previews
        SearchView()
        BookView(title: "Emma")
        FeaturedView()
        CaptionView { $0.makeBookModel(title: "Emma") }
        SignedInView(user: "reader")
        ShelvesTab()
        preview1()
      }
    }
    """

  static func recipes() async throws -> SwiftProgram {
    let blocks = try ManualPage(path: "docs/swiftui.md").blocks(around: "## UIKit").above.filter(\.isSource).map(\.text)
    let feature = try #require(blocks.first { $0.hasPrefix("// In the module Shelves:") })
    return try await SwiftProgram.generating(
      from: [
        "Recipes.swift": StandIns.expandingPreviews(in: blocks.filter { $0 != feature }.joined()),
        "EveryRecipe.swift": Self.everyRecipe,
      ],
      modules: [.init(name: "Shelves", files: ["Shelves.swift": feature])])
  }

  @Test(.enabled(if: StandIns.areUsable))
  func recipesDoWhatThePageSays() async throws {
    let program = try await Self.recipes()
    let executable = try await program.build(flags: StandIns.flags(for: nil))
    let screens = try await HostedApp(executable: executable).screens(
      preview: "EveryRecipe", pressing: ["Add Emma", "Poetry"])
    let previews = "0 books on 1 May | Name | 0 books on 29 February | Name"
    #expect(
      screens.first == "\(previews) | Add Emma | Search | Add Emma | Add Emma | Add Emma | reader | Poetry | Home")
    // The first button is the mock's, which has a library of its own.
    #expect(
      screens.last
        == "\(previews) | You have Emma | Search | Add Emma | Add Emma | Add Emma | reader | Poetry | Shelf | Home")
  }

  /// The page's imports have no access level, so its public types don't suit `InternalImportsByDefault`.
  @Test(arguments: CompilerMode.allCases.filter { $0 != .swift6Upcoming })
  func recipesCompile(in mode: CompilerMode) async throws {
    let outcome = try await Self.recipes().diagnose(flags: StandIns.flags(for: mode))
    #expect(outcome.status == 0, "\(outcome)")
  }
}

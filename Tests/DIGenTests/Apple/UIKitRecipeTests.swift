import Foundation
import Testing

/// The Swift blocks under "UIKit" in `docs/swiftui.md` make one app.
struct UIKitRecipeTests {
  private static let scenario = """
    import UIKit

    let scene = SceneDelegate()
    scene.scene(UIWindowScene(), willConnectTo: UISceneSession(), options: UIScene.ConnectionOptions())
    let navigation = scene.window?.rootViewController as! UINavigationController
    let list = navigation.viewControllers[0] as! ListViewController
    list.onSelect?(list.library.titles[1])
    weak var book = navigation.viewControllers[1] as? BookViewController
    book?.model.delegate?.bookDidChange()
    check(book?.model.title == "Persuasion" && book?.changes == 1)
    navigation.viewControllers.removeLast()
    check(book == nil)
    """

  private func recipes() async throws -> [String: String] {
    let source = try ManualPage(path: "docs/swiftui.md").blocks(around: "## UIKit").below.map(\.text).joined()
    let generated = try await TemporaryFolder(files: ["Recipes.swift": source]).digen("generate")
    #expect(generated.errors == "")
    return ["Recipes.swift": source, "Container.swift": generated.output]
  }

  @Test(.enabled(if: StandIns.areUsable))
  func recipesDoWhatThePageSays() async throws {
    let kit = SwiftProgram.Module(name: "UIKit", files: try Repository.swiftFiles(in: "Fixtures/UIKit/StandIns"))
    var program = try SwiftProgram(files: await recipes(), modules: [kit])
    try program.add(Self.scenario, as: "main.swift")
    try await program.run()
    try await program.typecheck("Recipes.swift", in: [.xcode26])
  }

  @Test(.disabled(if: StandIns.areUsable, "needs the iOS SDK"))
  func recipesCompileForIOS() async throws {
    try await SwiftProgram(files: recipes()).compile(flags: AppleTarget.iOS.flags())
  }
}

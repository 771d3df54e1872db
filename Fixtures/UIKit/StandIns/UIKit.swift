// The declarations of UIKit that the manual's recipes use. A storyboard calls its creator, and nothing is drawn.
@_exported import Foundation

@MainActor open class UIResponder: NSObject {
  override public init() {}
}

@MainActor open class UIViewController: UIResponder {
  public convenience override init() { self.init(nibName: nil, bundle: nil) }
  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {}
  public required init?(coder: NSCoder) {}
}

@MainActor open class UINavigationController: UIViewController {
  open var viewControllers: [UIViewController] = []

  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    viewControllers.append(viewController)
  }
}

@MainActor open class UIStoryboard: NSObject {
  public init(name: String, bundle storyboardBundleOrNil: Bundle?) {}

  /// As in UIKit, a creator that gives nil leaves the controller to its `init?(coder:)`.
  public func instantiateViewController<ViewController: UIViewController>(
    identifier: String, creator: ((NSCoder) -> ViewController?)? = nil
  ) -> ViewController {
    creator?(NSCoder()) ?? ViewController(coder: NSCoder())!
  }
}

@MainActor open class UISceneSession: NSObject {}

@MainActor open class UIScene: UIResponder {
  @MainActor open class ConnectionOptions: NSObject {}
}

@MainActor open class UIWindowScene: UIScene {}

@MainActor open class UIWindow: UIResponder {
  open var rootViewController: UIViewController?

  public init(windowScene: UIWindowScene) {}

  open func makeKeyAndVisible() {}
}

@MainActor public protocol UIWindowSceneDelegate: NSObjectProtocol {
  var window: UIWindow? { get set }

  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions)
}

/// The SDKs' top-level types whose names a module could well have too. In `Name.Member`, Swift takes such a type
/// before the module.
///
/// Names with a prefix, such as `UIView`, and long ones, such as `LazyPrefixWhileSequence`, are left out.
enum SDKNames {
  /// Whether a type of this name is in sight where these modules are imported.
  static func declares(_ name: String, importing modules: Set<String>) -> Bool {
    // Support code imports Foundation by itself.
    if KnownTypes.isStandard(name) || KnownTypes.foundation.contains(name) || everywhere.contains(name) { return true }
    return byModule.contains { module, names in names.contains(name) && modules.contains(module) }
  }

  private static func words(_ text: String) -> Set<String> {
    Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
  }

  /// Those of the standard library, Foundation and Dispatch that `KnownTypes` doesn't list.
  private static let everywhere = words(
    """
    Array CommandLine Copyable Dictionary Escapable Executor FloatingPoint GlobalActor Hasher Indexable Job MainActor
    MemoryLayout Mirror Numeric Optional OptionSet Regex Repeated Slice Span Strideable TaskGroup TaskLocal Unicode
    Unmanaged
    AttributedString CharacterSet DateComponents DateInterval Dimension Expression FileWrapper Formatter Host IndexPath
    IndexSet InputStream Measurement Morphology Operation OutputStream Pipe Port Predicate Process Progress Scanner
    Selector SortDescriptor Stream Thread UndoManager Unit URLComponents URLRequest URLResponse
    Category Method Protocol Point Rect Size Style Handle Boolean Byte Fixed
    """)

  /// Some of Foundation's, which an import of SwiftUI brings with it.
  static let foundation = words("Bundle Calendar Notification Operation Process Progress Stream Thread Timer Unit")

  private static let combine = words(
    """
    Cancellable Deferred Empty Fail Future Just Published Publisher Publishers Record Scheduler Subject Subscriber
    Subscribers Subscription Subscriptions
    """)

  static let swiftUI = combine.union(
    words(
      """
      Alert Alignment Anchor Angle Animation App AppStorage Axis Bindable Binding Button Canvas Capsule Circle Color
      ColorPicker Commands DatePicker Divider Edge Ellipse Environment Font Form Gauge Gesture Glass Gradient Grid Group
      Image Label Layout Link List Material Menu Namespace NavigationStack Observable Path Picker Preview Prominence
      Rectangle Scene Section Settings Shader Shape Slider Spacer Spring State Stepper Tab Table Text TextEditor
      TextField Toggle Transaction Transferable Transition View Visibility Widget Window
      """))

  private static let byModule: [String: Set<String>] = [
    "Combine": combine, "SwiftUI": swiftUI, "Observation": ["Observable", "Observations"],
    "SwiftData": words("Schema Query ModelContainer ModelContext ModelActor DataStore Observable"),
    "Synchronization": ["Atomic", "Mutex"], "os": ["Logger"], "OSLog": ["Logger"],
    "StoreKit": words("AppStore Message Product Storefront Transaction"), "MapKit": words("Annotation Map Marker"),
    "Charts": ["Chart", "Plot"], "WidgetKit": words("Timeline Widget"), "TipKit": ["Tip", "Tips"],
    "WeatherKit": words("Forecast Weather Wind"), "ActivityKit": ["Activity"], "RealityKit": words("Entity Scene"),
    "Testing": words("Attachment Bug Comment Confirmation Event Expectation Issue Tag Test Trait"),
  ]
}

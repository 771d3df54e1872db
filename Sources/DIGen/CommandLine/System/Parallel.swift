extension Array where Element: Sendable {
  /// `map`, on all cores. It uses threads of its own, because Dispatch's have too little stack for deeply nested code.
  package func parallelMap<Output: Sendable>(_ transform: @escaping @Sendable (Element) -> Output) -> [Output] {
    [Output](unsafeUninitializedCapacity: count) { outputs, initialized in
      guard let slots = outputs.baseAddress else { return }
      SharedWork(count: count) { (slots + $0).initialize(to: transform(self[$0])) }.finish()
      initialized = count
    }
  }
}

/// Numbered jobs, which threads take one at a time until none is left.
private final class SharedWork {
  /// As much as the main thread has.
  private static let stackSize = 8 << 20

  private let count: Int
  private let perform: (Int) -> Void
  private let lock = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  private var taken = 0

  init(count: Int, perform: @escaping (Int) -> Void) {
    self.count = count
    self.perform = perform
    pthread_mutex_init(lock, nil)
  }

  deinit {
    pthread_mutex_destroy(lock)
    lock.deallocate()
  }

  /// The caller works too, so all is done even if no thread can be started.
  func finish() {
    let helpers = min(sysconf(Int32(_SC_NPROCESSORS_ONLN)), count) - 1
    let threads = (0..<max(helpers, 0)).compactMap { _ in startThread() }
    work()
    for thread in threads { pthread_join(thread, nil) }
  }

  private func work() {
    while true {
      pthread_mutex_lock(lock)
      let job = taken
      taken += 1
      pthread_mutex_unlock(lock)
      guard job < count else { return }
      perform(job)
    }
  }

  private func startThread() -> pthread_t? {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, Self.stackSize)
    #if canImport(Glibc)
      var thread = pthread_t()
    #else
      var thread: pthread_t?
    #endif
    let code = pthread_create(
      &thread, &attributes,
      { context in
        // Only some C libraries declare it optional.
        if let context = context as UnsafeMutableRawPointer? {
          Unmanaged<SharedWork>.fromOpaque(context).takeUnretainedValue().work()
        }
        return nil
      }, Unmanaged.passUnretained(self).toOpaque())
    return code == 0 ? thread : nil
  }
}

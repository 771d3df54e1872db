#if canImport(SwiftUI)
  import SwiftUI
#endif

// @Injectable
@MainActor final class Theme { let size = 12 }

// @Container(named: Session, parent: Container)
struct Login { let user: String }

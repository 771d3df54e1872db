@testable import Shelf

// @Injectable
struct Probe { let home: Home }

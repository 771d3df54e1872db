protocol Task { var name: String { get } }
protocol Uploading { var name: String { get } }
struct Pretend: Task, Uploading { let name = "pretend" }

// @Injectable(into: [Task], order: 1)
struct Backup: Task { var name = "backup" }

// @Injectable(as: Uploading, into: [Task], order: 2)
struct Upload: Task, Uploading { let name = "upload" }

// @Provides(into: [Task], order: 3)
func cleanup() -> Pretend? { nil }

// @Container(named: Visit, parent: Container)
enum VisitInput {}

// @Injectable(in: Visit)
struct Agenda { let tasks: [any Task] }

// @Injectable(profile: .preview)
struct Watermark {}

// @Injectable
struct Page { var watermark: Watermark? = nil }

protocol Span { var length: Int { get } }
// @Injectable(as: Span, runtime: [start, end])
struct Measured: Span { let start: Int, end: Int; var length: Int { end - start } }
// @Injectable(as: Span, runtime: [start, end], profile: .test)
struct Guessed: Span { let end: Int, start: Int; var length: Int { end - start } }

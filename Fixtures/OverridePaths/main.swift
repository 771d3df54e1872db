@MainActor func names(_ tasks: [any Task]) -> [String] { tasks.map { $0.name } }

check(names(Container().allTask) == ["backup", "upload"])
check(names(Container { $0.uploading = Pretend() }.allTask) == ["backup", "pretend"])

let root = Container()
check(names(root.makeVisit { $0.backup = Backup(name: "skip") }.agenda.tasks) == ["skip", "upload"])
check(names(root.makeVisit().agenda.tasks) == ["backup", "upload"])

check(root.page.watermark == nil && Container { $0.watermark = Watermark() }.page.watermark != nil)
check(Container(profile: .test).makeSpan(start: 2, end: 5).length == 3)

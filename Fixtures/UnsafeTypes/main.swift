let container = try Container()
check(container.database.isOpen && container.pool.isOpen)
check(unsafe container.rows.makeRow(cursor: nil).count == 1)
unsafe container.withQuery(Cursor()) { _ = $0.reader }

let closed = try container.overriding { unsafe $0.handle = nil }
check(!closed.database.isOpen)

container.shutdown()
check(closedHandles.count == 1)

let container = Container(Settings { _ in })
check(container.numbers.first == 1)
if case .some = container.lookup { check(false) }
check(try await container.words.first == "one")
check(try await container.count() == 2)
check(await container.title() == "Emma")
check(try container.measure() == 0.5)
check(await container.makeFilter()(1))
check(container.makeJob {}.numbers.first == 1)
_ = try await container.database

let other = container.overriding { $0.title = { "Persuasion" } }
check(await other.title() == "Persuasion")
await container.shutdown()

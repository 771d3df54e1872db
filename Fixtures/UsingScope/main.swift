import Net

let container = Container()

check(container.client.timeout == 446 && container.client.header == "net")
check(container.makeSocket().port == 443 && container.makeSocket().retries == 2)
let page = container.screensPage
check(page.inset == 10 && page.sizes == [3, 1] && page.style == .wide && page.level == 5)
check(container.makeTicket().number == 7 && container.makeTicket().label == "live:live")
check(container.checkout.owner == "live")
check(container.makeGrid(width: 1, rows: 2).cells == 160)
check(container.accounts.users.table == "User/User" && container.accounts.errors.table == "Error/Error")

check(container.routes.time == 1 && container.routes.first == 3)
let trial = container.overriding { $0.clock = { 2 } }
check(trial.routes.time == 2)
check(container.overriding { $0.host = "fake" }.routes.ports["fake"] == 2)
check(Container(profile: .test).routes.ports["test"] == 2)

let endpoint = try await container.endpoint
check(endpoint.address == "local" && endpoint.isLocal && endpoint.kind == 1)
check(await container.banner.motto == "hello")
check(container.twins.isOne)
check(container.speaker.level == 2)

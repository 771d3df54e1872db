import Foundation

let app = Mocked()
let desk = app.makeDesk()

// Samples.
desk.library.ticket.number = 3
check(desk.library.ticket.number == 3 && desk.library.counts.isEmpty)
check(Loan.sample().book.pages == 100)

// Closures, and answers that wait.
let degrees = Mocked.Replies([21])
app.mocks.weather.stubs.forecast = { [degrees] _ in try await degrees.next() }
app.mocks.nextID.stubs.call = { 7 }
check(try await desk.weather.forecast("Oslo") == 21 && desk.nextID() == 7)
check(try await app.mocks.weather.spy.next(\.forecast) == "Oslo")
check(app.mocks.spy.log == ["weather.forecast", "nextID.call"])

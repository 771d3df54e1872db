@testable import Core

// A real, eager binding sees the stubs that were set beforehand. No other is built.
let mocks = Mocked.Mocks()
mocks.reader.stubs.read = { 7 }
let app = Mocked(Given(fixed: FixedConfig()), mocks: mocks)
check(mocks.reader.calls.read.count == 1 && app.cart.total == 7 && app.mocks === mocks)

// Transients and closures are built, an input replaces a binding, and a collection leaves out what is live.
let checkout = app.makeCheckout()
check(checkout.item(3).cart === app.cart && checkout.item(3).config.host == "given")
check(checkout.steps.map(\.name) == ["plain"])

// A protocol gets a mock whether or not anything binds it.
checkout.router.back()
checkout.both.write(5)
app.mocks.store.stubs.all = { ["Emma"] }
app.makeUploader().analytics.track("up")
check(app.mocks.router.calls.back.count == 1 && app.mocks.readerWriter.calls.write == [5])
check(checkout.titles.all() == ["Emma"] && app.mocks.analytics.calls.track == ["up"])

check(app.makeRealAudit().name == "audit" && app.mocks.writer.calls.write == [1] && app.audit is StepMock)

// A child shares the mocks, and overrides and shutdown work as ever.
let session: MockedSessionContainer = app.makeSessionContainer(Session(user: "u"))
check(session.makeInbox().reader.read() == 7 && session.mocks === mocks)
let other = app.overriding { $0.reader = SampleReader() }
check(other.cart.total == 42 && app.cart.total == 7)
let cart = app.cart
app.shutdown()
check(cart.isClosed)

check(Previews().cart.total == 42 && Previews().config.host == "")

#if LIVE
  _ = Mocked(Given(fixed: FixedConfig())) { $0.keychain = Keychain() }.makeSignIn()
#elseif REAL_CHILD
  _ = app.makeOpener()
#elseif UNMOCKABLE
  _ = app.makeBrowser()
#endif

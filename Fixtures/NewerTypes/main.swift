let container = Container()

if #available(macOS 26, iOS 26, *) {
  let audio = container.audio
  check(audio.small.size == 4 && audio.large.size == 16 && audio.sameAsLarge === audio.large)
  check(audio.history === container.history)
  check(audio.small === container.floatRing4 && container.offsetMinus2.value == -2)
  check(audio.buffer.half == 2 && audio.buffer.ring.size == 5)
  check(audio.back.value == -2 && audio.ahead.value == 2)
  check(audio.weights[1][2] == 6)
}

check(container.library.loader.source == "remote")
check(container.library.fromModule.owner == "module" && container.library.nested.owner == "enum")
_ = container.inspector
check(container.router.window() === container.window)

check(container.makeRecipe().search != nil && container.makeRecipe().steps.last == "Bake it for 45 minutes")

check(container.shortMaker.make(input: ["a"]).input == ["a"] && container.longMaker.make(input: ["b"]).input == ["b"])

check(container.makeUploadScreen(token: Token(number: 1)).upload.number == 1)
check(container.outbox.send(Token(number: 2)).number == 2 && container.outbox.confirm(Token(number: 3)).number == 3)
check(container.uploads.makeUpload(token: Token(number: 4)).number == 4)
check(container.uploads.makeReceipt(token: Token(number: 5)).number == 5)
check(container.makeSession().makeUpload(token: Token(number: 6)).number == 6)
let trial = container.overriding { $0.makeUpload = { Upload(token: Token(number: $0.number + 1)) } }
check(trial.makeUpload(token: Token(number: 6)).number == 7)

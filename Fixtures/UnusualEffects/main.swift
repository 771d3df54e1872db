nonisolated func useWithoutWaiting(_ container: Container) {
  check(container.editor.toolbar === container.toolbar && container.cursor.column == 1)
  do {
    _ = try container.queue.printer()
    check(false)
  } catch {
    check(error == .paper)
  }
}

let container = Container(Settings())
useWithoutWaiting(container)
check(await container.browser.folder === container.folder)
_ = container.socket

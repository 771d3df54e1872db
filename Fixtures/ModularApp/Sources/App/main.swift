import Domain
import Search

let container = Container()
container.desk.borrow("Mid")
print(container.journal.entries.joined(separator: ", "))
#if DEBUG
  print("preview:", previewResult() ?? "nothing")
#endif

import Printing

let container = Container(Settings())
check(container.makeGallery(style: .init()).width == 5)
check(container.makeAlbum(id: "a").id == "a")
check(container.layout == .justified && container.port == 80)
check(container.makeSeat(in: "front", class: 2).class == 2)
check(container.shelf === container.shelfProtocol && container.cellClass == Shelf.self)

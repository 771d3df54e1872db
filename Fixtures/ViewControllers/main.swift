let container = Container()
check(container.makeListController(title: "Emma").title == "Emma")
check(container.detailController === container.detailController)

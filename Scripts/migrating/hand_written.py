"""Random programs that are wired by a class of their own."""

from random import Random

from . import services as model
from .program import MAIN_ACTOR, SWIFT_5, SWIFT_6, Program, block, main_file


class Writer:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.flags = random.choice([SWIFT_5, SWIFT_6, MAIN_ACTOR])
        self.actor = "@MainActor " if self.flags != MAIN_ACTOR and self.chance(0.25) else ""
        self.services = model.random_services(random, ["plain"] * 7 + ["optional", "closure", "property"])
        self.lazy = {service.name for service in self.services if not service.takes_id and self.chance(0.55)}
        self.throwing = next((service for service in self.services[-1:] if service.name not in self.lazy and self.chance(0.2)), None)
        self.name = random.choice(["AppContainer", "Dependencies", "Container"])
        # A scene's container gets the earlier services from the app's.
        scene = self.services[len(self.services) // 2:] if self.chance(0.3) else []
        self.in_scene = {service.name for service in scene}
        self.has_subclass = self.chance(0.03)

    def chance(self, probability):
        return self.random.random() < probability

    def use(self, service):
        if service.name in self.lazy:
            return service.member
        return f"make{service.name}({'id: 7' * service.takes_id})"

    def ask(self, asker, need):
        path = "app." if asker.name in self.in_scene and need.service.name not in self.in_scene else ""
        return "self." * (need.kind == "closure" or self.chance(0.5) or asker.name in self.lazy and asker.needs != []) + path + self.use(need.service)

    def member(self, service):
        statements = model.building(self.random, service, lambda need: self.ask(service, need), may_omit_type=True)
        if service.has_size and self.chance(0.5):
            source = self.random.choice(["self.pageSize", "self.limit", "Self.most"] if service.name not in self.lazy else ["pageSize", "limit"])
            statements = [statement.replace("size: 3", f"size: {source}") for statement in statements]
        if service.name not in self.lazy:
            effects = " throws" * (service is self.throwing)
            checks = [block("if !Trace.shared.flag {", ["throw CancellationError()"])] * bool(effects)
            if checks and not statements[-1].startswith("return"):
                statements[-1] = "return " + statements[-1]
            return block(f"func make{service.name}({'id: Int' * service.takes_id}){effects} -> {service.type} {{", checks + statements)
        is_expression = len(statements) == 1 and not statements[0].startswith("return")
        if not is_expression:
            return block(f"lazy var {service.member}: {service.type} = {{", statements) + "()"
        is_type_plain = service.kind != "protocol" and not statements[0].startswith(".") and not service.closures and self.chance(0.5)
        return f"lazy var {service.member}{'' if is_type_plain else ': ' + service.type} = {statements[0]}"

    def container(self, name, services, stored):
        values = ["private let pageSize = 5", "var limit = 1", "private static let most = 9"]
        keyword = "class" if self.has_subclass and name == self.name else "final class"
        return block(f"{self.actor}{keyword} {name} {{", [*stored, *values, *map(self.member, services)])

    def request(self, service):
        container = "scene" if service.name in self.in_scene else "app"
        return f"{'try ' * (service is self.throwing)}{container}.{self.use(service)}"

    def events(self):
        events = [(1, *event) for event in model.COMMON_EVENTS] + [(0.5, "limit", ["app.limit += 1"])]
        own = [service for service in self.services if service.name in self.lazy and service.name not in self.in_scene]
        for service in own:
            if not service.needs:
                events.append((0.1, "assign", [f"app.{service.member} = {service.implementation}()"]))
            if service.kind != "protocol":
                events.append((0.15, "change", [f"app.{service.member}.count += 1", f"print(app.{service.member}.count)"]))
        if self.flags == SWIFT_5 and not self.actor:
            events.append((0.4, "thread", [f"elsewhere {{ print(name(of: try? {self.request(self.services[-1])})) }}"]))
        return [(title, statements) for probability, title, statements in events if self.chance(probability)]

    def program(self):
        outer = [service for service in self.services if service.name not in self.in_scene]
        inner = [service for service in self.services if service.name in self.in_scene]
        parts = [self.container(self.name, outer, [])]
        making = [f"let app = {self.name}()"]
        if inner:
            parts.append(self.container("SceneContainer", inner, [f"private let app: {self.name}", f"init(app: {self.name}) {{ self.app = app }}"]))
            making.append("let scene = SceneContainer(app: app)")
        leaf = next((service for service in outer if service.name not in self.lazy and not service.needs and not service.takes_id), None)
        if self.has_subclass and leaf:
            override = block(f"override func make{leaf.name}() -> {leaf.type} {{", ['print("overridden")', f"return super.make{leaf.name}()"])
            parts.append(block(f"final class Demo: {self.name} {{", [override]))
            making[0] = "let app = Demo()"

        steps = model.interleaved(self.random, model.requests(self.random, self.services, self.request, 14), self.events())
        session = making + [block(f'step("{title}") {{', statements) for title, statements in steps]
        sessions = [("session", ["session()"])] * self.random.choice([1, 2]) + [("end", ["held = []"])]
        program = Program(self.random, self.flags)
        program.app["Wiring.swift"] = "\n\n".join(parts) + "\n"
        program.app["Types.swift"] = model.declarations(self.services, actor=self.actor if self.chance(0.5) else "")
        program.app["main.swift"] = main_file([], [block("@MainActor func session() {", session)], sessions)
        return program


def program(seed, _modules):
    return Writer(seed).program()

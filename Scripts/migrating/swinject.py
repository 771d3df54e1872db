"""Random programs that are wired with Swinject."""

from random import Random

from . import services as model
from .program import MAIN_ACTOR, SWIFT_5, SWIFT_6, Program, block, main_file

SUPPORT = """import Swinject

extension Resolver {
  public func force<Service>(_ type: Service.Type) -> Service { resolve(type)! }
  public func force<Service>(_ type: Service.Type, name: String?) -> Service { resolve(type, name: name)! }
  public func inferred<Service>() -> Service {
    guard let service = resolve(Service.self) else { fatalError("It isn't registered.") }
    return service
  }
}

extension ObjectScope {
  nonisolated public static let session = ObjectScope(storageFactory: PermanentStorage.init)
}

public enum Current { nonisolated(unsafe) public static var resolver: (any Resolver)? }
"""

BEHAVIOR = """final class Sharing: Behavior {
  func container<Type, Service>(_ container: Container, didRegisterType type: Type.Type,
    toService entry: ServiceEntry<Service>, withName name: String?) { entry.inObjectScope(.container) }
}"""


class Writer:
    def __init__(self, seed, modules):
        self.random = random = Random(seed)
        self.has_autoregistration = "SwinjectAutoregistration" in modules
        self.flags = random.choice([SWIFT_5, SWIFT_5, SWIFT_6, SWIFT_6, MAIN_ACTOR])
        self.services = model.random_services(random, ["plain"] * 8 + ["optional", "closure", "property"])
        self.style = random.choice(["function", "extension", "closure"] + ["assemblies"] * 3 * (self.flags != MAIN_ACTOR))
        if self.style == "assemblies" and random.random() < 0.35:
            for service in self.services[:len(self.services) // 2]:
                service.is_in_library = True
        self.names = {service.name: "main" for service in self.services if random.random() < 0.15}
        scopes = [None, None, "container", "container", "container", "transient", "transient", "graph", "weak"]
        self.scopes = {service.name: random.choice(scopes) for service in self.services}
        for service in self.services:
            if service.takes_id and random.random() < 0.9:
                self.scopes[service.name] = "transient"
            elif random.random() < 0.03:
                self.scopes[service.name] = "session"
        self.aliased = next((service for service in self.services
                             if service.kind == "class" and not service.takes_id and random.random() < 0.1), None)
        self.events = list(model.COMMON_EVENTS)

    def chance(self, probability):
        return self.random.random() < probability

    def lookup(self, service, wrapper="{}"):
        written = wrapper.format(service.type) if wrapper != "{}" else service.wrapped_type
        name = f', name: "{self.names[service.name]}"' if service.name in self.names else ""
        return f"{written}.self{name}"

    def resolve(self, resolver, service):
        return f"{resolver}.resolve({self.lookup(service)}{', argument: 7' * service.takes_id})"

    def ask(self, resolver, need):
        service = need.service
        if need.kind in ("optional", "property"):
            return self.resolve(resolver, service)
        way = self.random.choice(["resolve"] * 8 + ["force", "force", "lazy", "operator"])
        if way == "force" and not service.takes_id:
            return f"{resolver}.force({self.lookup(service)})"
        if way == "lazy" and not service.takes_id and self.chance(0.5):
            return f"{resolver}.resolve({self.lookup(service, self.random.choice(['Lazy<{}>', 'Provider<{}>']))})!.instance"
        if way == "operator" and self.has_autoregistration and not service.takes_id and service.name not in self.names:
            return f"{resolver} ~> {service.wrapped_type}.self"
        return self.resolve(resolver, service) + "!"

    def is_automatic(self, service):
        is_plain = all(need.kind in ("plain", "optional") and not need.service.takes_id and need.service.name not in self.names
                       for need in service.arguments)
        is_simple = is_plain and not service.has_size and not service.takes_id
        return self.has_autoregistration and is_simple and self.flags != MAIN_ACTOR and self.chance(0.25)

    def recipe(self, service, container):
        resolver = self.random.choice(["r", "r", "resolver"] + ([container] if container != "self" else []))
        if not service.closures and service.arguments and self.chance(0.1):
            if all(need.kind == "plain" and not need.service.takes_id and need.service.name not in self.names for need in service.arguments):
                values = ["id: id"] * service.takes_id + [f"{need.label}: r.inferred()" for need in service.arguments]
                return f"{{ r{', id' * service.takes_id} in {service.implementation}({', '.join(values)}) }}"
        statements = model.building(self.random, service, lambda need: self.ask(resolver, need), sets_properties=False)
        parameter = resolver if service.arguments and resolver != container else "_"
        signature = f"({parameter}, id: Int)" if service.takes_id else parameter
        if service.takes_id and len(statements) == 1 and self.chance(0.6):
            signature = f"{parameter}, id"
        return model.closure(self.random, signature, statements)

    def registration(self, service, container):
        receiver = "" if container == "self" else container + "."
        if self.is_automatic(service):
            text = f"{receiver}autoregister({self.lookup(service)}, initializer: {service.implementation}.init)"
        else:
            text = f"{receiver}register({self.lookup(service)}) {self.recipe(service, container)}"
        modifiers = []
        if self.scopes[service.name]:
            modifiers.append(f".inObjectScope({self.random.choice(['', 'ObjectScope'])}.{self.scopes[service.name]})")
        if service.properties:
            statements = [f"made.{need.label} = {self.ask('r', need)}" for need in service.properties]
            statements += ['print("completed")'] * self.chance(0.1)
            modifiers.append(".initCompleted " + model.closure(self.random, "r, made", statements))
        if service is self.aliased:
            modifiers.append(".implements((any Part).self)")
        self.random.shuffle(modifiers)
        text += "".join(self.random.choice(["", "\n"]) + modifier for modifier in modifiers)
        return self.surrounded(text, service)

    def surrounded(self, text, service):
        is_only_optional = all(need.kind != "plain" and need.kind != "closure"
                               for other in self.services for need in other.needs if need.service is service)
        way = self.random.choice([None] * 24 + ["if", "#if", "available", "variable", "absent"])
        if way == "if":
            return block("if CommandLine.argc > 0 {", [text])
        if way == "#if":
            return f"#if !os(Windows)\n{text}\n#endif"
        if way == "available":
            return block("if #available(macOS 13, *) {", [text])
        if way == "variable":
            return f"let {service.member}Entry = {text}\n{service.member}Entry.inObjectScope(.container)"
        if way == "absent" and is_only_optional and service is not self.aliased:
            self.absent.append(service)
            return block("if CommandLine.argc > 5 {", [text])
        return text

    def wiring(self, settings):
        """The wiring's text for the app and for the library, and the statements that make `container`."""
        own = [service for service in self.services if not service.is_in_library]
        order = self.random.sample(own, len(own))
        creation = f"Container({settings})"
        if self.style == "function":
            text = block("func wire(_ container: Container) {", [self.registration(service, "container") for service in order])
            return text, "", [f"let container = {creation}", "wire(container)"], "wire(container)"
        if self.style == "extension":
            function = block("func wire() {", [self.registration(service, "self") for service in order])
            return block("extension Container {", [function]), "", [f"let container = {creation}", "container.wire()"], "container.wire()"
        if self.style == "closure":
            registering = block(f"{creation} {{ c in", [self.registration(service, "c") for service in order])
            return block("func wired() -> Container {", [registering]), "", ["let container = wired()"], None
        groups = {"First": order[:len(order) // 2], "Second": order[len(order) // 2:]}
        text = "\n\n".join(self.assembly(name, members, "") for name, members in groups.items())
        shared = [service for service in self.services if service.is_in_library]
        library = self.assembly("Lower", shared, "public ") if shared else ""
        assemblies = ", ".join(f"{name}Assembly()" for name in ["Lower"] * bool(shared) + list(groups))
        making = [f"let container = {creation}", f"_ = Assembler([{assemblies}], container: container)"]
        return text, library, making, "FirstAssembly().assemble(container: container)"

    def assembly(self, name, services, access):
        function = block(f"{access}func assemble(container: Container) {{", [self.registration(service, "container") for service in services])
        keyword = self.random.choice(["struct", "final class"])
        return block(f"{access}{keyword} {name}Assembly: Assembly {{", [f"{access}init() {{}}", function])

    def add_events(self, rewiring):
        service = self.random.choice([service for service in self.services if not service.takes_id] or self.services)
        leaf = next((other for other in self.services if not other.needs and not other.takes_id and not other.is_in_library), None)
        events = [
            (0.05, "reset", ["container.resetObjectScope(.container)"]),
            (0.12, "reset one", [f"container.resetObjectScope(.container, serviceType: {service.wrapped_type}.self)"]),
            (0.15, "reset the session", ["container.resetObjectScope(.session)"]),
            (0.04, "reset weak ones", ["container.resetObjectScope(.weak)"]),
            (0.15, "describe", [f"print(container.hasAnyRegistration(of: {self.lookup(service)}))"]),
        ]
        if leaf:
            # Swift 6 would keep the closure on the session's actor, and trap if another thread then resolved it.
            attribute = "@Sendable " * (self.flags == SWIFT_6)
            again = f"register({self.lookup(leaf)}) {{ {attribute}_ in {leaf.implementation}() }}.inObjectScope(.container)"
            events.append((0.12, "register again", [f"container.{again}"]))
            asked = self.resolve("child", self.services[-1])
            events.append((0.12, "child", ["let child = Container(parent: container)", f"child.{again}", f"print(name(of: {asked}))"]))
        if rewiring:
            events.append((0.05, "wire again", [rewiring]))
        if rewiring and self.style != "assemblies":
            events.append((0.04, "remove all", ["container.removeAll()", rewiring]))
        if self.aliased:
            events.append((1, "alias", ["print(name(of: container.resolve((any Part).self)))"]))
        if self.flags != MAIN_ACTOR:
            asked = self.resolve("Current.resolver!", self.services[-1])
            events.append((0.25, "thread", [f"elsewhere {{ print(name(of: {asked})) }}"]))
        self.events += [(title, statements) for probability, title, statements in events if self.chance(probability)]

    def program(self):
        self.absent = []
        settings = [f"defaultObjectScope: .{self.random.choice(['container', 'transient'])}"] * self.chance(0.3)
        has_behavior = self.flags != MAIN_ACTOR and self.chance(0.02)
        text, library, making, rewiring = self.wiring(", ".join(settings + ["behaviors: [Sharing()]"] * has_behavior))
        present = [service for service in self.services if service not in self.absent]
        early = self.services[0]
        if self.chance(0.15) and early in present:
            self.services[-1].prologue.append(f"print(name(of: {self.resolve('Current.resolver?', early)}))")
        self.add_events(rewiring)
        is_synchronized = self.chance(0.2)
        making += [f"let resolver: any Resolver = container{'.synchronize()' * is_synchronized}", "Current.resolver = resolver"]

        steps = model.requests(self.random, present, lambda service: self.resolve("resolver", service) + "!", 14)
        steps = model.interleaved(self.random, steps, self.events)
        session = making + [block(f'step("{title}") {{', statements) for title, statements in steps] + ["Current.resolver = nil"]
        modules = ["Swinject"] + ["SwinjectAutoregistration"] * self.has_autoregistration
        imports = modules + ["Lib"] * bool(library)
        program = Program(self.random, self.flags)
        program.app["Wiring.swift"] = "".join(f"import {module}\n" for module in imports) + "\n" + "\n\n".join([text] + [BEHAVIOR] * has_behavior) + "\n"
        program.app["Types.swift"] = model.declarations([service for service in self.services if not service.is_in_library], imports)
        sessions = [("session", ["session()"])] * self.random.choice([1, 1, 2]) + [("end", ["held = []"])]
        program.app["main.swift"] = main_file(imports, [block("@MainActor func session() {", session)], sessions)
        if library:
            program.library["Wiring.swift"] = "".join(f"import {module}\n" for module in modules) + "\n" + library + "\n"
            program.library["Types.swift"] = model.declarations([service for service in self.services if service.is_in_library])
        (program.library or program.app)["Support.swift"] = SUPPORT
        return program


def program(seed, modules):
    return Writer(seed, modules).program()

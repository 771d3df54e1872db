"""Random programs that are wired with Factory."""

from random import Random

from . import services as model
from .program import MAIN_ACTOR, SWIFT_5, SWIFT_6, Program, block, main_file

SUPPORT = "import FactoryKit\n\nextension Scope { nonisolated public static let session = Cached() }\n"


class Writer:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.flags = random.choice([SWIFT_5, SWIFT_5, SWIFT_6, SWIFT_6, MAIN_ACTOR])
        self.services = model.random_services(random, ["plain"] * 8 + ["optional", "closure", "property"])
        is_nonisolated = self.flags != MAIN_ACTOR
        lower = self.services[:len(self.services) // 2]
        has_own_container = is_nonisolated and self.chance(0.35)
        self.owners = {service.name: "Tools" if has_own_container and service in lower else "Container" for service in self.services}
        if is_nonisolated and self.chance(0.15):
            for service in lower:
                service.is_in_library = True
        scopes = [None, None, None, "singleton", "singleton", "cached", "cached", "cached", "shared", "unique", "graph"]
        self.scopes = {service.name: random.choice(scopes) for service in self.services}
        for service in self.services:
            if service.takes_id and self.chance(0.9):
                self.scopes[service.name] = "unique"
            elif self.chance(0.03):
                self.scopes[service.name] = "scope(.session)"
        # A slot has an optional type, and `autoRegister()` fills it.
        fillable = [service for service in self.services if is_nonisolated and not service.takes_id and not service.is_in_library]
        self.slots = {service.name for service in fillable if self.chance(0.08)}
        self.automatic = {"Container": [], "Tools": []}
        self.shortcuts = {}
        self.events = list(model.COMMON_EVENTS)

    def chance(self, probability):
        return self.random.random() < probability

    def factory(self, service, container=None):
        return f"{container or self.owners[service.name] + '.shared'}.{service.member}"

    def resolve(self, service, container=None):
        call = self.random.choice(["", "", "", ".resolve"]) + ("(7)" if service.takes_id else "()")
        return self.factory(service, container) + call + "!" * (service.name in self.slots)

    def ask(self, asker, need):
        service = need.service
        is_own = self.owners[service.name] == self.owners[asker.name]
        if not service.takes_id and not asker.is_in_library and service.name not in self.slots and self.chance(0.08):
            name = f"the{service.name}"
            self.shortcuts[self.owners[asker.name], name] = "@MainActor " * (self.flags == MAIN_ACTOR) + f"fileprivate var {name}: {service.type} {{ {self.resolve(service)} }}"
            return f"self.{name}"
        return self.resolve(service, "self" if is_own and self.chance(0.85) else None)

    def closure(self, service):
        identifier = self.random.choice(["id", "$0"]) if not service.closures else "id"
        statements = model.building(self.random, service, lambda need: self.ask(service, need), identifier, may_omit_type=service.name not in self.slots)
        return model.closure(self.random, "id" if service.takes_id and identifier == "id" else "", statements)

    def modifiers(self, service):
        modifiers = [f".{self.scopes[service.name]}"] if self.scopes[service.name] else []
        if not service.needs and not service.takes_id and service.name not in self.slots:
            other = f"{service.implementation}({'size: 99' * service.has_size})"
            modifiers += [modifier for probability, modifier in [
                (0.1, f".onPreview {{ {other} }}"), (0.1, f".onTest {{ {other} }}"), (0.03, f'.onArg("other") {{ {other} }}'),
                (0.03, f".onDebug {{ {other} }}"), (0.03, ".timeToLive(3600)"), (0.04, ".once()"),
            ] if self.chance(probability)]
        # A decorator is nonisolated, and so can't use a conformance that is on the main actor.
        if self.chance(0.02) and self.flags != MAIN_ACTOR:
            modifiers.append('.decorator { print("decorated", name(of: $0)) }')
        if service.takes_id and self.chance(0.1):
            modifiers.append(".scopeOnParameters")
        return "".join(self.random.choice(["", "\n  "]) + modifier for modifier in modifiers)

    def property(self, service):
        access = "@MainActor " * (self.flags == MAIN_ACTOR) + "public " * service.is_in_library
        if service.name in self.slots:
            filling = f"{self.random.choice(['', 'self.'])}{service.member}.register {self.closure(service)}"
            self.automatic[self.owners[service.name]].append(filling)
            body = self.random.choice(["self { nil }", "promised()"]) + self.modifiers(service)
            return block(f"var {service.member}: Factory<{service.wrapped_type}?> {{", [body])
        kind = f"ParameterFactory<Int, {service.type}>" if service.takes_id else f"Factory<{service.type}>"
        maker = self.random.choice(["self"] * 5 + [kind.split("<")[0] + "(self)"])
        text = block(f"{access}var {service.member}: {kind} {{", [f"{maker} {self.closure(service)}{self.modifiers(service)}"])
        return f"#if !os(Windows)\n{text}\n#endif" if self.chance(0.04) else text

    def wiring(self, is_library):
        parts = []
        for owner in ("Tools", "Container"):
            own = [service for service in self.services if self.owners[service.name] == owner and service.is_in_library == is_library]
            if not own:
                continue
            if owner == "Tools":
                members = ["public static let shared = Tools()", "public let manager = ContainerManager()"]
                parts.append(block("public final class Tools: SharedContainer {", members))
            members = [self.property(service) for service in own]
            members += [text for (home, _), text in self.shortcuts.items() if home == owner and not is_library]
            parts.append(block(f"extension {owner} {{", members))
            if not is_library and self.flags != MAIN_ACTOR and self.chance(0.3):
                self.automatic[owner].insert(0, f"manager.defaultScope = .{self.random.choice(['singleton', 'cached'])}")
            if self.automatic[owner] and not is_library:
                conformance = "@retroactive AutoRegistering" if owner == "Container" else "AutoRegistering"
                parts.append(block(f"extension {owner}: {conformance} {{", [block("public func autoRegister() {", self.automatic[owner])]))
        return "\n\n".join(parts) + "\n"

    def add_events(self):
        service = self.random.choice(self.services)
        owner = self.owners[service.name]
        last = self.services[-1]
        events = [
            (0.12, "reset all", [f"{owner}.shared.reset()"]),
            (0.05, "reset the instances", [f"{owner}.shared.manager.reset(options: .scope)"]),
            (0.04, "reset the cached", [f"{owner}.shared.manager.reset(scope: .cached)"]),
            (0.12, "reset the session", [f"{owner}.shared.manager.reset(scope: .session)"]),
            (0.04, "reset the singletons", ["Scope.singleton.reset()"]),
            (0.03, "push and pop", [f"{owner}.shared.manager.push()", f"print(name(of: {self.resolve(last)}))", f"{owner}.shared.manager.pop()"]),
            (0.02, "decorate", [f'{owner}.shared.decorator {{ print("saw", name(of: $0 as? any Part)) }}']),
            (0.02, "default scope", [f"{owner}.shared.manager.defaultScope = .cached"]),
            (0.1, "another container", ["let other = Container()", *[f"print(name(of: {self.resolve(last, 'other')}))"] * 2]),
            (0.05, "argument", ['FactoryContext.setArg("other", forKey: "mode")']),
        ]
        if service.name not in self.slots:
            events.append((0.15, "reset one", [f"{self.factory(service)}.reset()"]))
        leaf = next((other for other in self.services if not other.needs and not other.takes_id and not other.is_in_library), None)
        if leaf:
            events.append((0.15, "register", [f"{self.factory(leaf)}.register {{ {leaf.implementation}() }}"]))
        if self.flags != MAIN_ACTOR:
            events.append((0.3, "thread", [f"elsewhere {{ print(name(of: {self.resolve(last)})) }}"]))
        self.events += [(title, statements) for probability, title, statements in events if self.chance(probability)]

    def add_injected_property(self):
        early, late = self.services[0], self.services[-1]
        is_free = all(need.service is not early for need in late.needs)
        if late.kind != "struct" and is_free and not early.takes_id and self.flags != MAIN_ACTOR and self.chance(0.3):
            wrapper = self.random.choice(["Injected", "LazyInjected"])
            late.members.append(f"@{wrapper}(\\{self.owners[early.name]}.{early.member}) private var injected")

    def program(self):
        program = Program(self.random, self.flags)
        shared = [service for service in self.services if service.is_in_library]
        imports = ["FactoryKit"] + ["Lib"] * bool(shared)
        if shared:
            program.library["Wiring.swift"] = "import FactoryKit\n\n" + self.wiring(is_library=True)
            program.library["Types.swift"] = model.declarations(shared)
        program.app["Wiring.swift"] = "".join(f"import {module}\n" for module in imports) + "\n" + self.wiring(is_library=False)
        self.add_injected_property()
        self.add_events()
        program.app["Types.swift"] = model.declarations([service for service in self.services if not service.is_in_library], imports)
        steps = model.interleaved(self.random, model.requests(self.random, self.services, self.resolve, 14), self.events)
        program.app["main.swift"] = main_file(imports, [], steps)
        (program.library or program.app)["Support.swift"] = SUPPORT
        return program


def program(seed, _modules):
    return Writer(seed).program()

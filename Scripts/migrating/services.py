"""The types that a random program wires, and the ways in which code may build one."""

from dataclasses import dataclass, field

from .program import block

NAMES = ["Alpha", "Bravo", "Cache", "Delta", "Echo", "Feed", "Gateway", "HTTPClient", "Index", "Journal", "Keys", "Log"]


@dataclass
class Need:
    service: "Service"
    # "plain", "optional", "closure", or "property" for one that is set after the initializer.
    kind: str
    is_stored: bool

    @property
    def label(self):
        return self.service.member


@dataclass
class Service:
    name: str
    # "class", "struct", or "protocol" for a class behind one.
    kind: str
    takes_id: bool
    has_size: bool
    needs: list = field(default_factory=list)
    # Statements that its initializer runs first, and further members.
    prologue: list = field(default_factory=list)
    members: list = field(default_factory=list)
    is_in_library: bool = False

    @property
    def member(self):
        return "httpClient" if self.name == "HTTPClient" else self.name.lower()

    @property
    def type(self):
        return f"any {self.name}" if self.kind == "protocol" else self.name

    @property
    def wrapped_type(self):
        return f"({self.type})" if self.kind == "protocol" else self.type

    @property
    def implementation(self):
        return f"Live{self.name}" if self.kind == "protocol" else self.name

    @property
    def properties(self):
        return [need for need in self.needs if need.kind == "property"]

    @property
    def arguments(self):
        return [need for need in self.needs if need.kind != "property"]

    @property
    def closures(self):
        return [need for need in self.needs if need.kind == "closure"]


def random_services(random, need_kinds):
    """Each needs only earlier ones."""
    services = []
    for name in random.sample(NAMES, random.randint(6, 10)):
        kind = random.choice(["class", "class", "protocol", "protocol", "struct"])
        service = Service(name, kind, takes_id=random.random() < 0.15, has_size=random.random() < 0.3)
        for other in random.sample(services, min(len(services), random.randint(0, 3))):
            need_kind = random.choice(need_kinds)
            if other.takes_id or (need_kind == "property" and kind != "class"):
                need_kind = "plain"
            service.needs.append(Need(other, need_kind, is_stored=need_kind != "plain" or random.random() < 0.85))
        services.append(service)
    return services


def parameter_type(need):
    return {"plain": need.service.type, "optional": need.service.wrapped_type + "?", "property": need.service.wrapped_type + "?",
            "closure": f"() -> {need.service.type}"}[need.kind]


def declaration(service, actor=""):
    """A library's class is internal if a protocol stands for it."""
    visible = "public " if service.is_in_library else ""
    own = "" if service.kind == "protocol" else visible
    parameters = ["id: Int"] if service.takes_id else []
    parameters += [f"{need.label}: {'@escaping ' * (need.kind == 'closure')}{parameter_type(need)}" for need in service.arguments]
    parameters += ["size: Int = 20"] if service.has_size else []
    parts = ['"\\(id)"'] if service.takes_id else []
    parts += [f"name(of: {need.label})" for need in service.arguments if need.kind != "closure"]
    parts += ['"\\(size)"'] if service.has_size else []

    stored = [need for need in service.arguments if need.is_stored]
    members = [f"nonisolated {own}let tag: Tag" if service.kind != "struct" else f"{own}let tag: Tag"]
    members += [f"let {need.label}: {parameter_type(need)}" for need in stored]
    members += [f"var {need.label}: {parameter_type(need)} {{ didSet {{ print(tag.name, name(of: {need.label})) }} }}"
                for need in service.properties]
    members += [f"{own}var count = 0", *service.members]
    assignments = [f"self.{need.label} = {need.label}" for need in stored]
    members.append(block(f"{own}init({', '.join(parameters)}) {{",
                         [*service.prologue, *assignments, f'tag = Tag("{service.name}", [{", ".join(parts)}])']))
    members.append(block(f"{own}func use() {{", [f"print(name(of: {need.label}()))" for need in service.closures]))

    keyword = "struct" if service.kind == "struct" else "final class"
    supertype = service.name if service.kind == "protocol" else "Part"
    text = block(f"{actor}{own}{keyword} {service.implementation}: {supertype} {{", members)
    if service.kind != "protocol":
        return text
    bound = "AnyObject, " * (len(service.name) % 2)
    return f"{actor}{visible}protocol {service.name}: {bound}Part {{ func use() }}\n\n{text}"


def declarations(services, imports=(), actor=""):
    return "\n\n".join([*(f"import {module}" for module in imports), *(declaration(service, actor) for service in services)]) + "\n"


def building(random, service, ask, identifier="id", sets_properties=True, may_omit_type=False):
    """The statements that build a service. `ask` gives the expression for a need, or for what a closure returns."""
    values = {need.label: f"{{ {ask(need)} }}" if need.kind == "closure" else ask(need) for need in service.arguments}
    statements = []
    style = random.choice(["call"] * 8 + ["constants", "effect", "branch", "twice", "comment", "map"])
    direct = [need for need in service.arguments if need.kind == "plain"]
    if style == "constants":
        for need in random.sample(direct, len(direct)):
            statements.append(f"let own{need.service.name} = {values[need.label]}")
            values[need.label] = f"own{need.service.name}"
    elif style == "effect":
        statements.append(f'print("about to build {service.name}")')
    elif style == "comment":
        statements.append("// The order matters here.")
    elif direct:
        label = random.choice(direct).label
        value = values[label]
        if style == "branch":
            statements.append(block("if !Trace.shared.flag {", [f'print("\\(name(of: {value}))")']))
        elif style == "twice":
            statements.append(f"print(name(of: {value}))")
        elif style == "map":
            values[label] = f"[1].map {{ _ in {value} }}[0]" if "$" not in value else value

    arguments = [f"id: {identifier}"] if service.takes_id else []
    arguments += [f"{label}: {value}" for label, value in values.items()]
    if service.has_size and random.random() < 0.6:
        arguments.append("size: " + random.choice(["3", "-1", "2 * 4"]))
    callee = random.choice([service.implementation] * 5 + [service.implementation + ".init"])
    properties = service.properties if sets_properties else []
    if may_omit_type and service.kind != "protocol" and not properties and random.random() < 0.1:
        callee = ".init"
    call = f"{callee}({', '.join(arguments)})"
    if len(arguments) > 1 and random.random() < 0.3:
        call = f"{callee}(\n  " + ",\n  ".join(arguments) + "\n)"
    if properties:
        return [*statements, f"let made = {call}", *(f"made.{need.label} = {ask(need)}" for need in properties), "return made"]
    is_alone = all(statement.startswith("//") for statement in statements)
    return [*statements, call if is_alone and random.random() < 0.8 else "return " + call]


def closure(random, signature, statements):
    opening = "{ " + signature + " in" if signature else "{"
    if len(statements) == 1 and "\n" not in statements[0] and random.random() < 0.6:
        return f"{opening} {statements[0]} }}"
    return block(opening, statements)


def requests(random, services, request, count):
    """Steps that ask for services, and sometimes keep or use them."""
    steps = []
    for _ in range(count):
        service = random.choice(services)
        statements = [f"let part = {request(service)}", "print(name(of: part))"]
        if service.closures:
            statements.append("part.use()")
        if random.random() < 0.3:
            statements.append("held.append(part)")
        steps.append((service.name, statements))
    return steps


def interleaved(random, steps, events):
    """The events keep their order, and each comes after a few requests."""
    steps = list(steps)
    for position, event in zip(sorted(random.randint(2, len(steps) - 2) for _ in events)[::-1], events[::-1]):
        steps.insert(position, event)
    return steps


COMMON_EVENTS = [("flag", ["Trace.shared.flag.toggle()"]), ("release", ["held = []"])]

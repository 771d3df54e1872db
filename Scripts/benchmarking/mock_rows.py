"""The row that compares generated mocks with spies that are written by hand."""

from .code_rows import compile_seconds
from .table import at_most
from .timing import medians, run

# Each method has its name, parameters, effects and result.
METHODS = [
    ("load", [], "async throws", "[Model]"), ("find", [("id", "Int")], "", "Model?"),
    ("save", [("model", "Model"), ("force", "Bool")], "throws", "Model"), ("remove", [("id", "Int")], "async", ""),
    ("track", [("event", "String"), ("count", "Int")], "", ""), ("reset", [], "", ""),
    ("count", [("query", "String")], "async", "Int"), ("watch", [("handler", "@escaping (Model) -> Void")], "", ""),
]
PROPERTIES = [("title", "String", "get", '""'), ("isEnabled", "Bool", "get set", "false")]


def signature(name, parameters, effects, result):
    return f"func {name}({', '.join(f'{n}: {t}' for n, t in parameters)}) {effects}" + (f" -> {result}" if result else "")


def protocol(number):
    members = [signature(*method) for method in METHODS] + [f"var {n}: {t} {{ {a} }}" for n, t, a, _ in PROPERTIES]
    return f"// @Mock\nprotocol Service{number} {{\n" + "\n".join(members) + "\n}\n"


def spy(number):
    """A stub and an array of calls for each method. It has no lock, and stops where a stub is missing."""
    lines = [f"var {name}: {type} = {empty}" for name, type, _, empty in PROPERTIES]
    for name, parameters, effects, result in METHODS:
        stored = [(n, t.removeprefix("@escaping ")) for n, t in parameters]
        element = stored[0][1] if len(stored) == 1 else f"({', '.join(f'{n}: {t}' for n, t in stored)})"
        names = ", ".join(n for n, _ in parameters)
        markers = ("try " if "throws" in effects else "") + ("await " if "async" in effects else "")
        lines += [
            f"var {name}Stub: (({', '.join(t for _, t in parameters)}) {effects} -> {result or 'Void'})?",
            f"var {name}Calls: [{element}] = []", signature(name, parameters, effects, result) + " {",
            f"{name}Calls.append(({names}))",
            f"return {markers}{name}Stub!({names})" if result else f"{markers}{name}Stub?({names})", "}"]
    return f"final class Service{number}Spy: Service{number} {{\n" + "\n".join(lines) + "\n}\n"


def mocks(workspace):
    folder = workspace.empty_folder("mocks")
    wiring = "struct Model { let id: Int }\n// @Container(named: Mocked, mocks: .test)\nenum Wiring {}\n"
    (folder / "Services.swift").write_text(wiring + "".join(map(protocol, range(100))))
    (folder / "HandWritten.swift").write_text("".join(map(spy, range(100))))
    run(workspace.digen, "generate", folder / "Services.swift", "-o", folder / "Container.swift")
    generated, by_hand = medians(
        [lambda: compile_seconds(folder, "Container.swift"), lambda: compile_seconds(folder, "HandWritten.swift")], runs=3)
    return [at_most(2, "Compiling mocks of 100 protocols with ten requirements", generated, "hand-written spies", by_hand)]

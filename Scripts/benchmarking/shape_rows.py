"""The rows for inputs whose shape, not their size alone, could make the work explode."""

import subprocess
import time
from dataclasses import dataclass
from typing import Callable

from .table import at_most
from .timing import CommandFailed, medians

USER = "// @Injectable\nstruct User { let log: any Log }\n"
MOCKING_CONTAINER = "// @Container(named: Mocked, mocks: .preview)\nenum Mocking {}\n"


def repeated(count, text):
    """The text `count` times, with each `#` replaced by the copy's number."""
    return "".join(text.replace("#", str(n)) for n in range(count))


def branches(count):
    clauses = "".join(f"#{'elseif' if n else 'if'} F{n}\n// @Injectable(as: Log)\nstruct L{n}: Log {{}}\n"
                      for n in range(count))
    return f"protocol Log {{}}\n{clauses}#endif\n{USER}"


def profiles(count):
    replacements = "".join(f"// @Injectable(as: Log, profile: .p{n})\nstruct L{n}: Log {{}}\n" for n in range(count))
    names = ", ".join(f".p{n}" for n in range(count))
    return (f"// @Container(profiles: [{names}])\nenum Wiring {{}}\nprotocol Log {{}}\n"
            f"// @Injectable(as: Log)\nstruct Live: Log {{}}\n{replacements}{USER}")


def imports(count):
    blocks = "".join(f"#if canImport(M{n})\nimport M{n}\n#endif\n" for n in range(count))
    return blocks + "// @Provides\nfunc client() -> Client { Client() }\n"


def cycles(count):
    """Each binding needs both of its neighbours and one far away, so all are in one knot of short cycles."""
    return "".join(
        f"// @Injectable\nfinal class S{n} {{ init(a: S{(n + 1) % count}, b: S{(n - 1) % count}, "
        f"c: S{(n * 7 + 3) % count}) {{}} }}\n" for n in range(count))


def templates(count):
    return repeated(count, "// @Injectable\nstruct Box#<Value> {}\n"
                           "// @Injectable\nstruct User# { let box: Box#<Int> }\n")


def aliases(count):
    return repeated(count, "// @Injectable\nstruct Store# {}\ntypealias Alias# = Store#\n"
                           "// @Injectable\nstruct User# { let store: Alias# }\n")


def branched_aliases(count):
    """One name, declared under as many conditions."""
    return (repeated(count, "@if F#\ntypealias Name = String\n@endif\n").replace("@", "#")
            + "// @Provides\nfunc name() -> Name { Name() }\n")


def annotated_aliases(count):
    return repeated(count, "// @Injectable\nstruct Box#<Value> {}\n// @Injectable\ntypealias Ints# = Box#<Int>\n")


def mocks(count):
    return MOCKING_CONTAINER + repeated(count, "// @Mock\nprotocol Store# {\n  func load(id: Int) -> String\n}\n")


def factories(count):
    return repeated(count, "// @Injectable(runtime: [id])\nstruct Screen# { let id: Int }\n"
                           "// @Factory\n@MainActor protocol Maker# {\n  func make(id: Int) -> Screen#\n}\n")


def real_entries(count):
    names = ", ".join(f"Store{n}" for n in range(count))
    return (f"// @Container(named: Mocked, mocks: .preview, real: [{names}])\nenum Mocking {{}}\n"
            + repeated(count, "// @Injectable\nfinal class Store# {}\n"))


def mocking_inputs(count):
    inputs = repeated(count, "  let store#: Store#\n")
    return (f"// @Container(named: Mocked, mocks: .preview)\nstruct Inputs {{\n{inputs}}}\n"
            + repeated(count, "// @Injectable\nfinal class Store# {}\n"))


def overloads_by_type(count):
    return repeated(count, "// @Injectable\nstruct Part# {}\nstruct Whole# {}\n"
                           "// @Provides\nfunc make(part: Part#) -> Whole# { Whole#() }\n")


def overloads_by_label(count):
    return "// @Injectable\nstruct Part {}\n" + repeated(
        count, "struct Whole# {}\n// @Provides\nfunc make(part#: Part) -> Whole# { Whole#() }\n")


def overloads_by_result(count):
    return repeated(count, "struct Whole# {}\n// @Provides\nfunc make() -> Whole# { Whole#() }\n")


def overloaded_requirements(count):
    requirements = repeated(count, "  func track(_ event: Event#)\n")
    return MOCKING_CONTAINER + repeated(count, "struct Event# {}\n") + f"// @Mock\nprotocol Log {{\n{requirements}}}\n"


def inheriting_protocols(count):
    heirs = "".join(f"// @Mock\nprotocol P{n + 1}: P{n} {{}}\n" for n in range(count))
    return MOCKING_CONTAINER + "protocol P0 {}\n" + heirs


def doubling_template(count):
    """Beside as many ordinary bindings, a template that needs itself with twice its argument."""
    return (repeated(count, "// @Injectable\nstruct Store# {}\n")
            + "// @Injectable\nfinal class Tree<Value> { init(next: Tree<(Value, Value)>) {} }\n"
            + "// @Injectable\nstruct User { let tree: Tree<Int> }\n")


def modules(count):
    """Each has 40 bindings, and the app's one file imports them all and needs every binding."""
    sources = {}
    for module in range(count):
        store = f"// @Injectable\npublic struct Store{module}x# {{ public init(size: Int = 1) {{}} }}\n"
        sources[f"M{module}"] = repeated(40, store)
    users = "".join(repeated(40, f"// @Injectable\nstruct User{module}x# {{ let store: Store{module}x# }}\n")
                    for module in range(count))
    sources["App"] = repeated(count, "import M#\n") + users
    return sources


@dataclass
class Shape:
    # For a size: the text of the app's one file, or that of each module by its name.
    source: Callable
    count: int
    name: str
    # The tool's exit status: 1 where the right answer is an error.
    status: int = 0


SHAPES = [
    Shape(branches, 100, "`#elseif` branches that bind one type"),
    Shape(profiles, 200, "profiles"),
    Shape(imports, 2000, "conditional imports"),
    Shape(cycles, 5000, "bindings in tangled cycles", status=1),
    Shape(templates, 5000, "templates"),
    Shape(aliases, 10000, "typealiases in one file"),
    Shape(branched_aliases, 10000, "declarations of one typealias"),
    Shape(annotated_aliases, 5000, "annotated aliases of templates"),
    Shape(mocks, 5000, "mocks in one file"),
    Shape(factories, 5000, "factories in one file"),
    Shape(real_entries, 5000, "entries in `real:`"),
    Shape(mocking_inputs, 5000, "inputs of a mocking container"),
    Shape(overloads_by_type, 3000, "overloads that differ in a type"),
    Shape(overloads_by_label, 3000, "overloads that differ in a label"),
    Shape(overloads_by_result, 3000, "overloads that differ in their result"),
    Shape(overloaded_requirements, 3000, "overloads in a mocked protocol"),
    Shape(modules, 150, "modules"),
    Shape(inheriting_protocols, 20000, "protocols in a chain, up to the `limit` error", status=1),
    Shape(doubling_template, 5000, "bindings and a doubling template, up to the `limit` error", status=1),
]
MOST_GROWTH = 15
MOST_SECONDS = 120


def write_sources(shape, size, folder):
    """Returns the arguments that give them to the tool."""
    sources = shape.source(size)
    if isinstance(sources, str):
        sources = {"App": sources}
    arguments = []
    for module, text in sources.items():
        file = folder / f"{shape.source.__name__}{size}{module}.swift"
        file.write_text(text)
        arguments.append(file if module == "App" else f"--module={module}={file}")
    return arguments


def generate_seconds(tool, arguments, status):
    command = f"'{tool} generate {arguments[-1]}'"
    start = time.perf_counter()
    try:
        # Without a pipe to wait on, a time limit makes Python poll, in steps of up to 50 ms.
        outcome = subprocess.run([tool, "generate", *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                                 timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise CommandFailed(f"{command} didn't end in {MOST_SECONDS} s") from error
    if outcome.returncode != status:
        raise CommandFailed(f"{command} ended with {outcome.returncode}, not {status}")
    return time.perf_counter() - start


def growth(shape, tool, folder):
    inputs = [write_sources(shape, size, folder) for size in (shape.count // 10, shape.count)]
    small, large = medians(
        [lambda arguments=arguments: generate_seconds(tool, arguments, shape.status) for arguments in inputs], runs=5)
    return at_most(MOST_GROWTH, f"{shape.count:,} {shape.name}", large, "a tenth as many", small)


def shapes(workspace):
    folder = workspace.empty_folder("shapes")
    return [growth(shape, workspace.digen, folder) for shape in SHAPES]

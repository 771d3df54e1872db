"""The rows that compare the generated container with a hand-written one."""

import shlex
from functools import cache

from . import apps, graph, hand_written
from .table import Result, at_most, figure
from .timing import medians, run, seconds
from .workspace import PROGRAMS, ROOT

ISOLATIONS = {"main-actor": False, "nonisolated": True}
SWIFTC = ["swiftc", "-swift-version", "6", "-module-name", "App"]
MOST_LINES_FOR_A_BINDING = {"main-actor": 8.3, "nonisolated": 8.5}
TWO_BINDINGS = """protocol Store {}

// @Injectable(as: Store)
final class DiskStore: Store {}

// @Injectable
final class Library { init(store: any Store) {} }
"""


def write_containers(workspace, count, isolation, make_services=graph.services):
    """A folder with Services.swift, and its Container.swift and HandWritten.swift."""
    folder = workspace.empty_folder(f"{isolation}{count}")
    services = make_services(count, workspace.seed)
    (folder / "Services.swift").write_text(apps.declarations(services, ISOLATIONS[isolation]))
    (folder / "HandWritten.swift").write_text(hand_written.container(services, ISOLATIONS[isolation]))
    run(workspace.digen, "generate", folder / "Services.swift", "-o", folder / "Container.swift")
    return folder


def lines(workspace):
    folder = workspace.empty_folder("two")
    (folder / "Services.swift").write_text(TWO_BINDINGS)
    results = []
    for measure, path, most in [("A container of two bindings", folder, 110),
                                ("The example's container", ROOT / "Sources" / "ExampleReadingList", 400)]:
        count = run(workspace.digen, "generate", path).count("\n")
        results.append(Result(measure, f"{count} lines", "", "", f"at most {most}", count <= most))
    for isolation, most in MOST_LINES_FOR_A_BINDING.items():
        small, large = (
            (write_containers(workspace, count, isolation) / "Container.swift").read_text().count("\n")
            for count in (100, 1100))
        each = round((large - small) / 1000, 1)
        measure = f"Lines for each further binding, {isolation}"
        results.append(Result(measure, figure(each), "", "", f"at most {most}", each <= most))
    return results


def chain(workspace):
    results = []
    for isolation in ISOLATIONS:
        folder = write_containers(workspace, 300, isolation, graph.chain)
        last = graph.chain(300, workspace.seed)[-1].accessor

        def build_seconds(subject):
            (folder / "main.swift").write_text(f"print({subject}().{last})\n")
            files = [folder / name for name in ("Services.swift", f"{subject}.swift", "main.swift")]
            return seconds(*SWIFTC, "-O", "-wmo", *files, "-o", folder / "program")

        generated, by_hand = medians([lambda: build_seconds("Container"), lambda: build_seconds("HandWritten")], runs=1)
        results.append(at_most(3, f"`-O -wmo` build of 300 chained services, {isolation}", generated, "hand-written", by_hand))
    return results


def compile_seconds(folder, file):
    """Runs only the compiler's job for that file, as a debug build plans it."""
    jobs = run(*SWIFTC, "-c", "-g", "-Onone", "-disable-batch-mode", "-driver-print-jobs", folder / file,
               folder / "Services.swift")
    job = next(words for words in map(shlex.split, jobs.splitlines())
               if "-primary-file" in words and words[words.index("-primary-file") + 1].endswith(file))
    job[job.index("-o") + 1] = folder / "Timed.o"
    return seconds(*job)


def compile_time(workspace):
    small, large = (write_containers(workspace, count, "main-actor") for count in (1000, 4000))
    generated, by_hand = medians(
        [lambda: compile_seconds(small, "Container.swift"), lambda: compile_seconds(small, "HandWritten.swift")], runs=3)
    return [
        at_most(1.6, "Compiling `Container.swift`, 1,000 services", generated, "hand-written", by_hand),
        at_most(6, "Compiling `Container.swift`, 4,000 services", compile_seconds(large, "Container.swift"),
                "1,000 services", generated),
    ]


@cache
def sink_flags(workspace):
    """What links a program with the module Sink."""
    folder = workspace.empty_folder("sink")
    # Without library evolution, the module would tell its clients that its functions have no effects.
    run("swiftc", "-O", "-wmo", "-enable-library-evolution", "-parse-as-library", "-module-name", "Sink",
        "-emit-module", "-emit-module-path", folder / "Sink.swiftmodule", "-c", PROGRAMS / "Sink.swift",
        "-o", folder / "Sink.o")
    return ["-I", folder, folder / "Sink.o"]


def loops(workspace, count, isolation, bodies):
    """Times each statement on both containers, in one optimized program. Gives (generated, hand-written) for each.

    In a statement, `container` is a container that lives through the loop, and `Subject` is its type.
    """
    folder = write_containers(workspace, count, isolation)
    functions, calls = [], []
    for number, body in enumerate(bodies):
        for subject in ("Container", "HandWritten"):
            functions.append(
                f"@MainActor @inline(never) func loop{number}(_ container: {subject}, _ count: Int) {{\n"
                f"  typealias Subject = {subject}\n  for _ in 0..<count {{ consume({body}) }}\n}}")
        calls.append(f"compare({{ loop{number}(generated, $0) }}, {{ loop{number}(handWritten, $0) }})")
    setup = ["let generated = Container()", "let handWritten = HandWritten()"]
    (folder / "main.swift").write_text("\n".join(["import Sink", *functions, *setup, *calls]) + "\n")
    run(*SWIFTC, "-O", "-wmo", *sorted(folder.glob("*.swift")), *sink_flags(workspace), "-o", folder / "program")
    return [tuple(map(float, line.split())) for line in run(folder / "program").splitlines()]


def access(workspace):
    shared, _, _, transient = graph.services(100, workspace.seed)[:4]
    measures = ["Getting a built shared instance", "Making a transient with three dependencies"]
    bodies = [f"container.{service.accessor}" for service in (shared, transient)]
    return [
        at_most(2, f"{measure}, {isolation}", generated, "hand-written", by_hand)
        for isolation in ISOLATIONS
        for measure, (generated, by_hand) in zip(measures, loops(workspace, 100, isolation, bodies))
    ]


def creation(workspace):
    # The container escapes first, or the optimizer could do without it.
    body = f"escaped(Subject()).{graph.services(1000, workspace.seed)[0].accessor}"
    return [
        at_most(2, f"Creating a container of 1,000 services and getting one, {isolation}", generated, "hand-written",
                by_hand)
        for isolation in ISOLATIONS
        for generated, by_hand in loops(workspace, 1000, isolation, [body])
    ]

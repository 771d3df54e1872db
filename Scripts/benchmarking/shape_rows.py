"""The rows for inputs whose shape, not their size alone, could make the work explode."""

import subprocess
import time

from .table import at_most
from .timing import CommandFailed, medians

USER = "// @Injectable\nstruct User { let log: any Log }\n"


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


SHAPES = [(branches, 100, "`#elseif` branches that bind one type", 0), (profiles, 200, "profiles", 0),
          (imports, 2000, "conditional imports", 0), (cycles, 5000, "bindings in tangled cycles", 1)]


def generate_seconds(tool, file, status):
    start = time.perf_counter()
    outcome = subprocess.run([tool, "generate", file], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if outcome.returncode != status:
        raise CommandFailed(f"'{tool} generate {file}' ended with {outcome.returncode}, not {status}")
    return time.perf_counter() - start


def shapes(workspace):
    results, folder = [], workspace.empty_folder("shapes")
    for source, count, name, status in SHAPES:
        files = [folder / f"{source.__name__}{size}.swift" for size in (count // 10, count)]
        for file, size in zip(files, (count // 10, count)):
            file.write_text(source(size))
        small, large = medians(
            [lambda file=file: generate_seconds(workspace.digen, file, status) for file in files], runs=5)
        results.append(at_most(20, f"{count:,} {name}", large, "a tenth as many", small))
    return results

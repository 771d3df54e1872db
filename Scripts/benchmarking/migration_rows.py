"""The rows for how `digen migrate` grows with what it has to carry over."""

from .shape_rows import MOST_GROWTH, repeated
from .table import at_most
from .timing import medians, seconds

COUNT = 2000


def services(count):
    """Each needs the one before it, and one that is far away."""
    return "final class S0 {}\n" + "".join(
        f"final class S{n} {{ init(near: S{n - 1}, far: S{n // 2}) {{}} }}\n" for n in range(1, count))


def building(number, ask):
    """Every third one becomes a provider."""
    if not number:
        return "S0()"
    return "print(1); return " * (number % 3 == 0) + f"S{number}(near: {ask(number - 1)}, far: {ask(number // 2)})"


def swinject(count):
    scopes = [".inObjectScope(.container)", ".inObjectScope(.transient)", ""]
    lines = [f"  c.register(S{n}.self) {{ r in {building(n, lambda need: f'r.resolve(S{need}.self)!')} }}{scopes[n % 7 % 3]}\n"
             for n in range(count)]
    return f"import Swinject\n{services(count)}func wire() -> Container {{\n  let c = Container()\n{''.join(lines)}  return c\n}}\n"


def factory(count):
    lines = [f"  var s{n}: Factory<S{n}> {{ self {{ {building(n, lambda need: f'self.s{need}()')} }}.cached }}\n"
             for n in range(count)]
    return f"import FactoryKit\n{services(count)}extension Container {{\n{''.join(lines)}}}\n"


def hand_written(count):
    lines = [f"  lazy var s{n}: S{n} = {{ {building(n, lambda need: f's{need}')} }}()\n" for n in range(count)]
    return f"{services(count)}final class AppContainer {{\n{''.join(lines)}}}\n"


def singletons(count):
    return repeated(count, "final class S# {\n  static let shared = S#()\n}\nfunc use#() { print(S#.shared) }\n")


def migration(workspace):
    folder = workspace.empty_folder("migration")
    results = []
    for source, name in [(swinject, "Swinject registrations"), (factory, "Factory registrations"),
                         (hand_written, "hand-written registrations"), (singletons, "singletons")]:
        files = [folder / f"{source.__name__}{size}.swift" for size in (COUNT // 10, COUNT)]
        for file, size in zip(files, (COUNT // 10, COUNT)):
            file.write_text(source(size))
        small, large = medians([lambda file=file: seconds(workspace.digen, "migrate", "--patch", file) for file in files], runs=3)
        results.append(at_most(MOST_GROWTH, f"`digen migrate --patch`, {COUNT:,} {name}", large, "a tenth as many", small))
    return results

"""Builds and runs one program, patches it, and builds and runs it again."""

import difflib
import os
import re
import subprocess
from dataclasses import dataclass

LIBRARY_MODULES = ["SwinjectAutoregistration", "Swinject", "FactoryKit"]
MOST_SECONDS = 300


class Fault(Exception):
    pass


@dataclass
class Outcome:
    registrations: int = 0
    carried: int = 0
    fault: str = ""


class Runner:
    def __init__(self, digen, libraries):
        self.digen = digen
        self.modules = [name for name in LIBRARY_MODULES if libraries and (libraries / f"lib{name}.a").exists()]
        self.library_flags = ["-I", libraries, "-L", libraries, *(f"-l{name}" for name in self.modules)] if libraries else []

    def check(self, program, folder):
        outcome = Outcome()
        program.write(folder)
        try:
            self.compare(program, folder, outcome)
        except Fault as fault:
            outcome.fault = str(fault)
        return outcome

    def compare(self, program, folder, outcome):
        sources = ["App"] + (["--module", "Lib=Lib"] if program.library else [])
        before, warnings_before = self.output(program, folder, "before")
        plan = run(folder, "migrate", self.digen, "migrate", *sources).stdout.decode()
        (folder / "plan.txt").write_text(plan)
        for total, left in re.findall(r"(\d+) registrations?, .*?(\d+) left\.", plan):
            outcome.registrations += int(total)
            outcome.carried += int(total) - int(left)
        if not outcome.registrations:
            raise Fault("the plan has no registration")
        patch = run(folder, "migrate --patch", self.digen, "migrate", *sources, "--patch").stdout
        if not patch:
            return
        (folder / "patch.diff").write_bytes(patch)
        run(folder, "git init", "git", "init", "--quiet")
        run(folder, "git apply", "git", "apply", "--whitespace=nowarn", "patch.diff")
        if run(folder, "the second migrate", self.digen, "migrate", *sources, "--patch").stdout:
            raise Fault("a second run changes something")
        self.generate(folder, sources)
        after, warnings_after = self.output(program, folder, "after")
        if warnings_after - warnings_before:
            raise Fault("the patch brings warnings:\n" + "\n".join(sorted(warnings_after - warnings_before)))
        if after != before:
            lines = difflib.unified_diff(before.splitlines(), after.splitlines(), "before", "after", lineterm="", n=2)
            raise Fault("it prints something else:\n" + "\n".join(list(lines)[:16]))

    def generate(self, folder, sources):
        library_files = (folder / "Lib").glob("*.swift")
        if any(b"// @Container" in file.read_bytes() for file in library_files):
            run(folder, "generate", self.digen, "generate", "Lib", "--module-name", "Lib", "-o", "Lib/Container.swift")
        if any(b"// @" in file.read_bytes() for file in (folder / "App").glob("*.swift")):
            run(folder, "generate", self.digen, "generate", *sources, "-o", "App/Container.swift")

    def output(self, program, folder, when):
        """What the program prints, and the compiler's warnings without their places."""
        compiler = ["swiftc", "-wmo", *program.flags, *self.library_flags]
        step = f"the compiler, {when} the patch,"
        messages = b""
        if program.library:
            messages += run(folder, step, *compiler, "-module-name", "Lib", "-parse-as-library", "-emit-module", "-c",
                            *sorted((folder / "Lib").glob("*.swift")), "-o", "Lib.o").stderr
            compiler += ["-I", ".", "Lib.o"]
        messages += run(folder, step, *compiler, "-module-name", "App", *sorted((folder / "App").glob("*.swift")),
                        "-o", "app").stderr
        printed = run(folder, f"the program, {when} the patch,", folder / "app").stdout.decode()
        (folder / f"{when}.txt").write_text(printed)
        return printed, set(re.findall(r"^\S.*?: warning: (.*)", messages.decode(errors="replace"), re.MULTILINE))


def run(folder, step, *command):
    environment = {**os.environ, "SWIFT_BACKTRACE": "enable=no"}
    try:
        result = subprocess.run([str(word) for word in command], cwd=folder, capture_output=True, env=environment,
                                timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise Fault(f"{step} didn't end") from None
    if result.returncode:
        errors = result.stderr.decode(errors="replace")
        lines = [line for line in errors.splitlines() if "error" in line and not line.startswith(" ")]
        raise Fault(f"{step} ended with {result.returncode}:\n" + ("\n".join(lines[:4]) or errors[:600]))
    return result

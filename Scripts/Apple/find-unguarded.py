#!/usr/bin/env python3
"""usage: find-unguarded.py SIL IR

Lists the functions of one Swift file that can use something that macOS 12 and iOS 15 lack, and fails if there are any.
Both inputs are of that file alone, for macOS 12 at -Onone: SIL from -emit-silgen, and IR from -emit-ir.

The compiler links weakly to whatever the oldest system lacks. It checks the uses that a program spells out, but not
the calls that it adds by itself, such as those that describe a type at run time. This script follows every reference
from the file's functions, and keeps track of the version that `@available` and `#available` have made sure of.
"""
import re
import subprocess
import sys
from collections import deque
from dataclasses import dataclass
from pathlib import Path

OLDEST = (12, 0)
# IR doesn't say which version added a weak symbol. For one that isn't listed here, any newer version will do.
ADDED_IN = {"swift_getExtendedFunctionTypeMetadata": (15, 0)}
NEXT_AFTER_OLDEST = (12, 1)

# A type can also be described by a name that the runtime reads. `Xj` marks one such as `any Store<Book>`.
PARAMETERIZED_EXISTENTIAL = re.compile(r"symbolic \S*_____\S*Xj\S* .*XG")
PARAMETERIZED_EXISTENTIALS_ADDED_IN = (13, 0)

# Swift 6.3 tests this function for null before it calls it. Swift 6.2 doesn't, so that test protects nobody there.
UNTESTED_BY_OLDER_COMPILERS = {"swift_getExtendedFunctionTypeMetadata"}
# The standard library calls this inside `#available`, which the SDK of make-sdk.py has to compile as always true.
GUARDED_BY_THE_LIBRARY = {"swift_willThrowTypedImpl"}
# Only `Mirror` and debuggers read these sections.
REFLECTION = re.compile(r'section "__TEXT, ?__swift5_(fieldmd|capture)')
# A mock's `calls.NAME` is an array of the user's own type, which the user's code can't touch without describing it
# too. The getters of its keys count only where the file itself calls them. docs/limits.md states the limit.
RECORDED_CALLS = re.compile(r"^// \S+Mock\d*\.(?:_Fields\.)?_CallKeys\.[^_\s]\S*\.(getter)$", re.M)

SYMBOL = r'@("[^"]+"|[\w$.]+)'
LABEL = r'("[^"]+"|[\w$.-]+)'
VERSION_TEST = re.compile(r"(%\S+) = .*isOSVersionAtLeast.*?\(i64 (\d+), i64 (\d+)")
NULL_TEST = re.compile(rf"(%\S+) = icmp ne ptr {SYMBOL}, null")
BRANCH = re.compile(rf"br i1 (%\S+), label %{LABEL}, label %{LABEL}")


@dataclass(frozen=True)
class Assurance:
    """What is certain at some point in the code."""

    version: tuple = OLDEST
    # The weak symbol that has been tested for null.
    present: str = ""

    def at_least(self, version):
        return Assurance(max(self.version, version), self.present)


def symbols(text):
    return sorted({name.strip('"') for name in re.findall(SYMBOL, text)})


class Module:
    """The IR, as a graph. A node is a symbol with a block's label, which is None for a function's start or a global."""

    def __init__(self, text):
        self.weak = set()
        self.texts = {}
        for line in re.findall(r"^(?:declare|@).*", text, re.M):
            name = re.search(SYMBOL, line)[1].strip('"')
            if " extern_weak " in line:
                self.weak.add(name)
            elif line.startswith("@") and not REFLECTION.search(line):
                self.texts[name, None] = line.partition(" = ")[2]
        for function in text.split("\ndefine ")[1:]:
            heading, _, body = function.partition("\n}\n")[0].partition("\n")
            name = re.search(SYMBOL, heading)[1].strip('"')
            parts = re.split(rf"^{LABEL}:.*\n", body, flags=re.M)
            self.texts[name, None] = parts[0] or f"br label %{parts[1]}"
            for label, block in zip(parts[1::2], parts[2::2]):
                self.texts[name, label] = block

    def version_needed(self, name):
        if PARAMETERIZED_EXISTENTIAL.match(name):
            return PARAMETERIZED_EXISTENTIALS_ADDED_IN
        if name in self.weak and name not in GUARDED_BY_THE_LIBRARY:
            return ADDED_IN.get(name, NEXT_AFTER_OLDEST)
        return OLDEST

    def successors(self, node, assurance):
        """The nodes that this one leads to, each with what is certain there."""
        text = self.texts.get(node, "")
        tests = {}
        for result, major, minor in VERSION_TEST.findall(text):
            tests[result] = assurance.at_least((int(major), int(minor)))
        for result, symbol in NULL_TEST.findall(text):
            if symbol not in UNTESTED_BY_OLDER_COMPILERS:
                tests[result] = Assurance(assurance.version, symbol.strip('"'))
        for name in symbols(NULL_TEST.sub("", text)):
            yield (name, None), assurance
        branch = BRANCH.search(text)
        if branch and branch[1] in tests:
            yield (node[0], branch[2]), tests[branch[1]]
            yield (node[0], branch[3]), assurance
        else:
            for label in re.findall(rf"label %{LABEL}", text):
                yield (node[0], label), assurance


def read_functions(sil):
    """Gives the functions that other files can call, and the version that `@available` asks for each function."""
    called = set(re.findall(r"function_ref @(\S+)", sil))
    entries = []
    versions = {}
    for comments, attributes, name in re.findall(r"^((?://.*\n)*)sil (.*?)@(\S+) : .*\{$", sil, re.M):
        available = re.search(r"\[available (\d+)\.?(\d*)", attributes)
        if available:
            versions[name] = (int(available[1]), int(available[2] or 0))
        is_helper = attributes.startswith("shared") or attributes.startswith("private") and name in called
        if not is_helper and not RECORDED_CALLS.search(comments):
            entries.append(name)
    return entries, versions


def explore(module, starts, versions):
    """Gives the states that come before each state, and those that use something missing.

    A state is a node with an assurance. An entry answers for itself, so the search doesn't go from one into another.
    """
    entries = {node for node, _ in starts}
    predecessors = {start: [] for start in starts}
    pending = list(starts)
    missing = []
    while pending:
        state = pending.pop()
        (name, _), assurance = state
        if name != assurance.present and assurance.version < module.version_needed(name):
            missing.append(state)
            continue
        for node, certain in module.successors(*state):
            if node in entries:
                continue
            following = (node, certain.at_least(versions.get(node[0], OLDEST)))
            if following not in predecessors:
                predecessors[following] = []
                pending.append(following)
            predecessors[following].append(state)
    return predecessors, missing


def find_faults(module, entries, versions):
    """Gives the shortest chain of symbols from each entry to something missing, where there is one."""
    starts = [((name, None), Assurance().at_least(versions.get(name, OLDEST))) for name in entries]
    predecessors, missing = explore(module, starts, versions)
    chains = {state: [state[0][0]] for state in missing}
    queue = deque(missing)
    while queue:
        state = queue.popleft()
        for earlier in predecessors[state]:
            if earlier not in chains:
                chains[earlier] = [earlier[0][0]] + chains[state]
                queue.append(earlier)
    return [list(dict.fromkeys(chains[start])) for start in starts if start in chains]


def readable(names):
    command = ["swift", "demangle", "--simplified"]
    return subprocess.run(command, input=names, text=True, stdout=subprocess.PIPE, check=True).stdout


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    entries, versions = read_functions(Path(sys.argv[1]).read_text())
    module = Module(Path(sys.argv[2]).read_text())
    if not any((name, None) in module.texts for name in entries):
        sys.exit("The SIL and the IR have no function in common, so nothing was checked.")
    faults = find_faults(module, entries, versions)
    if faults:
        report = "".join(f"{chain[0]} reaches {chain[-1]}\n  {' > '.join(chain)}\n" for chain in faults)
        sys.exit(readable(report).rstrip())

"""The apps and tools that rows share. Each is made when a row first asks for it."""

import json
import shutil
from functools import cache, cached_property
from pathlib import Path

from . import apps
from .timing import run, seconds

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(__file__).resolve().parent / "programs"


class Workspace:
    def __init__(self, path, seed, digen):
        self.path = path
        self.seed = seed
        self._digen = digen

    def folder(self, name):
        # The level in between keeps `empty_folder` from deleting anything else that is in the folder given to --work.
        return self.path / "digen-benchmark" / name

    def empty_folder(self, name):
        folder = self.folder(name)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder

    @cache
    def app(self, count):
        folder = self.empty_folder(f"app{count}")
        apps.write_app(folder, count, self.seed)
        return folder

    @cached_property
    def digen(self):
        if self._digen:
            return self._digen
        tool = self.empty_folder("optimized") / "digen"
        run(ROOT / "Scripts" / "build-optimized", ROOT, tool)
        return tool

    @cache
    def program(self, source, *flags):
        """Compiles a file of `programs`."""
        output = self.empty_folder(source) / "program"
        run("clang" if source.endswith(".c") else "swiftc", "-O", *flags, PROGRAMS / source, "-o", output)
        return output

    def generate_seconds(self, tool, *arguments):
        """The output is removed first, so that every run writes it."""
        return seconds(tool, "generate", *arguments, "-o", self.empty_folder("output") / "Container.swift")

    def generate_peak_bytes(self, app):
        output = self.empty_folder("output") / "Container.swift"
        return int(run(self.program("peak_memory.c"), self.digen, "generate", app, "-o", output))

    def swift_parser_seconds(self, app):
        """The time in the parser alone, on one thread: neither start-up nor reading the files counts."""
        host = json.loads(run("swiftc", "-print-target-info"))["paths"]["runtimeResourcePath"] + "/host"
        parser = self.program("Parse.swift", "-I", host, "-L", host, "-Xlinker", "-rpath", "-Xlinker", host)
        return float(run(parser, app))

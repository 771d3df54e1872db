"""The rows that go through a user's `swift build`."""

import json
import shutil
from functools import cache

from . import apps, graph
from .table import at_most, faster
from .timing import CommandFailed, medians, run, seconds
from .workspace import PROGRAMS, ROOT

APP_MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "App", platforms: [.macOS(.v13)], dependencies: [.package(url: %s, from: "1.0.0")],
  targets: [.target(name: "App", plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")])])
"""

EMPTY_TOOL_MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "DIGen", platforms: [.macOS(.v12)], products: [.plugin(name: "DIGenPlugin", targets: ["DIGenPlugin"])],
  targets: [
    .executableTarget(name: "DIGenPluginTool"),
    .plugin(name: "DIGenPlugin", capability: .buildTool(), dependencies: ["DIGenPluginTool"]),
  ])
"""


def publish(package):
    """Users depend on a version in git, for which DIGen's manifest has settings of its own."""
    git = ["git", "-C", package, "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.invalid"]
    for arguments in [["init"], ["add", "--all"], ["commit", "--message", "Release"], ["tag", "1.0.0"]]:
        run(*git, *arguments)
    return package


@cache
def published_digen(workspace):
    package = workspace.empty_folder("published") / "DIGen"
    for folder in ["Sources", "Plugins", "Tests"]:
        shutil.copytree(ROOT / folder, package / folder, symlinks=True)
    shutil.copy(ROOT / "Package.swift", package)
    return publish(package)


def one_file_app(workspace, name, digen_package):
    package = workspace.empty_folder(name)
    (package / "Package.swift").write_text(APP_MANIFEST % json.dumps(digen_package.as_uri()))
    sources = package / "Sources" / "App"
    sources.mkdir(parents=True)
    (sources / "App.swift").write_text(apps.declarations(graph.services(4, workspace.seed), is_nonisolated=False))
    return package


def build_seconds(package, *flags):
    return seconds("swift", "build", "--package-path", package, *flags)


@cache
def built_app(workspace):
    """An app that uses this checkout's plugin, and how long its cold build took."""
    package = one_file_app(workspace, "user", published_digen(workspace))
    return package, build_seconds(package)


def cold_build(workspace):
    empty = workspace.empty_folder("empty-tool") / "DIGen"
    empty.mkdir()
    (empty / "Package.swift").write_text(EMPTY_TOOL_MANIFEST)
    shutil.copytree(ROOT / "Plugins" / "DIGenPlugin", empty / "Plugins" / "DIGenPlugin")
    (empty / "Sources" / "DIGenPluginTool").mkdir(parents=True)
    shutil.copy(PROGRAMS / "EmptyTool.swift", empty / "Sources" / "DIGenPluginTool" / "main.swift")
    publish(empty)
    # The first build on a machine also fills the toolchain's own caches, which would flatter the ratio.
    baseline = min(build_seconds(one_file_app(workspace, "empty-user", empty)) for _ in range(2))
    release = build_seconds(one_file_app(workspace, "release-user", published_digen(workspace)), "-c", "release")
    return [
        at_most(3, "Cold `swift build`, one file", built_app(workspace)[1], "with an empty tool", baseline),
        at_most(1, "The same with `-c release`", release, "in debug", built_app(workspace)[1]),
    ]


def only_match(folder, *patterns):
    matches = {path.resolve() for pattern in patterns for path in folder.glob(pattern) if path.is_file()}
    if len(matches) != 1:
        raise CommandFailed(f"expected one file like {' or '.join(patterns)} in {folder}, and found {len(matches)}")
    return matches.pop()


def app_of(workspace, count):
    """The built app, with the sources of this many services."""
    package, _ = built_app(workspace)
    sources = package / "Sources" / "App"
    shutil.rmtree(sources)
    shutil.copytree(workspace.app(count), sources)
    # The build after a full one runs the plugin's command once more.
    for _ in range(2):
        run("swift", "build", "--package-path", package)
    return package, sources


def edit(workspace):
    package, sources = app_of(workspace, 500)
    service = graph.services(500, workspace.seed)[-1]
    file = sources / service.area / f"{service.name}.swift"

    def build_after_adding_line(above):
        file.write_text(file.read_text().replace(above, "// A remark.\n" + above, 1))
        return build_seconds(package)

    moving, below = medians(
        [lambda: build_after_adding_line("import Foundation"), lambda: build_after_adding_line("  enum Failure")], runs=5)
    return [at_most(1.25, "An edit that moves an annotation, 500 services", moving, "the same edit below it", below)]


def debug_tool(workspace):
    package, sources = app_of(workspace, 1000)
    tool = only_match(package / ".build", "*/debug/DIGenPluginTool", "*/debug/DIGenPluginTool-tool")
    arguments = only_match(package / ".build" / "plugins" / "outputs", "**/arguments.txt")
    generate, no_op = medians(
        [lambda: workspace.generate_seconds(tool, "--source-locations", f"@{arguments}"),
         lambda: build_seconds(package)], runs=5)
    measure = "The tool in a debug build, 1,000 services"
    return [
        faster(20, measure, generate, "SwiftParser", workspace.swift_parser_seconds(sources)),
        at_most(0.5, measure, generate, "the app's no-op build", no_op),
    ]

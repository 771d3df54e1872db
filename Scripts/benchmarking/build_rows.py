"""The rows that go through a user's `swift build`."""

import shutil
from functools import cache

from . import graph, packages
from .packages import EARLIER_COMMIT, build_seconds, one_file_app
from .table import at_most, faster
from .timing import CommandFailed, medians, seconds

COLD_USER = "cold-user"


@cache
def built_app(workspace, published=packages.from_source):
    """An app that uses this checkout's plugin."""
    package = one_file_app(workspace, f"user-{published.__name__}", published(workspace))
    build_seconds(package)
    return package


def cold_seconds(workspace, published, *flags):
    return build_seconds(one_file_app(workspace, COLD_USER, published(workspace)), *flags)


def command_seconds(workspace):
    """`swift package digen` in the app that `cold_seconds` built last."""
    return seconds("swift", "package", *packages.own_caches(workspace.folder(COLD_USER)), "digen", "check")


def cold_build(workspace):
    # The first build on a machine also fills the toolchain's own caches.
    cold_seconds(workspace, packages.with_empty_tool)
    debug, command, earlier, release = medians(
        [lambda: cold_seconds(workspace, packages.from_source),
         lambda: command_seconds(workspace),
         lambda: cold_seconds(workspace, packages.earlier),
         lambda: cold_seconds(workspace, packages.from_source, "-c", "release")], runs=5)
    return [
        at_most(1.15, "Cold `swift build` from source, one file", debug, f"at `{EARLIER_COMMIT}`", earlier),
        at_most(1, "The same with `-c release`", release, "in debug", debug),
        at_most(0.5, "The first `swift package digen` after it", command, "the cold build", debug),
    ]


def bundle(workspace):
    cold, empty = medians(
        [lambda: cold_seconds(workspace, packages.with_bundle), lambda: cold_seconds(workspace, packages.with_empty_tool)],
        runs=3)
    package, _ = app_of(workspace, 1000, packages.with_bundle)
    generate, no_op = tool_and_no_op_seconds(workspace, workspace.digen, package)
    return [
        at_most(1.1, "Cold `swift build` with the prebuilt tool, one file", cold, "with an empty tool", empty),
        at_most(0.3, "The prebuilt tool, 1,000 services", generate, "the app's no-op build", no_op),
    ]


def install(workspace):
    clone = packages.copy_of_checkout(workspace, "clone")
    own = seconds(clone / "Scripts" / "install", workspace.empty_folder("installed"))
    earlier = seconds(
        "swift", "build", "--package-path", packages.earlier(workspace), "--scratch-path",
        workspace.empty_folder("earlier-build"), "-c", "release", "--product", "digen")
    return [at_most(0.6, "Installing the optimized command", own, f"at `{EARLIER_COMMIT}`", earlier)]


def only_match(folder, *patterns):
    matches = {path.resolve() for pattern in patterns for path in folder.glob(pattern) if path.is_file()}
    if len(matches) != 1:
        raise CommandFailed(f"expected one file like {' or '.join(patterns)} in {folder}, and found {len(matches)}")
    return matches.pop()


def app_of(workspace, count, published=packages.from_source):
    """The built app, with the sources of this many services."""
    package = built_app(workspace, published)
    sources = package / "Sources" / "App"
    shutil.rmtree(sources)
    shutil.copytree(workspace.app(count), sources)
    # The build after a full one runs the plugin's command once more.
    for _ in range(2):
        build_seconds(package)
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


def tool_and_no_op_seconds(workspace, tool, package):
    # The plugin leaves the lists of earlier builds, which had other files.
    lists = (package / ".build" / "plugins" / "outputs").glob("**/arguments-*.txt")
    arguments = max(lists, key=lambda path: path.stat().st_mtime)
    return medians(
        [lambda: workspace.generate_seconds(tool, "--source-locations", f"@{arguments}"),
         lambda: build_seconds(package)], runs=5)


def debug_tool(workspace):
    package, sources = app_of(workspace, 1000)
    tool = only_match(package / ".build", "*/debug/DIGenPluginTool", "*/debug/DIGenPluginTool-tool")
    generate, no_op = tool_and_no_op_seconds(workspace, tool, package)
    measure = "The tool in a debug build, 1,000 services"
    return [
        faster(20, measure, generate, "SwiftParser", workspace.swift_parser_seconds(sources)),
        at_most(0.5, measure, generate, "the app's no-op build", no_op),
    ]

"""DIGen's package as users get it, and apps that depend on it."""

import json
import platform
import shutil
from functools import cache

from . import apps, graph
from .timing import run, seconds
from .workspace import PROGRAMS, ROOT

# The release that the rows for build times compare with.
EARLIER_COMMIT = "8f5e788"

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


def commit_all(package):
    settings = [["config", "user.name", "Benchmark"], ["config", "user.email", "benchmark@example.invalid"]]
    for arguments in [["init"], *settings, ["add", "--all"], ["commit", "--message", "Release"]]:
        run("git", "-C", package, *arguments)


def publish(package):
    commit_all(package)
    run("git", "-C", package, "tag", "1.0.0")
    return package


def copy_of_checkout(workspace, name):
    package = workspace.empty_folder(name) / "DIGen"
    for folder in ["Sources", "Plugins", "Tests", "Scripts"]:
        shutil.copytree(ROOT / folder, package / folder, symlinks=True)
    shutil.copy(ROOT / "Package.swift", package)
    return package


@cache
def from_source(workspace):
    return publish(copy_of_checkout(workspace, "published"))


@cache
def with_bundle(workspace):
    """A release of this checkout, with the optimized tool."""
    package = copy_of_checkout(workspace, "released")
    commit_all(package)
    tools = workspace.empty_folder("tools")
    system = tools / ("macos" if platform.system() == "Darwin" else f"linux-{platform.machine()}")
    system.mkdir()
    shutil.copy(workspace.digen, system / "digen")
    commit = run("git", "-C", package, "rev-parse", "HEAD").strip()
    checksum = run("git", "-C", package, "hash-object", "--no-filters", system / "digen").strip()
    (system / "origin").write_text(f"1.0.0 {commit} {system.name} {checksum}\n")
    for step in ["pack", "tag"]:
        run(package / "Scripts" / "release", step, "1.0.0", tools)
    return package


@cache
def earlier(workspace):
    package = workspace.empty_folder("earlier") / "DIGen"
    archive = package.parent / "source.tar"
    run("git", "-C", ROOT, "archive", "--prefix=DIGen/", "--output", archive, EARLIER_COMMIT)
    run("tar", "-xf", archive, "-C", package.parent)
    return publish(package)


@cache
def with_empty_tool(workspace):
    """The build plugin, with a tool that only creates an empty file."""
    package = workspace.empty_folder("empty-tool") / "DIGen"
    tool = package / "Sources" / "DIGenPluginTool"
    tool.mkdir(parents=True)
    shutil.copy(PROGRAMS / "EmptyTool.swift", tool / "main.swift")
    shutil.copytree(ROOT / "Plugins" / "DIGenPlugin", package / "Plugins" / "DIGenPlugin")
    (package / "Package.swift").write_text(EMPTY_TOOL_MANIFEST)
    return publish(package)


def one_file_app(workspace, name, digen_package):
    package = workspace.empty_folder(name)
    (package / "Package.swift").write_text(APP_MANIFEST % json.dumps(digen_package.as_uri()))
    sources = package / "Sources" / "App"
    sources.mkdir(parents=True)
    (sources / "App.swift").write_text(apps.declarations(graph.services(4, workspace.seed), is_nonisolated=False))
    return package


def own_caches(package):
    """SwiftPM would remember which commit version 1.0.0 was the last time."""
    return ["--package-path", package, "--cache-path", package / ".cache", "--security-path", package / ".security"]


def build_seconds(package, *flags):
    return seconds("swift", "build", *own_caches(package), *flags)

"""What SourceKit-LSP spends on a package that uses the plugin."""

import json
import subprocess
import time

from . import packages
from .table import at_most
from .timing import CommandFailed, run


class LanguageServer:
    def __init__(self, package):
        self.process = subprocess.Popen(
            ["sourcekit-lsp"], cwd=package, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.last_id = 0
        options = {"backgroundIndexing": True, "experimentalFeatures": ["synchronize-for-build-system-updates"]}
        self.ask("initialize", {"rootUri": package.as_uri(), "capabilities": {}, "initializationOptions": options})
        self.send({"method": "initialized", "params": {}})

    def send(self, message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n" % len(body) + body)
        self.process.stdin.flush()

    def receive(self):
        headers = dict(line.decode().strip().split(": ") for line in iter(self.read_header, b"\r\n"))
        return json.loads(self.process.stdout.read(int(headers["Content-Length"])))

    def read_header(self):
        line = self.process.stdout.readline()
        if not line:
            raise CommandFailed("sourcekit-lsp has ended")
        return line

    def ask(self, method, parameters):
        self.last_id += 1
        self.send({"id": self.last_id, "method": method, "params": parameters})
        while True:
            message = self.receive()
            if "method" in message:
                if "id" in message:
                    self.send({"id": message["id"], "result": None})
            elif "error" in message:
                raise CommandFailed(f"sourcekit-lsp refused {method}: {message['error']}")
            else:
                return message["result"]

    def wait_until_idle(self):
        self.ask("workspace/synchronize", {"buildServerUpdates": True, "index": True})


def added_file_seconds(workspace, published):
    """From the notice of a new file until the server has indexed it."""
    package = packages.one_file_app(workspace, "editor-user", published(workspace))
    run("swift", "package", *packages.own_caches(package), "resolve")
    server = LanguageServer(package)
    try:
        server.wait_until_idle()
        file = package / "Sources" / "App" / "Added.swift"
        file.write_text("// @Injectable\nstruct Added {}\n")
        start = time.perf_counter()
        server.send({"method": "workspace/didChangeWatchedFiles", "params": {"changes": [{"uri": file.as_uri(), "type": 1}]}})
        server.wait_until_idle()
        elapsed = time.perf_counter() - start
        if not server.ask("workspace/symbol", {"query": "Added"}):
            raise CommandFailed("sourcekit-lsp didn't index the added file")
        return elapsed
    finally:
        server.process.kill()
        server.process.wait()


def editor(workspace):
    prebuilt = added_file_seconds(workspace, packages.with_bundle)
    from_source = added_file_seconds(workspace, packages.from_source)
    return [at_most(1, "SourceKit-LSP after a file is added, with the prebuilt tool", prebuilt, "from source", from_source)]

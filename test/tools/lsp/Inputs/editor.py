"""A scripted editor for `cuport lsp`. Any stray byte from the server fails the test."""

import json
import re
import subprocess
import time
from pathlib import Path

EVERYTHING = {"start": {"line": 0, "character": 0}, "end": {"line": 9999, "character": 0}}
MODERN = {
    "textDocument": {
        "codeAction": {"dataSupport": True, "resolveSupport": {"properties": ["edit"]}},
        "publishDiagnostics": {"relatedInformation": True},
    },
    "workspace": {"workspaceEdit": {"documentChanges": True}},
}


def uri(name):
    return name if ":" in name else Path(name).absolute().as_uri()


def at(line, character):
    return {"line": line, "character": character}


def applied(text, edits):
    """The text after edits whose positions count UTF-16."""
    lines = text.splitlines(keepends=True) + [""]

    def offset(where):
        head = lines[where["line"]].encode("utf-16-le")[: 2 * where["character"]]
        return len("".join(lines[: where["line"]]) + head.decode("utf-16-le"))

    for edit in reversed(edits):
        span = edit["range"]
        text = text[: offset(span["start"])] + edit["newText"] + text[offset(span["end"]) :]
    return text


def places(diagnostics):
    return [tuple(each["range"]["start"][key] for key in at(0, 0)) for each in diagnostics]


def wait_until(condition):
    while not condition():
        time.sleep(0.02)


class Editor:
    def __init__(self, *options, capabilities=None, root=".", initialize=True):
        self.server = subprocess.Popen(
            ["cuport", "lsp", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd="/"
        )
        self.inbox = []
        self.requests = 0
        self.versions = {}
        if initialize:
            params = {"rootUri": uri(root), "capabilities": capabilities or {}}
            self.offered = self.call("initialize", params)["result"]["capabilities"]
            self.notify("initialized", {})

    def write(self, data):
        self.server.stdin.write(data)
        self.server.stdin.flush()

    def send(self, body):
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def notify(self, method, params=None, **more):
        message = {"jsonrpc": "2.0", "method": method, "params": params, **more}
        self.send(json.dumps(message).encode())

    def request(self, method, params=None):
        self.requests += 1
        self.notify(method, params, id=self.requests)
        return self.requests

    def take(self, wanted):
        """The first message that `wanted` accepts. The others stay in the inbox."""
        while not any(map(wanted, self.inbox)):
            header = self.server.stdout.readline() + self.server.stdout.readline()
            length = re.fullmatch(rb"Content-Length: (\d+)\r\n\r\n", header)
            assert length, (header, self.inbox)
            self.inbox.append(json.loads(self.server.stdout.read(int(length[1]))))
        message = next(filter(wanted, self.inbox))
        self.inbox.remove(message)
        return message

    def answer(self, number):
        return self.take(lambda each: "method" not in each and each["id"] == number)

    def call(self, method, params=None):
        return self.answer(self.request(method, params))

    def about(self, name, **more):
        return {"textDocument": {"uri": uri(name), "version": self.versions.get(name)}, **more}

    def open(self, name, text=None):
        self.versions[name] = 1
        params = self.about(name)
        params["textDocument"]["text"] = Path(name).read_text() if text is None else text
        self.notify("textDocument/didOpen", params)

    def change(self, name, text, start=None, end=None):
        self.versions[name] += 1
        span = {"range": {"start": start, "end": end or start}} if start else {}
        params = self.about(name, contentChanges=[{"text": text, **span}])
        self.notify("textDocument/didChange", params)

    def close(self, name):
        self.notify("textDocument/didClose", self.about(name))
        del self.versions[name]

    def diagnostics(self, name):
        """The next that are published for the file, which must be of its latest version."""
        published = self.take(
            lambda each: (
                each.get("method") == "textDocument/publishDiagnostics"
                and each["params"]["uri"] == uri(name)
            )
        )["params"]
        assert published.get("version") == self.versions.get(name), published
        return published["diagnostics"]

    def told(self, method):
        """The messages that have come by this method so far."""
        self.call("sync")
        return [each["params"]["message"] for each in self.inbox if each.get("method") == method]

    def hover(self, name, where):
        result = self.call("textDocument/hover", self.about(name, position=where))["result"]
        return result and result["contents"]["value"]

    def actions(self, name, span=EVERYTHING, **context):
        params = self.about(name, range=span, context={"diagnostics": [], **context})
        return self.call("textDocument/codeAction", params)["result"]

    def children(self):
        pid = self.server.pid
        return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()

    def quit(self):
        assert self.call("shutdown")["result"] is None
        self.notify("exit")
        assert self.server.wait() == 0

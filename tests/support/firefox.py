"""Stock Firefox over WebDriver BiDi. Playwright drives only its own patched build."""

import json
import subprocess
import threading
from contextlib import contextmanager

from websockets.sync.client import connect

READY = "WebDriver BiDi listening on "


class Firefox:
    def __init__(self, socket):
        self.socket, self.sent, self.errors = socket, 0, []
        self.command("session.new", capabilities={})
        self.command("session.subscribe", events=["log.entryAdded"])
        self.context = self.command("browsingContext.create", type="tab")["context"]
        self.command(
            "browsingContext.setViewport", context=self.context, viewport={"width": 1280, "height": 720}
        )

    def command(self, method, **parameters):
        self.sent += 1
        self.socket.send(json.dumps({"id": self.sent, "method": method, "params": parameters}))
        while (message := json.loads(self.socket.recv(60))).get("id") != self.sent:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url):
        self.command("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        script = f"(async () => JSON.stringify(await ({expression})))()"
        answer = self.command(
            "script.evaluate", expression=script, target={"context": self.context}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))

    def wait_until(self, expression):
        self.evaluate(
            f"(async () => {{ while (!({expression})) await new Promise(requestAnimationFrame) }})()"
        )

    def act(self, device, *actions):
        source = {"mouse": {"type": "pointer"}, "keys": {"type": "key"}}[device]
        self.command(
            "input.performActions",
            context=self.context,
            actions=[source | {"id": device, "actions": actions}],
        )


@contextmanager
def firefox(program, profile):
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    try:
        announcement = next(line for line in process.stderr if line.startswith(READY))
        # Firefox would stop if nobody read the rest of its log.
        threading.Thread(target=process.stderr.read, daemon=True).start()
        address = announcement.removeprefix(READY).strip()
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait()

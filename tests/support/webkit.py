"""Safari's engine, as WebKitGTK, over WebDriver. Playwright drives only its own patched build.

A WebDriver session stores nothing on disk, so it behaves as a private tab does.
"""

import base64
import http.client
import json
import os
import shutil
import signal
import time

import pytest

from scripts.harness import Server
from tests.support.scenes import number, packed

PROGRAMS = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}
# A published site takes three times as long to start here as in Chromium.
PATIENCE_SECONDS = 120
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
DELETE, ARROW_UP, CONTROL, ENTER, ESCAPE = "\ue017", "\ue013", "\ue009", "\ue007", "\ue00c"

# WebDriver has no console log, so the page keeps its own errors.
KEEP_ERRORS = """(
  window.errors ??= [],
  addEventListener("error", (event) => errors.push(event.message)),
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)))
)"""
SETTLED = """document.querySelector("#workspace[data-current]")
  && !document.querySelector("[data-unsaved], [role=tabpanel]:not([hidden]) [aria-busy=true]")"""


def element(selector):
    """A JavaScript expression for the first match."""
    return f"document.querySelector({json.dumps(selector)})"


class WebKit:
    def __init__(self, port, base_url):
        self.port, self.base_url, self.errors = port, base_url, []
        self.session = "/session"
        timeouts = {"script": PATIENCE_SECONDS * 1000, "implicit": PATIENCE_SECONDS * 1000}
        started = self.command("", capabilities={"alwaysMatch": {"timeouts": timeouts}})
        self.session += f"/{started['sessionId']}"

    def command(self, path, method="POST", **parameters):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=2 * PATIENCE_SECONDS)
        connection.request(method, self.session + path, json.dumps(parameters) if method == "POST" else None)
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, (path, parameters, value)
        return value

    def evaluate(self, expression):
        script = f"return (async () => JSON.stringify(await ({expression})) ?? 'null')()"
        return json.loads(self.command("/execute/sync", script=script, args=[]))

    def wait_until(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, f"Never true: {expression}"
            time.sleep(0.05)

    def wait_for(self, selector):
        self.wait_until(element(selector))

    def resize(self, width, height):
        """Sets the size of the page, which is smaller than the window."""
        spare = self.evaluate("({ width: outerWidth - innerWidth, height: outerHeight - innerHeight })")
        self.command("/window/rect", width=width + spare["width"], height=height + spare["height"])
        self.wait_until(f"innerHeight === {height}")

    def collect_errors(self):
        self.errors += self.evaluate("window.errors?.splice(0) ?? []")

    def visit(self, path=""):
        self.collect_errors()
        self.command("/url", url="about:blank")
        self.command("/url", url=self.base_url + path)
        self.evaluate(KEEP_ERRORS)

    def reload(self):
        self.collect_errors()
        self.command("/refresh")
        self.evaluate(KEEP_ERRORS)

    def wait_for_paint(self):
        self.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def screenshot(self, path):
        self.wait_for_paint()
        path.write_bytes(base64.b64decode(self.command("/screenshot", "GET")))

    def _find(self, selector):
        return f"/element/{self.command('/element', using='css selector', value=selector)[ELEMENT]}"

    def click(self, selector):
        self.command(f"{self._find(selector)}/click")

    def type(self, selector, text):
        """For a file input, the text is the file's path."""
        self.command(f"{self._find(selector)}/value", text=str(text))

    def text(self, selector):
        return self.evaluate(f"{element(selector)}.textContent")

    def mouse(self, *actions):
        self.command("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    def press(self, *keys):
        """Holds all the keys down together, then lets them go."""
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in keys]
        self.command("/actions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    # The sandbox page, as tests/support/driver.py works it in Chromium.

    def open(self, scene=None):
        self.visit(f"#v1={packed(scene)}" if scene else "")
        return self.settle()

    def settle(self):
        self.wait_for_paint()
        self.wait_until(SETTLED)
        return self

    def value(self, test_id):
        return number(self.settle().text(f"[data-testid={test_id}]"))

    def ranges(self):
        ends = self.evaluate(f"({{ ...{element('#stage')}.dataset }})")
        return [[float(end) for end in ends[f"{axis}Range"].split()] for axis in "xy"]

    def move_to(self, x, y):
        """The action that moves the mouse to a place on the stage, in the data's units."""
        box = self.evaluate(f"{element('#stage')}.getBoundingClientRect()")
        (left, right), (bottom, top) = self.ranges()
        return {
            "type": "pointerMove",
            "x": round(box["x"] + box["width"] * (x - left) / (right - left)),
            "y": round(box["y"] + box["height"] * (top - y) / (top - bottom)),
        }


@pytest.fixture(scope="session")
def webkit_driver(tmp_path_factory):
    if missing := [package for program, package in PROGRAMS.items() if not shutil.which(program)]:
        pytest.skip(f"WebKit needs these Debian packages: {', '.join(missing)}")
    folder = str(tmp_path_factory.mktemp("webkit"))
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24"]
    settings = {"TMPDIR": folder, "XDG_CACHE_HOME": folder}
    with Server(*screen, "sh", "-c", "exec WebKitWebDriver --port=$PORT", **settings) as driver:
        yield driver
        # xvfb-run passes no signal on, and an X server that is killed leaves its lock file behind.
        os.killpg(driver.process.pid, signal.SIGTERM)


@pytest.fixture
def webkit(webkit_driver, host):
    """A new browser at desktop size. A script error after a page has loaded fails the test."""
    browser = WebKit(webkit_driver.port, host.url)
    try:
        browser.resize(1280, 720)
        yield browser
        browser.collect_errors()
    finally:
        browser.command("", "DELETE")
    assert browser.errors == []

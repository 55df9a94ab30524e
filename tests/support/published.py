"""Helpers for tests of a published site."""

import base64
import json
import subprocess
import tarfile
from types import SimpleNamespace

from playwright.sync_api import expect

ASK = """async ([path, text, file]) => {
  const { request, textOf } = await import(new URL("../common/api.js", document.getElementById("boot").src));
  const form = new FormData();
  form.append("file", new Blob([Uint8Array.from(atob(file ?? ""), (byte) => byte.charCodeAt(0))]), "data");
  return request(path, text ? new Blob([text]) : form).then(
    (reply) => ({ status: reply.status, text: textOf(reply) }),
    (error) => ({ status: 422, text: JSON.stringify({ error: { message: error.message } }) }),
  );
}"""


class BrowserClient:
    """Posts to the Python that runs in a page, as Flask's test client posts to the app."""

    def __init__(self, page):
        self.page = page

    def post(self, path, **options):
        return self._ask(path, options.get("data") or json.dumps(options["json"]), None)

    def upload(self, content):
        return self._ask("/api/import", None, base64.b64encode(content).decode())

    def _ask(self, path, text, file):
        reply = self.page.evaluate(ASK, [path.lstrip("/"), text, file])
        value = json.loads(reply["text"])
        return SimpleNamespace(status_code=reply["status"], json=value, get_json=lambda: value)


def hold_python_back(page):
    """Returns the function that lets it through."""
    held = []
    page.context.route("**/python/first-*", lambda route: held.append(route))

    def release():
        held.pop().continue_()

    return release


def python_started(page):
    """Returns its worker."""
    expect(page.locator("html")).to_have_attribute("data-booted", "")
    expect(page.locator("#python-status")).to_have_count(0, timeout=60_000)
    return page.workers[-1]


def kept_for_offline(page, release):
    page.evaluate(
        """async (release) => {
          const kept = async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            const settled = registration?.active?.state === "activated" && !registration.installing && !registration.waiting;
            return settled && navigator.serviceWorker.controller && (await caches.keys()).at(-1).endsWith(release);
          };
          for (let tries = 0; !(await kept()); tries++) {
            if (tries > 600) throw new Error("The site was not kept");
            await new Promise((resume) => setTimeout(resume, 100));
          }
        }""",
        release,
    )


def release_of(page):
    return page.locator("html").get_attribute("data-release")


def npm_package(name, folder):
    """Unpacks one, without its dependencies."""
    archive = subprocess.check_output(["npm", "pack", "--silent", name], cwd=folder, text=True).strip()
    with tarfile.open(folder / archive) as files:
        files.extractall(folder, filter="data")
    return folder / "package"

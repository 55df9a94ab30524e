"""Pyodide as it comes, importing numpy in a worker: the least that any page with numpy waits for."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from app.publish import runtime
from scripts.harness import file_host

PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
  window.imported = new Promise((resolve, reject) => {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = () => resolve(performance.now() / 1000);
    worker.onerror = reject;
  });
</script>"""
WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ packages: [new URL("WHEEL", location.href).href] });
pyodide.runPython("import numpy");
postMessage("imported");"""


@contextmanager
def host() -> Iterator[str]:
    """Yields the page's address."""
    (numpy,) = (pin for pin in runtime.REQUIREMENTS.read_text().splitlines() if pin.startswith("numpy=="))
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(runtime.prepared_runtime(lambda _: None).pyodide, folder, dirs_exist_ok=True)
        target = ["--python-version", runtime.PYTHON, "--platform", runtime.PLATFORM, "--only-binary=:all:"]
        download = [sys.executable, "-m", "pip", "download", *target, "--dest", name, numpy]
        subprocess.run(download, check=True, capture_output=True)
        (folder / "index.html").write_text(PAGE)
        (folder / "worker.js").write_text(WORKER.replace("WHEEL", next(folder.glob("numpy-*.whl")).name))
        with file_host(folder) as server:
            yield server.url

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from app.limits import FOR_THE_PAGE


def in_the_page(name, *args):
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    call = json.dumps({"name": name, "args": args, "limits": FOR_THE_PAGE}).encode()
    return subprocess.check_output(["node", Path(__file__).with_name("page.js")], input=call)


@pytest.fixture
def export(client):
    def post(path, **body):
        response = client.post(f"/ui/{path}", **body)
        assert response.status_code == 200, response.text
        return response

    def make(kind, scene):
        if kind in ("python", "r"):
            return post(f"export/{kind}", json=scene).text
        scene = post("scene", json=scene).json
        if kind == "report":
            return post("export/report", data=in_the_page("reportRequest", scene)).text
        results = post("export/row-results", data=in_the_page("exportRequest", scene)).json
        pieces = json.loads(in_the_page("csvPieces", scene, results))
        return "".join(post("export/csv", json=piece).text for piece in pieces)

    return make

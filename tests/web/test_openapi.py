"""schemathesis holds the running server to its own description."""

import subprocess
import sys

import pytest

from scripts.harness import Server

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


@pytest.mark.slow
def test_no_reply_falls_outside_the_description(tmp_path):
    with Server() as server:
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            f"{server.url}openapi.json",
            "--url",
            server.url,
        ]
        options = ["--checks", CHECKS, "--max-examples", "30", "--seed", "1", "--phases", "examples,fuzzing"]
        finished = subprocess.run(
            command + options, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=300
        )
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "Tested: 8" in finished.stdout

"""Runs the unit tests of the pure JavaScript, which are the *.test.js files of any feature."""

import shutil
import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parents[1].glob("*/*.test.js"))


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_the_unit_tests_pass_in_node(path):
    result = subprocess.run(["node", "--test", path], capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr

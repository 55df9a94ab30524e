import os
import shutil
import subprocess
import sys

import pytest

from scripts.environment import ROOT


@pytest.fixture(scope="session")
def course_package(tmp_path_factory):
    """A second release, with two chosen lessons. An installed package publishes it, away from the checkout."""
    if not shutil.which("npm"):
        pytest.skip("publishing needs npm")
    work = tmp_path_factory.mktemp("course")
    for folder in ("app", "static", "templates"):
        shutil.copytree(ROOT / folder, work / "source" / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, work / "source")
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target", "installed"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, "./source"], cwd=work, check=True)
    shutil.rmtree(work / "source")

    (work / "own").mkdir()
    lesson = next((ROOT / "app/content/lessons").glob("*-scatter-and-r.toml")).read_text(encoding="utf-8")
    (work / "own" / "week-3.toml").write_text(
        "[[parts]]".join(lesson.split("[[parts]]")[:2]), encoding="utf-8"
    )
    options = ["--own-lessons", "own", "--lessons", "week-3,least-squares", "--title", "Lines & <slopes>"]
    subprocess.run(
        [work / "installed/bin/regression-sandbox", "publish", "site", "--zip", "site.zip", *options],
        cwd=work,
        env=os.environ | {"PYTHONPATH": str(work / "installed")},
        check=True,
    )
    return work / "site"

"""The asked test, and made-up points, in the scripts, the report and the CSV."""

import re
import runpy
import shutil
import subprocess

import pytest

from tests.support.printed import words
from tests.support.scenes import CONCRETE, column, number, scene_of

BARS = {"columns": [*scene_of(*CONCRETE)["columns"], column("bar", [2] * 10)], "weighting": {"column": 2}}
YEARS = scene_of([2000 + 20 * x for x in CONCRETE[0]], CONCRETE[1], model={"degree": 3})
TESTS = [
    scene_of(*CONCRETE, test={"null": -75, "alternative": "less"}),
    scene_of(*CONCRETE, test={"term": 0, "null": 80}),
    scene_of(*CONCRETE, test={"null": -75, "alternative": "greater"}) | BARS,
    YEARS | {"test": {"term": 3, "alternative": "greater"}},
]
NUMBERS = {"n": 16, "x_mean": 107, "x_sd": 99, "y_mean": 129, "y_sd": 113, "r": 0.636}


@pytest.fixture(params=["python", "r"])
def output(request, export, tmp_path, capsys):
    def run(scene):
        (tmp_path / "model").write_text(export(request.param, scene), encoding="utf-8")
        if request.param == "python":
            runpy.run_path(str(tmp_path / "model"))
            return capsys.readouterr().out
        if not shutil.which("Rscript"):
            pytest.skip("R is not installed")
        return subprocess.check_output(["Rscript", "--vanilla", "model"], cwd=tmp_path, text=True)

    return run


@pytest.mark.parametrize("scene", TESTS)
def test_the_scripts_and_the_report_give_the_same_test(output, export, scene):
    in_script = re.search(r"The test against .*: [tz] = (\S+?),? +p = (\S+)", output(scene)).groups()
    in_report = re.search(
        r"/ \S+ = (\S+?),? (?:on \d+ degrees of freedom, )?and p = (\S+)\.", words(export("report", scene))
    ).groups()
    assert list(map(float, in_script)) == pytest.approx(list(map(number, in_report)), abs=5e-3)


@pytest.fixture
def made_up(client):
    return client.post("/ui/made-up", json={"numbers": NUMBERS}).json


def test_a_script_of_made_up_points_gives_the_line_and_nothing_about_a_row(output, made_up):
    printed = output(made_up)
    assert "0.72593" in printed
    assert not re.search("influence|Residuals|leverage", printed)


def test_every_export_of_made_up_points_says_so(export, made_up):
    for kind in ("python", "r", "report", "csv"):
        assert "made up" in export(kind, made_up), kind
    assert "leverage" not in export("csv", made_up)
    assert "Diagnostic plots" not in export("report", made_up)

"""The scripts compute a column from its formula, and get what the page gets."""

import runpy
import shutil
import subprocess

import numpy as np
import pytest

from tests.export.cases import HOSTILE, W, X, Y, gaps
from tests.support.scenes import column

EMPTY = [None] * len(X)
SCENE = {
    "version": 1,
    "columns": [
        column(HOSTILE[5], gaps(X, 3)),
        column("age", W),
        column(HOSTILE[1], Y),
        column("ln(dose - 2)", EMPTY, formula=["ln", "(", 0, "-", "2", ")"]),
        column(
            HOSTILE[2], EMPTY, formula=["-", 3, "^", "2", "*", 1, "/", "pi", "-", "-", "e", "^", "-", "1"]
        ),
        column("root", EMPTY, formula=["sqrt", "(", 2, ")", "+", "atan", "(", "1e1", ")"]),
    ],
    "x": [4],
    "y": 5,
}


def expected():
    x, w, y = np.array([gaps(X, 3), W, Y], dtype=float)
    kept = x > 2
    assert 2 < np.count_nonzero(~kept) < 10
    u = -(np.log(x[kept] - 2) ** 2) * w[kept] / np.pi + 1 / np.e
    return np.polyfit(u, np.sqrt(y[kept]) + np.arctan(10), 1)[::-1]


@pytest.mark.filterwarnings("ignore:invalid value")
def test_the_python_script_computes_the_columns(export, tmp_path):
    script = export("python", SCENE)
    assert "np.log(data[" in script
    (tmp_path / "model.py").write_text(script, encoding="utf-8")
    np.testing.assert_allclose(runpy.run_path(str(tmp_path / "model.py"))["model"].params, expected())


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
def test_the_r_script_computes_the_columns(export, tmp_path):
    script = export("r", SCENE) + '\ncat("\\n@", sprintf("%.17g", coef(model)))'
    assert "log(data$" in script
    (tmp_path / "model.R").write_text(script, encoding="utf-8")
    done = subprocess.run(["Rscript", "--vanilla", "model.R"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    np.testing.assert_allclose(np.array(done.stdout.rpartition("@")[2].split(), dtype=float), expected())


def test_a_formula_as_a_column_s_name_stays_text_in_the_csv(export):
    columns = [column("x", X), column("-x^2", EMPTY, formula=["-", 0, "^", "2"])]
    header, first, *_ = export("csv", {"version": 1, "columns": columns}).splitlines()
    assert ",'-x^2," in header
    assert float(first.split(",")[2]) == pytest.approx(-(X[0] ** 2))

"""The exported scripts are run, and must give the numbers that the page shows."""

import re
import runpy
import shutil
import subprocess

import msgspec
import numpy as np
import pytest

from app.explain.analysis import Analysis
from app.explain.f_tests import lack_of_fit_test, term_sets
from app.explain.query import asked_cells, positions
from app.scene.schema import Scene
from app.scene.validate import check_whole
from app.stats.nested import drop_test, lack_of_fit, replicate_sets
from app.stats.prediction import predict
from tests.export.cases import DEGENERATE, MODELS
from tests.support.scenes import CONCRETE, scene_of

ENDS = ["fitted", "ci_lower", "ci_upper", "pi_lower", "pi_upper"]
PER_ROW = ["leverage", "standardized", "studentized", "cooks_distance"]
R_PROBE = """
show <- function(name, values) cat("\\n@", name, sprintf("%.17g", unlist(values)), "\\n")
own <- if (exists("std_error")) coefficients else cbind(coef(summary(model)), confint(model, level = level))
show("coefficients", t(as.matrix(own)))
show("overall", with(summary(model), c(r.squared, adj.r.squared, sigma)))
show("test", if (exists("chi_squared")) c(chi_squared, chi_squared_p) else summary(model)$fstatistic[1])
show("rows", as.numeric(rownames(rows)))
for (name in c("leverage", "standardized", "studentized", "cooks_distance")) show(name, rows[[name]])
show("prediction", prediction)
show("f_tests", c(if (exists("f_tests")) f_tests, if (exists("f_lack")) c(f_lack, df_lack, df_pure, p_lack)))
"""


def f_tests_of(analysis):
    """Those of the Inference tab, but for the one that leaves no term at all."""
    fit, lack = analysis.fit, lack_of_fit_test(analysis)
    tests = [drop_test(fit, found.terms) for found in term_sets(analysis) if len(found.terms) < fit.p]
    return tests + ([lack_of_fit(fit, replicate_sets(fit))] if lack and not lack.reason else [])


def on_the_page(scene):
    analysis = Analysis(check_whole(msgspec.convert(scene, Scene)))
    summary, prediction = analysis.summary, predict(analysis.fit, positions(analysis, asked_cells(analysis)))
    known, f_test = analysis.problem.known_errors, [summary.f] if analysis.scene.model.degree else []
    return {name: getattr(analysis.influence, name) for name in PER_ROW} | {
        "coefficients": [
            [c.estimate, c.std_error, c.t, c.p_value, c.lower, c.upper] for c in summary.coefficients
        ],
        "overall": [summary.r_squared, summary.adj_r_squared, summary.residual_sd],
        "test": [summary.chi_squared, summary.chi_squared_p_value] if known else f_test,
        "f_tests": [[test.f, test.df, test.df_residual, test.p_value] for test in f_tests_of(analysis)],
        "rows": analysis.problem.rows + 1,
        "prediction": [getattr(prediction, end) for end in ENDS],
    }


def assert_same(found, scene):
    for name, expected in on_the_page(scene).items():
        # A constant's R² is 0, which statsmodels reaches by subtraction.
        rounding = 1e-15 if name == "overall" else 0
        np.testing.assert_allclose(
            np.ravel(found[name]), np.ravel(expected), rtol=1e-6, atol=rounding, err_msg=name
        )


@pytest.fixture
def run_python(export, tmp_path):
    def run(scene):
        (tmp_path / "model.py").write_text(export("python", scene), encoding="utf-8")
        return runpy.run_path(str(tmp_path / "model.py"))

    return run


@pytest.fixture
def run_r(export, tmp_path):
    if not shutil.which("Rscript"):
        pytest.skip("R is not installed: there is no Rscript on the PATH")

    def run(scene, probe=""):
        (tmp_path / "model.R").write_text(export("r", scene) + probe, encoding="utf-8")
        done = subprocess.run(
            ["Rscript", "--vanilla", "model.R"], cwd=tmp_path, capture_output=True, encoding="utf-8"
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run


@pytest.mark.parametrize("name", MODELS)
def test_the_python_script_gives_the_pages_numbers(run_python, name):
    made = run_python(MODELS[name])
    model, rows = made["model"], made["rows"]
    plain = [model.params, model.bse, model.tvalues, model.pvalues, model.conf_int(1 - made["level"])]
    f_test = [model.fvalue] if model.df_model and "chi_squared" not in made else []
    lack = [made[name] for name in ("f_lack", "df_lack", "df_pure", "p_lack") if "f_lack" in made]
    found = {name: rows[name] for name in PER_ROW} | {
        "coefficients": made.get("coefficients", np.column_stack(plain)),
        "overall": [model.rsquared, model.rsquared_adj, np.sqrt(model.mse_resid)],
        "test": [made["chi_squared"], made["chi_squared_p"]] if "chi_squared" in made else f_test,
        "f_tests": [*made.get("f_tests", {}).values(), *([lack] if lack else [])],
        "rows": rows.index,
        "prediction": made["prediction"][ENDS],
    }
    assert_same(found, MODELS[name])


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.slow
def test_the_r_script_gives_the_pages_numbers(run_r, name):
    output = run_r(MODELS[name], R_PROBE).replace(" NA", " nan")
    lines = [line.split() for line in output.splitlines() if line.startswith("@ ")]
    assert_same({name: np.array(values, dtype=float) for _, name, *values in lines}, MODELS[name])


@pytest.mark.filterwarnings("ignore::RuntimeWarning", "ignore:omni_normtest")
@pytest.mark.parametrize("name", DEGENERATE)
def test_the_python_script_runs_where_some_results_are_undefined(run_python, capsys, name):
    run_python(DEGENERATE[name])
    assert capsys.readouterr().out


@pytest.mark.parametrize("name", DEGENERATE)
@pytest.mark.slow
def test_the_r_script_runs_where_some_results_are_undefined(run_r, name):
    assert run_r(DEGENERATE[name])


def test_the_python_script_prints_a_small_slope_in_full(run_python, capsys):
    x, y = [1000, 2000, 3000, 4000], [0.16, 0.29, 0.46, 0.60]
    run_python(scene_of(x, y))
    assert re.search(rf"^x +{np.polyfit(x, y, 1)[0]:.6g} ", capsys.readouterr().out, re.MULTILINE)


def test_an_exact_fit_has_coefficients_and_no_tests(run_python, capsys):
    made = run_python(DEGENERATE["exact in years"])
    np.testing.assert_allclose(made["coefficients"], [2000**2, -4000, 1])
    assert "P>|t|" not in capsys.readouterr().out


@pytest.mark.parametrize("language", ["python", "r"])
def test_a_script_says_why_there_is_no_fit(export, language):
    assert "Every point has the same x" in export(language, DEGENERATE["one x"])


@pytest.mark.parametrize("language", ["python", "r"])
def test_a_simple_model_reads_as_a_textbook_writes_it(export, language):
    script = export(language, scene_of(*CONCRETE))
    assert "y ~ x" in script
    assert "with_terms" not in script


@pytest.mark.parametrize("language", ["python", "r"])
def test_a_script_owns_up_to_changed_rows(export, language):
    assert "differ from the original: row 2 edited" in export(language, MODELS["hostile"])


def test_hostile_cells_reach_python_unchanged(run_python):
    cells = MODELS["hostile"]["columns"][1]["values"][1:]
    assert run_python(MODELS["hostile"])["data"]["x_1_1"].tolist() == [c.replace("\0", "␀") for c in cells]


@pytest.mark.slow
def test_hostile_cells_reach_r_unchanged(run_r):
    output = run_r(MODELS["hostile"], '\nfor (cell in data$x_1_1) cat("\\n@", utf8ToInt(cell), "\\n")')
    found = [
        "".join(map(chr, map(int, line.split()))) for line in re.findall("^@ (.*)", output, re.MULTILINE)
    ]
    assert found == [cell.replace("\0", "␀") for cell in MODELS["hostile"]["columns"][1]["values"][1:]]
